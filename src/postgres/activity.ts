// What the run log says of recent loads.
import type { MendSummary } from "../load/summary.ts";
import type { Freshness, RecentRun } from "../report/status.ts";
import { sql } from "../sql/fragment.ts";
import { literal } from "../sql/quote.ts";
import { metadataObject } from "../warehouse/relations.ts";
import type { Target } from "./database.ts";

const RECENT_RUNS = 5;

/** The summary of a run that put history right, and NULL for a load. */
const MEND = sql`CASE WHEN summary ? 'kind' THEN summary END AS mend`;

/** Newest first. */
export async function recentRuns({ database, schemas }: Target): Promise<readonly RecentRun[]> {
  const { rows } = await database.query<RecentRun>(sql`
    SELECT run, status, started_at AS "startedAt", summary -> 'rowsWritten' AS "rowsWritten", error, ${MEND},
      summary -> 'unloaded' AS unloaded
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
  readonly mend: MendSummary | null;
}

/** The runs that have not been undone, newest first. Runs are numbered before they queue, so load times give the order. */
export async function standingRuns({ database, schemas }: Target): Promise<readonly LoggedRun[]> {
  const { rows } = await database.query<LoggedRun>(sql`
    SELECT run, loaded_at::text AS time, ${MEND} FROM ${metadataObject(schemas, "runs")}
    WHERE status = 'succeeded' ORDER BY loaded_at DESC`);
  return rows;
}

/** A migration that has changed stored rows since the run. One that did not note how many came before it goes by time. */
export async function migrationChangingRowsSince({ database, schemas }: Target, { run }: LoggedRun) {
  const changes = metadataObject(schemas, "row_changes");
  const { rows } = await database.query<{ migration: string }>(sql`
    SELECT c.migration FROM ${changes} c, ${metadataObject(schemas, "runs")} r
    WHERE run = ${literal(run)}
      AND coalesce((summary ->> 'rowChanges')::integer < (SELECT count(*) FROM ${changes}), changed_at >= loaded_at)
    ORDER BY c.ctid DESC LIMIT 1`);
  return rows[0]?.migration;
}
