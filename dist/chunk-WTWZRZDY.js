import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  metadataObject
} from "./chunk-6I7CVRPZ.js";
import {
  flag,
  join,
  literal,
  sql
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/postgres/approvals.ts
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
async function holdsGatedWarehouse(target) {
  const { rows } = await target.database.query(sql`
    SELECT nspname AS metadata,
      has_schema_privilege(n.oid, 'USAGE') AND has_table_privilege(c.oid, 'SELECT') AS "isReadable"
    FROM pg_class c
    JOIN pg_namespace n ON n.oid = c.relnamespace
    JOIN pg_attribute a ON a.attrelid = c.oid AND a.attname = 'gated'
    WHERE relname = 'approvals' AND NOT starts_with(nspname, 'dmdl_scratch_')`);
  for (const { metadata, isReadable } of rows) {
    if (!isReadable || await isGated({ ...target, schemas: { ...target.schemas, metadata } })) return true;
  }
  return false;
}
async function addApprovals({ database, schemas }, approvals) {
  const text = (value) => literal(value ?? null);
  const rows = approvals.map(
    ({ operation, subject, migrationHash, gated, proof, commit, run, actor }) => sql`
      (${literal(operation)}, ${text(subject)}, ${text(migrationHash)}, ${flag(gated)}, ${literal(proof.kind)},
       ${text(proof.approver)}, ${proof.pullRequest ?? sql`NULL`}, ${text(commit)}, ${text(run)},
       coalesce(${text(actor)}, session_user))`
  );
  await database.query(sql`
    INSERT INTO ${metadataObject(schemas, "approvals")}
      (operation, subject, migration_hash, gated, proof, approver, pull_request, commit_sha, ci_run, actor)
    VALUES ${join(rows, ",\n")}`);
}

export {
  readState,
  isGated,
  holdsGatedWarehouse,
  addApprovals
};
