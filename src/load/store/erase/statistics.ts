// The planner's statistics hold samples of keys and values, also of rows that a rebuild or an undo took away earlier.

import { Refusal } from "../../../diagnostics/refusal.ts";
import { join, type Sql, sql } from "../../../sql/fragment.ts";
import { identifier, literal } from "../../../sql/quote.ts";
import { acrossKeys, byKey, query, queryRow, type Work } from "../../requests.ts";
import { emptied } from "../../work-tables.ts";

const BLANK_ROW = sql`pg_temp.dmdl_blank_row`;

/**
 * A changed table is analysed even without statistics: the lock keeps autovacuum from sampling its old rows. Those of one
 * that `isSharded` are on the workers.
 */
export function* renewStatistics(table: Sql, isChanged: boolean, isSharded: boolean): Work {
  const oid = sql`${literal(String(table))}::regclass`;
  const { hasStatistics, mayAnalyze } = yield* queryRow<{ hasStatistics: boolean; mayAnalyze: boolean }>(sql`
    SELECT EXISTS (SELECT FROM pg_catalog.pg_stats WHERE schemaname = nspname AND tablename = relname) AS "hasStatistics",
      pg_has_role(relowner, 'USAGE') OR pg_has_role(datdba, 'USAGE') AS "mayAnalyze"
    FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = relnamespace, pg_catalog.pg_database
    WHERE c.oid = ${oid} AND datname = current_database()`);
  if (!hasStatistics && !isChanged && !isSharded) return;
  // ANALYZE would skip the table with a mere warning.
  if (!mayAnalyze) {
    throw new Refusal(`Nothing was erased, because only the owner of ${table} can renew its statistics`, {
      help: "Erase as the role that deploys.",
    });
  }
  if (isSharded) return yield* analyzeWithBlankRow(table);
  const { isEmpty } = yield* queryRow<{ isEmpty: boolean }>(sql`
    ANALYZE ${table};
    SELECT reltuples = 0 AS "isEmpty" FROM pg_catalog.pg_class WHERE oid = ${oid}`);
  if (isEmpty) yield* acrossKeys(analyzeWithBlankRow(table));
}

/** ANALYZE leaves the old statistics when it finds no row, and only a superuser may delete them. */
export function* analyzeWithBlankRow(table: Sql): Work {
  const { rows: required } = yield* query<{ name: string; isTime: boolean }>(sql`
    SELECT attname AS name, atttypid = 'timestamp'::regtype AS "isTime"
    FROM pg_catalog.pg_attribute WHERE attrelid = ${literal(String(table))}::regclass AND attnum > 0 AND attnotnull`);
  const columns = join(required.map(({ name }) => identifier(name)));
  const values = join(required.map(({ isTime }) => literal(isTime ? "epoch" : "0")));
  yield* byKey(sql`
    ${emptied(BLANK_ROW, sql`location tid`)}
    WITH blank AS (
      INSERT INTO ${table} ${required.length > 0 ? sql`(${columns}) VALUES (${values})` : sql`DEFAULT VALUES`}
      ON CONFLICT DO NOTHING RETURNING ctid
    )
    INSERT INTO ${BLANK_ROW} TABLE blank;
    ANALYZE ${table};
    DELETE FROM ${table} WHERE ctid = (TABLE ${BLANK_ROW})`);
}
