// What the run log says of recent loads.
import type { Freshness, RecentRun } from "../report/status.ts";
import { sql } from "../sql/fragment.ts";
import { literal } from "../sql/quote.ts";
import { metadataObject } from "../warehouse/relations.ts";
import type { Target } from "./database.ts";

const RECENT_RUNS = 5;

/** Newest first. */
export async function recentRuns({ database, schemas }: Target): Promise<readonly RecentRun[]> {
  const { rows } = await database.query<RecentRun>(sql`
    SELECT run, status, started_at AS "startedAt", summary -> 'rowsWritten' AS "rowsWritten", error
    FROM ${metadataObject(schemas, "runs")} ORDER BY run DESC LIMIT ${RECENT_RUNS}`);
  return rows;
}

export async function freshnessOf({ database, schemas }: Target, entities: readonly string[]): Promise<Freshness[]> {
  const { rows } = await database.query<Freshness>(sql`
    SELECT entity, max(loaded_at) AS "loadedAt", max(loaded_at) FILTER (WHERE "rowsWritten" > 0) AS "changedAt"
    FROM ${metadataObject(schemas, "runs")}, jsonb_to_recordset(summary -> 'entities') AS loaded (entity text, "rowsWritten" bigint)
    WHERE status = 'succeeded' GROUP BY entity`);
  const found = new Map(rows.map((row) => [row.entity, row]));
  return entities.map((entity) => found.get(entity) ?? { entity, loadedAt: null, changedAt: null });
}

export interface LoggedRun {
  readonly run: string;
  readonly time: string;
}

/** The loads that have not been undone, newest first. Runs are numbered before they queue, so load times give the order. */
export async function standingRuns({ database, schemas }: Target): Promise<readonly LoggedRun[]> {
  const { rows } = await database.query<LoggedRun>(sql`
    SELECT run, loaded_at::text AS time FROM ${metadataObject(schemas, "runs")}
    WHERE status = 'succeeded' ORDER BY loaded_at DESC`);
  return rows;
}

/** The last migration that changed stored rows at or after `time`. */
export async function migrationChangingRowsSince({ database, schemas }: Target, time: string) {
  const { rows } = await database.query<{ migration: string }>(sql`
    SELECT migration FROM ${metadataObject(schemas, "row_changes")}
    WHERE changed_at >= ${literal(time)} ORDER BY changed_at DESC LIMIT 1`);
  return rows[0]?.migration;
}
