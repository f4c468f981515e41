// A hash join takes each row apart and builds it anew, unless the query names all of its table's columns, in their
// order, before any other. Naming them saves a fifth of a large comparison, and a third if the table is wide.
import { bareColumn } from "../../sql/expression.ts";
import { join, nothing, type Sql, sql } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import { bare, inRow, type Row } from "../columns.ts";
import type { TablePlan } from "../plan/plan.ts";
import { feedRows } from "../read/rows.ts";
import { queryRow, type Work } from "../requests.ts";
import type { Reading } from "./reading.ts";

/** Carrying more than this per row in unmapped columns would cost more than it saves. */
const MAX_SPARE_BYTES = 100;

/** The feed's rows, and a column of no meaning that names both sides' columns. */
export function* wholeRows({ plan, source, feed }: Reading): Work<{ rows: Sql; naming: Sql }> {
  const { direct, table } = source;
  const { stored, offered } = yield* queryRow<{ stored: string[]; offered: string[] | null }>(sql`
    SELECT
      (${columnsOf(plan.tables.newest)}) AS stored,
      (${direct?.landed ? columnsOf(direct.landed) : direct ? sourceColumns(table) : sql`NULL`}) AS offered`);
  const naming = (names: readonly string[], row: Row) => sql`ROW(${join(names.map(row))}) IS NULL`;
  const rows = offered && direct ? direct.rowsWith(sql`${naming(offered, bare)} AS whole`) : source.rows;
  return {
    rows: feedRows(plan, { ...source, rows }, feed, offered ? sql`r.whole` : nothing),
    naming: sql`${join([naming(stored, inRow(sql`o`)), offered ? sql`s.whole` : nothing], " AND ")} AS whole`,
  };
}

const NAMES = sql`array_agg(attname::text ORDER BY attnum)`;

function areColumnsOf(table: Sql): Sql {
  return sql`attrelid = ${literal(String(table))}::regclass AND attnum > 0 AND NOT attisdropped`;
}

function columnsOf(table: Sql): Sql {
  return sql`SELECT ${NAMES} FROM pg_catalog.pg_attribute WHERE ${areColumnsOf(table)}`;
}

/** Gives nothing for a view, for a table that we may read only in part, and for one with much that is not mapped. */
function sourceColumns({ defined, feeds }: TablePlan): Sql {
  const expressions = [...defined.key.parts, ...feeds.flatMap(({ values }) => values.map((value) => value.expression))];
  const mapped = expressions.flatMap((text) => bareColumn(text) ?? []).map(literal);
  const measured = sql`
    SELECT max(avg_width * (1 - null_frac)) FROM pg_catalog.pg_stats s
    WHERE (schemaname, tablename, s.attname) = (nspname, relname, a.attname)`;
  return sql`
    SELECT ${NAMES}
    FROM pg_catalog.pg_attribute a
    JOIN pg_catalog.pg_class c ON c.oid = attrelid
    JOIN pg_catalog.pg_namespace n ON n.oid = relnamespace
    WHERE ${areColumnsOf(identifier(...defined.name))}
      AND relkind IN ('r', 'p', 'm') AND has_table_privilege(c.oid, 'SELECT')
    HAVING bool_and(attgenerated <> 'v') AND sum(
      CASE
        WHEN attname = ANY (ARRAY[${join(mapped)}]::name[]) THEN 0
        WHEN attlen > 0 THEN attlen
        ELSE coalesce((${measured}), 'Infinity')
      END) <= ${MAX_SPARE_BYTES}`;
}
