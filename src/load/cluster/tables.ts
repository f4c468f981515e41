// The work tables in which rows move about a cluster. None outlives its transaction.
import { join, type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import type { Schemas } from "../../warehouse/relations.ts";
import { distributing } from "../../warehouse/shards.ts";
import { query, type Work } from "../requests.ts";
import { createdInParallel } from "../work-tables.ts";

/** The column that decides which shard holds a row that was spread. */
export const HOME = "dmdl_home";

const SPREAD = "dmdl$spread_";
export const SHARED = "dmdl$shared_";

/** Gives a distributed table of the rows. Citus sends those of other distributed tables from worker to worker. */
export function* spreadRows(schemas: Schemas, name: string, rows: Sql, by: Sql): Work<Sql> {
  const table = identifier(schemas.stage, SPREAD + name);
  const homed = sql`
    SELECT coalesce(${by}, '')::varchar AS ${identifier(HOME)}, * FROM (
      ${rows}
    ) r`;
  yield* query(sql`
    DROP TABLE IF EXISTS ${table};
    CREATE UNLOGGED TABLE ${table} AS ${homed} WITH NO DATA;
    ${distributing(schemas, table, HOME)};
    INSERT INTO ${table} ${homed}`);
  return table;
}

/** Gives a table of the rows on the coordinator, with an index if a column is named. */
export function* gatherRows(name: string, rows: Sql, indexed?: Sql): Work<Sql> {
  const table = identifier("pg_temp", `dmdl_gathered_${name}`);
  yield* query(sql`
    ${createdInParallel(table, rows)};
    ${when(indexed, sql`CREATE INDEX ON ${table} (${indexed as Sql} varchar_pattern_ops);`)}
    ANALYZE ${table}`);
  return table;
}

/** Gives a table of a few rows, of which every shard gets a copy when a statement by key names it. */
export function* shareRows(schemas: Schemas, name: string, rows: Sql): Work<Sql> {
  const table = identifier(schemas.stage, SHARED + name);
  yield* query(sql`CREATE UNLOGGED TABLE ${table} AS ${rows}`);
  return table;
}

export function* dropSpreadAndShared({ stage }: Schemas): Work {
  const { rows } = yield* query<{ name: string }>(sql`
    SELECT tablename AS name FROM pg_catalog.pg_tables
    WHERE schemaname = ${literal(stage)} AND (tablename ^@ ${literal(SPREAD)} OR tablename ^@ ${literal(SHARED)})`);
  if (rows.length > 0) yield* query(sql`DROP TABLE ${join(rows.map(({ name }) => identifier(stage, name)))}`);
}
