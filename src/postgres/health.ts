// What `status --check` goes by, besides drift.
import { tableStateOf } from "../load/plan/state.ts";
import { onlyRow } from "../load/requests.ts";
import { readStored } from "../load/store/state.ts";
import { ageOf } from "../load/tests/freshness.ts";
import type { FailedLoad, SourceStatus } from "../report/status.ts";
import { sql } from "../sql/fragment.ts";
import { literal, textArray } from "../sql/quote.ts";
import type { Blueprint } from "../warehouse/layout.ts";
import { modelOf } from "../warehouse/model.ts";
import { metadataObject } from "../warehouse/relations.ts";
import type { Target } from "./database.ts";
import { UTC_NOW } from "./load-time.ts";
import { perform } from "./perform.ts";

/**
 * The entities and marts that the last run to concern them has left as they were. A run that was killed stays 'started'
 * and does not say what it was to load, so it counts for every entity once nothing holds the queue.
 */
export async function failedLoads({ database, schemas }: Target, { definition }: Blueprint): Promise<FailedLoad[]> {
  const entities = definition.entities.filter(({ tables }) => tables.length > 0).map(({ id }) => id);
  const queue = literal(String(metadataObject(schemas, "queue")));
  const { rows } = await database.query<FailedLoad & { because: string | null }>(sql`
    SELECT kind, id, because, run FROM (
      SELECT DISTINCT ON (kind, id) outcome.*, run
      FROM ${metadataObject(schemas, "runs")}, LATERAL (
        SELECT 'entity', entity, NULL, true FROM jsonb_to_recordset(summary -> 'entities') AS loaded (entity text)
        UNION ALL
        SELECT 'mart', mart, NULL, true FROM jsonb_to_recordset(summary -> 'marts') AS refreshed (mart text)
        WHERE NOT summary ? 'kind'
        UNION ALL
        SELECT *, false FROM jsonb_to_recordset(summary -> 'unloaded') AS unloaded (kind text, id text, because text)
        UNION ALL
        SELECT 'entity', unnest(${textArray(entities)}), NULL, false
        WHERE summary IS NULL AND (status = 'failed' OR started_at < ${UTC_NOW} - interval '1 minute' AND NOT EXISTS (
          SELECT FROM pg_catalog.pg_locks WHERE relation = ${queue}::regclass AND mode = 'ExclusiveLock'
            AND database = (SELECT oid FROM pg_catalog.pg_database WHERE datname = current_database())))
      ) AS outcome (kind, id, because, has_succeeded)
      ORDER BY kind, id, coalesce(finished_at, started_at) DESC, run DESC
    ) AS last WHERE NOT has_succeeded`);
  const marts = definition.marts?.map(({ id }) => id) ?? [];
  return rows
    .filter(({ kind, id }) => (kind === "mart" ? marts : entities).includes(id))
    .map((row) => ({ ...row, because: row.because ?? undefined }));
}

/** The tables with `freshness`, by the newest time that loads have seen in each. No source is read. */
export async function sourceAges(target: Target, blueprint: Blueprint): Promise<SourceStatus[]> {
  const entities = modelOf(blueprint).entities.filter(({ defined }) =>
    defined.tables.some(({ freshness }) => freshness),
  );
  if (entities.length === 0) return [];
  const stored = await perform(target, readStored(target.schemas, entities));
  const { now } = onlyRow(await target.database.query<{ now: string }>(sql`SELECT (${UTC_NOW})::text AS now`));
  return entities.flatMap(({ id, defined, dataKeys }, position) =>
    defined.tables.flatMap(({ name, freshness }, index) => {
      const state = stored[position]?.state;
      const newest = state && tableStateOf(state, Number(dataKeys[index])).newest;
      // No load has looked at its age yet.
      if (!freshness || newest === undefined) return [];
      return { entity: id, table: name.join("."), ...ageOf(freshness, newest, now) };
    }),
  );
}
