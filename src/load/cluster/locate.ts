// Finds the shards of the tables that a statement by key names.
import { Refusal } from "../../diagnostics/refusal.ts";
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import type { Table } from "../../sql/shard-script.ts";
import type { Schemas } from "../../warehouse/relations.ts";
import { shardObjects } from "../../warehouse/shards.ts";
import { query, type Work } from "../requests.ts";
import { SHARED } from "./tables.ts";

export interface Located {
  readonly table: Table;
  /** Their names, by their keys. A small table of the coordinator's has none, and shards read a copy of it. */
  readonly shards: Readonly<Record<string, string>> | null;
  /** As CREATE TABLE lists them. */
  readonly columns: string;
}

export function fullName({ schema, name }: Table): Sql {
  return identifier(schema, name);
}

export function* locate(schemas: Schemas, keys: readonly string[], tables: readonly Table[]): Work<Located[]> {
  if (tables.length === 0) return [];
  const { shardKeys } = shardObjects(schemas);
  const groupOf = (table: Sql) =>
    sql`(SELECT colocationid FROM pg_catalog.pg_dist_partition WHERE logicalrelid = ${table})`;
  const { rows } = yield* query<Omit<Located, "table">>(sql`
    SELECT
      CASE WHEN ${groupOf(sql`stored`)} = ${groupOf(sql`${literal(String(shardKeys))}::regclass`)} THEN (
        SELECT json_object_agg(key, shard_name(stored, get_shard_id_for_distribution_column(stored, key)))
        FROM unnest(ARRAY[${join(keys.map(literal))}]::varchar[]) key)
      END AS shards,
      (SELECT string_agg(format('%I %s', attname, format_type(atttypid, atttypmod)), ', ' ORDER BY attnum)
       FROM pg_catalog.pg_attribute WHERE attrelid = stored AND attnum > 0 AND NOT attisdropped) AS columns
    FROM unnest(ARRAY[${join(tables.map((table) => literal(String(fullName(table)))))}]::regclass[])
      WITH ORDINALITY named (stored, position)
    ORDER BY position`);
  return rows.map((row, index) => {
    const table = tables[index] as Table;
    if (row.shards || table.schema === schemas.metadata || table.name.startsWith(SHARED)) return { ...row, table };
    // What a shard wrote to a copy of an entity's table would be lost.
    throw new Refusal(`${table.schema}.${table.name} is not distributed like the rest of the warehouse`, {
      help: `Run \`dmdl deploy\`, which distributes new tables. One that was distributed by hand must be co-located with ${shardKeys}.`,
    });
  });
}
