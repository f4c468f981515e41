// The warehouse's record of who let what happen, which also holds the mark of a gated warehouse.
import type { Target } from "../../postgres/database.ts";
import type { Proof } from "../../report/delivery.ts";
import { flag, join, sql } from "../../sql/fragment.ts";
import { literal } from "../../sql/quote.ts";
import { metadataObject } from "../../warehouse/relations.ts";
import type { Pipeline, Plan, WarehouseState } from "./plan.ts";

type Warehouse = Pick<Target, "database" | "schemas">;

const NOT_INSTALLED: WarehouseState = { rolledBack: [], gated: false };

async function isInstalled({ database, schemas }: Warehouse): Promise<boolean> {
  // The catalogue answers a role that may not use the schema, where to_regclass would fail.
  const { rowCount } = await database.query(
    sql`SELECT FROM pg_catalog.pg_tables WHERE schemaname = ${literal(schemas.metadata)} AND tablename = 'approvals'`,
  );
  return rowCount > 0;
}

export async function readState(warehouse: Warehouse): Promise<WarehouseState> {
  if (!(await isInstalled(warehouse))) return NOT_INSTALLED;
  const table = (name: string) => metadataObject(warehouse.schemas, name);
  const { rows } = await warehouse.database.query<{ state: WarehouseState }>(sql`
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

export async function isGated(warehouse: Warehouse): Promise<boolean> {
  return (await readState(warehouse)).gated;
}

/** `proofs` has one for each pending migration, or one for the whole plan. */
export async function record(warehouse: Warehouse, plan: Plan, proofs: readonly Proof[], pipeline?: Pipeline) {
  const text = (value: string | undefined) => literal(value ?? null);
  const gated = plan.state.gated || pipeline?.gated;
  const rows = subjectsOf(plan).map(({ name, hash }, index) => {
    const { kind, approver, pullRequest }: Proof = proofs[index] ?? proofs[0] ?? { kind: "none" };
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

function subjectsOf({ operation, state }: Plan): readonly { name?: string; hash?: string }[] {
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
