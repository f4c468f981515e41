import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  acrossKeys,
  byKey,
  emptied,
  query,
  queryRow
} from "./chunk-VFSKRRV7.js";
import {
  metadataObject
} from "./chunk-6I7CVRPZ.js";
import {
  Refusal
} from "./chunk-M4AH3HLL.js";
import {
  identifier,
  join,
  literal,
  sql
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/postgres/activity.ts
init_define_navigator();
var RECENT_RUNS = 5;
var MEND = sql`CASE WHEN summary ? 'kind' THEN summary END AS mend`;
async function recentRuns({ database, schemas }) {
  const { rows } = await database.query(sql`
    SELECT run, status, started_at AS "startedAt", summary -> 'rowsWritten' AS "rowsWritten", error, ${MEND},
      summary -> 'unloaded' AS unloaded
    FROM ${metadataObject(schemas, "runs")} ORDER BY run DESC LIMIT ${RECENT_RUNS}`);
  return rows;
}
async function freshnessOf({ database, schemas }, entities) {
  const { rows } = await database.query(sql`
    SELECT entity, max(loaded_at) AS "loadedAt", max(loaded_at) FILTER (WHERE "rowsWritten" > 0) AS "changedAt"
    FROM ${metadataObject(schemas, "runs")}, jsonb_to_recordset(summary -> 'entities') AS loaded (entity text, "rowsWritten" bigint)
    WHERE status = 'succeeded' GROUP BY entity`);
  const found = new Map(rows.map((row) => [row.entity, row]));
  return entities.map((entity) => found.get(entity) ?? { entity, loadedAt: null, changedAt: null });
}
async function standingRuns({ database, schemas }) {
  const { rows } = await database.query(sql`
    SELECT run, loaded_at::text AS time, ${MEND} FROM ${metadataObject(schemas, "runs")}
    WHERE status = 'succeeded' ORDER BY loaded_at DESC`);
  return rows;
}
async function migrationChangingRowsSince({ database, schemas }, { run }) {
  const changes = metadataObject(schemas, "row_changes");
  const { rows } = await database.query(sql`
    SELECT c.migration FROM ${changes} c, ${metadataObject(schemas, "runs")} r
    WHERE run = ${literal(run)}
      AND coalesce((summary ->> 'rowChanges')::integer < (SELECT count(*) FROM ${changes}), changed_at >= loaded_at)
    ORDER BY c.ctid DESC LIMIT 1`);
  return rows[0]?.migration;
}

// src/load/store/erase/statistics.ts
init_define_navigator();
var BLANK_ROW = sql`pg_temp.dmdl_blank_row`;
function* renewStatistics(table, isChanged, isSharded) {
  const oid = sql`${literal(String(table))}::regclass`;
  const { hasStatistics, mayAnalyze } = yield* queryRow(sql`
    SELECT EXISTS (SELECT FROM pg_catalog.pg_stats WHERE schemaname = nspname AND tablename = relname) AS "hasStatistics",
      pg_has_role(relowner, 'USAGE') OR pg_has_role(datdba, 'USAGE') AS "mayAnalyze"
    FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = relnamespace, pg_catalog.pg_database
    WHERE c.oid = ${oid} AND datname = current_database()`);
  if (!hasStatistics && !isChanged && !isSharded) return;
  if (!mayAnalyze) {
    throw new Refusal(`Nothing was erased, because only the owner of ${table} can renew its statistics`, {
      help: "Erase as the role that deploys."
    });
  }
  if (isSharded) return yield* analyzeWithBlankRow(table);
  const { isEmpty } = yield* queryRow(sql`
    ANALYZE ${table};
    SELECT reltuples = 0 AS "isEmpty" FROM pg_catalog.pg_class WHERE oid = ${oid}`);
  if (isEmpty) yield* acrossKeys(analyzeWithBlankRow(table));
}
function* analyzeWithBlankRow(table) {
  const { rows: required } = yield* query(sql`
    SELECT attname AS name, atttypid = 'timestamp'::regtype AS "isTime"
    FROM pg_catalog.pg_attribute WHERE attrelid = ${literal(String(table))}::regclass AND attnum > 0 AND attnotnull`);
  const columns = join(required.map(({ name }) => identifier(name)));
  const values = join(required.map(({ isTime }) => literal(isTime ? "epoch" : "0")));
  yield* byKey(sql`
    ${emptied(BLANK_ROW, sql`location tid`)}
    WITH blank AS (
      INSERT INTO ${table} ${required.length > 0 ? sql`(${columns}) VALUES (${values})` : sql`DEFAULT VALUES`}
      ON CONFLICT DO NOTHING RETURNING ctid
    )
    INSERT INTO ${BLANK_ROW} TABLE blank;
    ANALYZE ${table};
    DELETE FROM ${table} WHERE ctid = (TABLE ${BLANK_ROW})`);
}

export {
  recentRuns,
  freshnessOf,
  standingRuns,
  migrationChangingRowsSince,
  renewStatistics,
  analyzeWithBlankRow
};
