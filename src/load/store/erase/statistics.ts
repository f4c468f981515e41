// The planner's statistics hold samples of keys and values, also of rows that a rebuild or an undo took away earlier.
import { Refusal } from "../../../diagnostics/refusal.ts";
import { join, type Sql, sql } from "../../../sql/fragment.ts";
import { identifier, literal } from "../../../sql/quote.ts";
import { query, queryRow, type Work } from "../../requests.ts";

/** A changed table is analysed even without statistics: the lock keeps autovacuum from sampling its old rows. */
export function* renewStatistics(table: Sql, isChanged: boolean): Work {
  const oid = sql`${literal(String(table))}::regclass`;
  const { hasStatistics, mayAnalyze } = yield* queryRow<{ hasStatistics: boolean; mayAnalyze: boolean }>(sql`
    SELECT EXISTS (SELECT FROM pg_catalog.pg_stats WHERE schemaname = nspname AND tablename = relname) AS "hasStatistics",
      pg_has_role(relowner, 'USAGE') OR pg_has_role(datdba, 'USAGE') AS "mayAnalyze"
    FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = relnamespace, pg_catalog.pg_database
    WHERE c.oid = ${oid} AND datname = current_database()`);
  if (!hasStatistics && !isChanged) return;
  // ANALYZE would skip the table with a mere warning.
  if (!mayAnalyze) {
    throw new Refusal(`Nothing was erased, because only the owner of ${table} can renew its statistics`, {
      help: "Erase as the role that deploys.",
    });
  }
  const { isEmpty } = yield* queryRow<{ isEmpty: boolean }>(sql`
    ANALYZE ${table};
    SELECT reltuples = 0 AS "isEmpty" FROM pg_catalog.pg_class WHERE oid = ${oid}`);
  if (isEmpty) yield* analyzeBlankRow(table, oid);
}

/** ANALYZE leaves the old statistics when it finds no row, and only a superuser may delete them. */
function* analyzeBlankRow(table: Sql, oid: Sql): Work {
  const { rows: required } = yield* query<{ name: string; isTime: boolean }>(sql`
    SELECT attname AS name, atttypid = 'timestamp'::regtype AS "isTime"
    FROM pg_catalog.pg_attribute WHERE attrelid = ${oid} AND attnum > 0 AND attnotnull`);
  const columns = join(required.map(({ name }) => identifier(name)));
  const values = join(required.map(({ isTime }) => literal(isTime ? "epoch" : "0")));
  const { location } = yield* queryRow<{ location: string }>(sql`
    INSERT INTO ${table} ${required.length > 0 ? sql`(${columns}) VALUES (${values})` : sql`DEFAULT VALUES`}
    RETURNING ctid::text AS location`);
  yield* query(sql`ANALYZE ${table}; DELETE FROM ${table} WHERE ctid = ${literal(location)}`);
}
