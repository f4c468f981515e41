// What a warehouse looks like, read from PostgreSQL's catalogue and not from our own records.

import { expect } from "vitest";
import { warehouseSql } from "../../src/migrations/chain/write.ts";
import { distribute, prepareForCluster } from "../../src/postgres/cluster/distribute.ts";
import { readDeployed } from "../../src/postgres/deployed.ts";

const OURS = "nspname IN ('daana_dw', 'daana_stage', 'daana_metadata')";

/** Leaves out the order of tables' columns, indexes and, unless asked, archives. */
export function schemaOf(db, { archives = true } = {}): Promise<string[]> {
  return db.lines(`
    SELECT concat_ws(' ', relkind, nspname || '.' || relname, pg_get_viewdef(c.oid), obj_description(c.oid), reloptions, (
      SELECT string_agg(concat_ws(' ', attname, format_type(atttypid, atttypmod), attnotnull, col_description(c.oid, attnum)), ', ' ORDER BY attname)
      FROM pg_attribute WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped))
    FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
    WHERE ${OURS} AND relkind IN ('r', 'v') AND (${archives} OR relname !~ '[$][0-9]')
    UNION ALL
    SELECT pg_get_functiondef(p.oid) FROM pg_proc p JOIN pg_namespace n ON n.oid = pronamespace WHERE ${OURS}
    UNION ALL
    SELECT f::text FROM daana_metadata.f_focal_read(now()) f
    UNION ALL
    SELECT 'registered ' || name FROM daana_metadata.objects
    ORDER BY 1`);
}

export async function expectFreshSchema({ db, target }): Promise<void> {
  const migrated = await schemaOf(db, { archives: false });
  const { blueprint } = await readDeployed(target);
  await db.query("BEGIN");
  await prepareForCluster(target);
  await db.query(`
    ALTER SCHEMA daana_dw RENAME TO old_dw;
    ALTER SCHEMA daana_stage RENAME TO old_stage;
    ALTER SCHEMA daana_metadata RENAME TO old_metadata;
    ${warehouseSql(blueprint, target.schemas)}`);
  if (target.distributes) await distribute(target, blueprint);
  const fresh = await schemaOf(db);
  await db.query("ROLLBACK");
  expect(migrated).toEqual(fresh);
}

/** Every row of the views and of the stage tables. */
export async function rowsOf(db): Promise<string[]> {
  const relations = await db.lines(`
    SELECT c.oid::regclass FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
    WHERE nspname = 'daana_stage' AND relkind = 'r' OR nspname = 'daana_dw' AND (relname LIKE 'view\\_%' OR relname LIKE '%\\_x')`);
  const selects = relations.map((name) => `SELECT $$${name} $$ || to_jsonb(t)::text FROM (TABLE ${name} OFFSET 0) t`);
  return db.lines(`${selects.join(" UNION ALL ")} ORDER BY 1`);
}

const PLACES = {
  STRING: "val_str",
  NUMBER: "val_num",
  UNIT: "uom",
  START_TIMESTAMP: "sta_tmstp",
  END_TIMESTAMP: "end_tmstp",
  BOOLEAN: "val_str::boolean",
  DATE: "sta_tmstp::date",
};

/**
 * A column's values at every business time that it knows of, as known after every load. It reads them through f_<e>
 * and, as third-party tools do, from _desc, and expects the two to agree.
 */
export async function valuesOf(db, entity: string, { id, type, agreesSince = "" }): Promise<string[]> {
  const e = entity.toLowerCase();
  const grid = `
    (SELECT generate_series(timestamp '2024-01-01', '2024-06-01', '1 month')) AS times (t),
    (SELECT loaded_at FROM daana_metadata.runs WHERE status = 'succeeded') AS loads (v)`;
  const shown = await db.lines(`
    SELECT v, ${e}_key, t, "${id}" FROM ${grid}, daana_dw.f_${e}(t, v) WHERE "${id}" IS NOT NULL ORDER BY 1, 2, 3`);
  const read = await db.lines(`
    SELECT v, key, t, value FROM ${grid}, LATERAL (
      SELECT DISTINCT ON (${e}_key) ${e}_key AS key, ${PLACES[type]} AS value, row_st FROM daana_dw.${e}_desc
      WHERE eff_tmstp <= t AND ver_tmstp <= v AND type_key = (
        SELECT atom_contx_key FROM daana_metadata.f_focal_read(now()) WHERE focal_name = '${entity}_FOCAL' AND attribute_name = '${id}')
      ORDER BY ${e}_key, eff_tmstp DESC, ver_tmstp DESC
    ) AS newest WHERE row_st = 'Y' AND value IS NOT NULL ORDER BY 1, 2, 3`);
  const since = (rows) => rows.filter((row) => row.split("|")[0] >= agreesSince);
  expect(since(read), `${entity}.${id} in _desc`).toEqual(since(shown));
  return shown;
}

/** Each item's key, and what its current row holds of its owner: "none", or NULL where the links must be read. */
export async function onlyTargets(db) {
  const rows = await db.query("SELECT * FROM daana_stage.item_current ORDER BY key");
  const held = (row) => Object.entries(row).find(([name]) => name.startsWith("only_target"))?.[1] ?? "NULL";
  return rows.map((row) => `${row.key}|${held(row) || "none"}`);
}
