import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  metadataObject
} from "./chunk-ITBSXMLE.js";
import {
  literal
} from "./chunk-QDFMJF5P.js";
import {
  sql
} from "./chunk-HHELJW5K.js";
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

export {
  recentRuns,
  freshnessOf,
  standingRuns,
  migrationChangingRowsSince
};
