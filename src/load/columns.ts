// Small pieces of SQL that statements are put together from, above all lists of slots.
import { join, type Sql, sql, when } from "../sql/fragment.ts";
import { identifier } from "../sql/quote.ts";
import { kindOf, sqlTypeOf } from "../warehouse/slots.ts";

/** How a statement refers to a slot. */
export type Row = (slot: string) => Sql;

export const bare: Row = (slot) => identifier(slot);

export function inRow(alias: Sql): Row {
  return (slot) => sql`${alias}.${identifier(slot)}`;
}

export function prefixed(prefix: string): Row {
  return (slot) => identifier(`${prefix}_${slot}`);
}

export const nullOf: Row = (slot) => sql`NULL::${sqlTypeOf(kindOf(slot))}`;

/** `row` for the slots that it has, and `otherwise` for the rest. */
export function only(slots: readonly string[], row: Row, otherwise: Row = nullOf): Row {
  const held = new Set(slots);
  return (slot) => (held.has(slot) ? row : otherwise)(slot);
}

export function named(row: Row, name: Row = bare): Row {
  return (slot) => sql`${row(slot)} AS ${name(slot)}`;
}

export function assigned(row: Row): Row {
  return (slot) => sql`${bare(slot)} = ${row(slot)}`;
}

/** The fixed columns, then the slots. */
export function withSlots(fixed: Sql, slots: readonly string[], row: Row = bare): Sql {
  return join([fixed, ...slots.map(row)]);
}

export function sameIn(slots: readonly string[], left: Row, right: Row): Sql {
  if (slots.length === 0) return sql`true`;
  return sql`(${join(slots.map(left))}) IS NOT DISTINCT FROM (${join(slots.map(right))})`;
}

export function isIn(value: Sql, numbers: readonly number[]): Sql {
  return numbers.length === 0 ? sql`false` : sql`${value} IN (${join(numbers)})`;
}

export function whereAll(...conditions: readonly Sql[]): Sql {
  const all = join(conditions, "\nAND ");
  return when(String(all), sql`WHERE ${all}`);
}

export function cte(name: Sql, body: Sql, materialized = false): Sql {
  return sql`
    ${name} AS ${materialized ? sql`MATERIALIZED (` : sql`(`}
      ${body}
    )`;
}

export function withCtes(ctes: readonly Sql[], main: Sql): Sql {
  const list = join(ctes, ",\n");
  return join([when(String(list), sql`WITH ${list}`), main], "\n");
}

/** The number of rows in some CTEs, which must have `RETURNING` if they write. */
export function countOf(...names: readonly Sql[]): Sql {
  const counts = names.filter((name) => !isNothing(name)).map((name) => sql`(SELECT count(*) FROM ${name})`);
  return sql`(${counts.reduce((sum, count) => sql`${sum} + ${count}`)})::integer`;
}

export function returning(statement: Sql): Sql {
  return join([statement, sql`RETURNING 1`], "\n");
}

export function isNothing(fragment: Sql): boolean {
  return String(fragment) === "";
}

/** Whether what follows FROM has a row. Citus needs a column, and without the limit would fetch every row. */
export function anyRow(from: Sql): Sql {
  return sql`EXISTS (SELECT 1 FROM ${from} LIMIT 1)`;
}
