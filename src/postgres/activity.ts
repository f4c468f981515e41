// What the run log says of recent loads.
import type { Freshness, RecentRun } from "../report/status.ts";
import { sql } from "../sql/fragment.ts";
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
