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
import { warehouseOf } from "../../warehouse/warehouse.ts";
import type { Target } from "../database.ts";
import { readDeployed } from "../deployed.ts";
import { perform } from "../perform.ts";
import { fenceMart, redeclare } from "./redeclare.ts";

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
export async function distribute(target: Target): Promise<void> {
  const { database, schemas } = target;
  if (!(await isOnCluster(target))) {
    const objects = shardObjects(schemas);
    await database.query(sql`
      ${fillTemplate(clusterTemplate, objects)}
      SELECT create_distributed_table(${literal(String(objects.shardKeys))}, 'key', colocate_with => 'none')`);
  }
  const blueprint = (await readDeployed(target))?.blueprint;
  if (blueprint && (await distributeEntities(target, blueprint)) > 0) {
    for (const { view } of warehouseOf(blueprint, schemas).marts) await fenceMart(target, view);
  }
}

/** Gives how many tables it distributed. */
export async function distributeEntities(target: Target, blueprint: Blueprint): Promise<number> {
  const { database, schemas } = target;
  const { tableSets, derived } = warehouseOf(blueprint, schemas);
  const tables = tableSets.flatMap((set) => set.tables);
  const { rows } = await database.query<{ position: number }>(sql`
    SELECT position::integer - 1 AS position
    FROM json_array_elements_text(${literal(JSON.stringify(tables.map((table) => String(qualifiedName(table)))))})
      WITH ORDINALITY listed (name, position)
    WHERE to_regclass(name) <> ALL (SELECT logicalrelid FROM pg_catalog.pg_dist_partition)`);
  for (const table of rows.flatMap(({ position }) => tables[position] ?? [])) await distributeTable(target, table);
  await redeclare(target, derived);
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
