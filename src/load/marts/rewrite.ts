// Makes a mart's table hold what its query gives. Only rows that differ are written, and no lock keeps a reader out.
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { dollarQuoted } from "../../sql/script.ts";
import { query, queryRow, type Work } from "../requests.ts";
import { createdInParallel } from "../work-tables.ts";

const DIFFERING = sql`pg_temp.dmdl_mart_differences`;

/** Past this share of changed rows, the tests and the next marts would be planned on statistics that are far off. */
const ANALYZE_SHARE = 0.1;

/** Gives how many rows it deleted or inserted. */
export function* rewriteTable(table: Sql, view: Sql, names: readonly string[]): Work<number> {
  const columns = join(names.map((name) => identifier(name)));
  const { isEmpty, rows } = yield* queryRow<{ isEmpty: boolean; rows: number }>(sql`
    SELECT NOT EXISTS (SELECT FROM ${table}) AS "isEmpty", reltuples::float8 AS rows
    FROM pg_catalog.pg_class WHERE oid = ${dollarQuoted(table)}::regclass`);
  const written = isEmpty
    ? (yield* query(sql`INSERT INTO ${table} (${columns}) TABLE ${view}`)).rowCount
    : yield* writeDifferences(table, view, columns);
  if (written > Math.max(0, rows) * ANALYZE_SHARE) yield* query(sql`ANALYZE (SKIP_LOCKED) ${table}`);
  return written;
}

/** Rows are compared as text, since a mart needs no key, may repeat a row, and may have types that have no equality. */
function* writeDifferences(table: Sql, view: Sql, columns: Sql): Work<number> {
  const differing = sql`
    SELECT content, array_agg(location) FILTER (WHERE location IS NOT NULL) AS locations,
      (count(*) - 2 * count(location))::integer AS lacking
    FROM (
      SELECT ROW(${columns})::text COLLATE "C" AS content, ctid AS location FROM ${table}
      UNION ALL
      SELECT ROW(${columns})::text COLLATE "C", NULL FROM ${view}
    ) both_sides
    GROUP BY content HAVING count(*) <> 2 * count(location)`;
  if ((yield* query(createdInParallel(DIFFERING, differing))).rowCount === 0) return 0;
  // Deleting comes first, for the sake of a unique index of the user's.
  const deleted = yield* query(sql`
    DELETE FROM ${table} WHERE ctid IN (SELECT unnest(locations[1:-lacking]) FROM ${DIFFERING} WHERE lacking < 0)`);
  const inserted = yield* query(sql`
    INSERT INTO ${table} (${columns})
    SELECT added.* FROM ${DIFFERING}, unnest(array_fill(content::${view}, ARRAY[abs(lacking)])) added WHERE lacking > 0`);
  return deleted.rowCount + inserted.rowCount;
}
