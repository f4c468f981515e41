// What a warehouse has on a Citus cluster. Migrations know nothing of it, so that they are the same everywhere.
import { type Sql, sql } from "../sql/fragment.ts";
import { literal } from "../sql/quote.ts";
import { metadataObject, type Schemas } from "./relations.ts";

export const HAS_CITUS = sql`to_regclass('pg_catalog.pg_dist_partition') IS NOT NULL`;

export function shardObjects(schemas: Schemas) {
  return { shardKeys: metadataObject(schemas, "shard_keys"), runOnShard: metadataObject(schemas, "run_on_shard") };
}

/** The warehouse says so itself, whatever the profile of the command that meets it. */
export function isDistributed(schemas: Schemas): Sql {
  return sql`to_regclass(${literal(String(shardObjects(schemas).shardKeys))}) IS NOT NULL`;
}

/** Puts each row of a table beside the warehouse's rows whose key equals its `column`, which is a varchar. */
export function distributing(schemas: Schemas, table: Sql, column: string): Sql {
  const beside = literal(String(shardObjects(schemas).shardKeys));
  return sql`SELECT create_distributed_table(${literal(String(table))}, ${literal(column)}, colocate_with => ${beside})`;
}
