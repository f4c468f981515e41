// Which tables an index proves to have one row for each key.
import { groupBy } from "../../diagnostics/collections.ts";
import { bareColumn } from "../../sql/expression.ts";
import { flag, join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import type { TablePlan } from "../plan/plan.ts";
import { query, type Work } from "../requests.ts";

/** One statement serves all tables of a database. */
export function* findUniqueKeys(tables: readonly TablePlan[]): Work<Set<TablePlan>> {
  const unique = new Set<TablePlan>();
  const candidates = tables.filter((table) => !table.staged && keyColumns(table).length > 0);
  for (const [profile, ofDatabase] of groupBy(candidates, (table) => table.profile)) {
    const { rows } = yield* query<{ position: number }>(thoseIndexed(ofDatabase), profile);
    for (const { position } of rows) unique.add(ofDatabase[position] as TablePlan);
  }
  return unique;
}

function keyColumns({ defined: { key } }: TablePlan): string[] {
  return key.parts.slice(0, key.kind === "identifiers" ? 1 : undefined).flatMap((part) => bareColumn(part) ?? []);
}

/** The first identifier is the key only where it is not NULL. Tables that inherit from one would escape its index. */
function thoseIndexed(tables: readonly TablePlan[]): Sql {
  const rows = tables.map((table, position) => {
    const { name, key } = table.defined;
    const columns = sql`ARRAY[${join(keyColumns(table).map(literal))}]::name[]`;
    return sql`(${position}, ${literal(String(identifier(...name)))}::regclass::oid, ${columns}, ${flag(key.kind === "identifiers")})`;
  });
  return sql`
    SELECT position FROM (VALUES
      ${join(rows, ",\n")}
    ) mapped (position, relation, columns, needs_not_null)
    WHERE EXISTS (
      SELECT FROM pg_catalog.pg_index i JOIN pg_catalog.pg_class c ON c.oid = i.indrelid
      WHERE c.oid = relation AND (c.relkind = 'p' OR NOT c.relhassubclass)
        AND i.indisunique AND i.indisvalid AND i.indpred IS NULL
        AND i.indkey::smallint[] <@ ARRAY(
          SELECT attnum FROM pg_catalog.pg_attribute
          WHERE attrelid = relation AND attname = ANY (columns) AND (attnotnull OR NOT needs_not_null))
      OFFSET 0)`;
}
