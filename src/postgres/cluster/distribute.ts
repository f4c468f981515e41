// Distributes what migrations have made. They are written for one server, and are the same bytes everywhere.

import clusterTemplate from "../../../migrations-templates/cluster.sql";
import { Refusal } from "../../diagnostics/refusal.ts";
import { acrossKeys } from "../../load/requests.ts";
import { analyzeWithBlankRow } from "../../load/store/erase/statistics.ts";
import { fillTemplate, sql } from "../../sql/fragment.ts";
import { literal } from "../../sql/quote.ts";
import type { Blueprint } from "../../warehouse/layout.ts";
import { qualifiedName, type WarehouseObject } from "../../warehouse/object.ts";
import { distributing, isDistributed, shardObjects } from "../../warehouse/shards.ts";
import { type Warehouse, warehouseOf } from "../../warehouse/warehouse.ts";
import type { Target } from "../database.ts";
import { perform } from "../perform.ts";
import { withoutViewsOfFunctions } from "./local-views.ts";
import { fenceMart, redeclare, redeclareSetAside } from "./redeclare.ts";

export async function isOnCluster({ database, schemas }: Target): Promise<boolean> {
  return database.hasCitus === true && (await database.query(sql`SELECT WHERE ${isDistributed(schemas)}`)).rowCount > 0;
}

/** Comes first in a transaction that applies or reverts migrations. */
export async function prepareForCluster({ database, distributes, profile }: Target): Promise<void> {
  if (distributes && !database.hasCitus) {
    throw new Refusal(
      `Profile '${profile}' says distributed: true, but its database does not have the Citus extension`,
      {
        help: "Connect to the coordinator of a Citus cluster, where a superuser has run CREATE EXTENSION citus in this database. Or remove the setting.",
      },
    );
  }
  // A worker's other sessions could not see the functions and views that one of them has just been sent. A shard with a
  // second copy would miss what loads write.
  if (database.hasCitus) {
    await database.query(sql`
      SET LOCAL citus.multi_shard_modify_mode = sequential;
      SET LOCAL citus.shard_replication_factor = 1`);
  }
}

/** Does only what is still to do. */
export async function distribute(target: Target, blueprint: Blueprint | undefined): Promise<void> {
  const { database, schemas } = target;
  if (!(await isOnCluster(target))) {
    const objects = shardObjects(schemas);
    await database.query(sql`
      ${fillTemplate(clusterTemplate, objects)}
      SELECT create_distributed_table(${literal(String(objects.shardKeys))}, 'key', colocate_with => 'none')`);
    await redeclareSetAside(target);
  }
  const warehouse = warehouseOf(blueprint, schemas);
  const distributed = await distributeTables(target, warehouse);
  await redeclare(target, warehouse.derived);
  for (const { view } of distributed > 0 ? warehouse.marts : []) await fenceMart(target, view);
}

/** Those that exist and are still on the coordinator. Gives how many they were. */
export async function distributeTables(target: Target, { tableSets }: Warehouse): Promise<number> {
  const { database } = target;
  const tables = tableSets.flatMap((set) => set.tables);
  const { rows } = await database.query<{ position: number }>(sql`
    SELECT position::integer - 1 AS position
    FROM json_array_elements_text(${literal(JSON.stringify(tables.map((table) => String(qualifiedName(table)))))})
      WITH ORDINALITY listed (name, position)
    WHERE to_regclass(name) <> ALL (SELECT logicalrelid FROM pg_catalog.pg_dist_partition)`);
  if (rows.length === 0) return 0;
  await withoutViewsOfFunctions(target, async () => {
    for (const table of rows.flatMap(({ position }) => tables[position] ?? [])) await distributeTable(target, table);
  });
  return rows.length;
}

/** Citus would leave the rows and the planner's samples of them on the coordinator, where no erasure could reach them. */
async function distributeTable(target: Target, object: WarehouseObject): Promise<void> {
  const { database, schemas } = target;
  const table = qualifiedName(object);
  const key = object.columns.find(({ identity }) => identity === "key")?.name as string;
  const used = await database.query(sql`
    SELECT WHERE pg_relation_size(${literal(String(table))}) > 0
      OR EXISTS (SELECT FROM pg_catalog.pg_stats WHERE (schemaname, tablename) = (${literal(object.schema)}, ${literal(object.name)}))`);
  if (used.rowCount === 0) return void (await database.query(distributing(schemas, table, key)));
  await database.query(sql`LOCK TABLE ${table}; CREATE TEMP TABLE dmdl_moving AS TABLE ${table}; TRUNCATE ${table}`);
  await perform(target, acrossKeys(analyzeWithBlankRow(table)));
  await database.query(sql`
    ${distributing(schemas, table, key)};
    INSERT INTO ${table} TABLE pg_temp.dmdl_moving;
    DROP TABLE pg_temp.dmdl_moving;
    ANALYZE ${table}`);
}
