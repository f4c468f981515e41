import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  metadataObject
} from "./chunk-UEHZUV52.js";
import {
  literal
} from "./chunk-KZ5VIBYK.js";
import {
  flag,
  join,
  sql
} from "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/commands/gate/record.ts
init_define_navigator();
var NOT_INSTALLED = { rolledBack: [], gated: false };
async function isInstalled({ database, schemas }) {
  const { rowCount } = await database.query(
    sql`SELECT FROM pg_catalog.pg_tables WHERE schemaname = ${literal(schemas.metadata)} AND tablename = 'approvals'`
  );
  return rowCount > 0;
}
async function readState(warehouse) {
  if (!await isInstalled(warehouse)) return NOT_INSTALLED;
  const table = (name) => metadataObject(warehouse.schemas, name);
  const { rows } = await warehouse.database.query(sql`
    SELECT json_strip_nulls(json_build_object(
      'lastMigration', (SELECT to_json(last) FROM (
        SELECT name, hash FROM ${table("migrations")} ORDER BY number DESC LIMIT 1) last),
      'lastRun', (SELECT run::text FROM ${table("runs")} WHERE status = 'succeeded' ORDER BY loaded_at DESC LIMIT 1),
      'lastApproval', max(approval)::text,
      'rolledBack', coalesce(array_agg(migration_hash) FILTER (WHERE operation = 'rollback'), '{}'),
      'gated', coalesce(bool_or(gated), false))) AS state
    FROM ${table("approvals")}`);
  return rows[0]?.state ?? NOT_INSTALLED;
}
async function isGated(warehouse) {
  return (await readState(warehouse)).gated;
}
async function record(warehouse, plan, proofs, pipeline) {
  const text = (value) => literal(value ?? null);
  const gated = plan.state.gated || pipeline?.gated;
  const rows = subjectsOf(plan).map(({ name, hash }, index) => {
    const { kind, approver, pullRequest } = proofs[index] ?? proofs[0] ?? { kind: "none" };
    return sql`
      (${literal(plan.operation.kind)}, ${text(name)}, ${text(hash)}, ${flag(gated)}, ${literal(kind)},
       ${text(approver)}, ${pullRequest ?? sql`NULL`}, ${text(pipeline?.commit)}, ${text(pipeline?.run)},
       coalesce(${text(pipeline?.actor)}, session_user))`;
  });
  await warehouse.database.query(sql`
    INSERT INTO ${metadataObject(warehouse.schemas, "approvals")}
      (operation, subject, migration_hash, gated, proof, approver, pull_request, commit_sha, ci_run, actor)
    VALUES ${join(rows, ",\n")}`);
}
function subjectsOf({ operation, state }) {
  switch (operation.kind) {
    case "deploy":
      return operation.pending.length > 0 ? operation.pending : [{}];
    case "rollback":
      return [state.lastMigration ?? {}];
    case "undo":
      return operation.runs.map((run) => ({ name: `run ${run}` }));
    case "erase":
      return [{ name: operation.entity }];
    case "mass-close":
      return [{}];
  }
}

export {
  readState,
  isGated,
  record
};
