// The warehouse's record of who let what happen, which also holds the mark of a gated warehouse.
import type { MigrationRef } from "../migrations/chain/migration.ts";
import type { Proof } from "../report/delivery.ts";
import { flag, join, sql } from "../sql/fragment.ts";
import { literal } from "../sql/quote.ts";
import { metadataObject } from "../warehouse/relations.ts";
import type { Target } from "./database.ts";

export type Warehouse = Pick<Target, "database" | "schemas">;

export interface WarehouseState {
  readonly lastMigration?: MigrationRef;
  /** The last load that succeeded and has not been undone. */
  readonly lastRun?: string;
  /** The newest row of the record. Covering it makes the hash of a destructive plan good for one use. */
  readonly lastApproval?: string;
  /** The hashes of migrations that were rolled back at some time. */
  readonly rolledBack: readonly string[];
  readonly gated: boolean;
}

export interface Approval {
  readonly operation: string;
  readonly subject?: string;
  readonly migrationHash?: string;
  readonly gated: boolean;
  readonly proof: Proof;
  readonly commit?: string;
  readonly run?: string;
  /** Default: the session's role. */
  readonly actor?: string;
}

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

/** No profile says what the metadata schema is called here, so every one is asked. One that may not be read counts. */
export async function holdsGatedWarehouse(target: Target): Promise<boolean> {
  const { rows } = await target.database.query<{ metadata: string; isReadable: boolean }>(sql`
    SELECT nspname AS metadata,
      has_schema_privilege(n.oid, 'USAGE') AND has_table_privilege(c.oid, 'SELECT') AS "isReadable"
    FROM pg_class c
    JOIN pg_namespace n ON n.oid = c.relnamespace
    JOIN pg_attribute a ON a.attrelid = c.oid AND a.attname = 'gated'
    WHERE relname = 'approvals' AND NOT starts_with(nspname, 'dmdl_scratch_')`);
  for (const { metadata, isReadable } of rows) {
    if (!isReadable || (await isGated({ ...target, schemas: { ...target.schemas, metadata } }))) return true;
  }
  return false;
}

export async function addApprovals({ database, schemas }: Warehouse, approvals: readonly Approval[]): Promise<void> {
  const text = (value: string | undefined) => literal(value ?? null);
  const rows = approvals.map(
    ({ operation, subject, migrationHash, gated, proof, commit, run, actor }) => sql`
      (${literal(operation)}, ${text(subject)}, ${text(migrationHash)}, ${flag(gated)}, ${literal(proof.kind)},
       ${text(proof.approver)}, ${proof.pullRequest ?? sql`NULL`}, ${text(commit)}, ${text(run)},
       coalesce(${text(actor)}, session_user))`,
  );
  await database.query(sql`
    INSERT INTO ${metadataObject(schemas, "approvals")}
      (operation, subject, migration_hash, gated, proof, approver, pull_request, commit_sha, ci_run, actor)
    VALUES ${join(rows, ",\n")}`);
}
