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

export function spreadTable({ stage }: Schemas, name: string): Sql {
  return identifier(stage, SPREAD + name);
}

/** Gives a distributed table of the rows. Citus sends those of other distributed tables from worker to worker. */
export function* spreadRows(schemas: Schemas, name: string, rows: Sql, by: Sql): Work<Sql> {
  const table = spreadTable(schemas, name);
  yield* query(sql`
    DROP TABLE IF EXISTS ${table};
    CREATE UNLOGGED TABLE ${table} AS ${withHome(rows, by)} WITH NO DATA;
    ${distributing(schemas, table, HOME)}`);
  yield* addRows(table, rows, by);
  return table;
}

/** To a table that was spread. */
export function* addRows(table: Sql, rows: Sql, by: Sql): Work {
  yield* query(sql`INSERT INTO ${table} ${withHome(rows, by)}`);
}

function withHome(rows: Sql, by: Sql): Sql {
  return sql`
    SELECT coalesce(${by}, '')::varchar AS ${identifier(HOME)}, * FROM (
      ${rows}
    ) r`;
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
