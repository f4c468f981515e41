// Which source columns each attribute and relationship depends on, and in what way.
import type { Clock, Entity, MappedAttribute, MappedTable } from "../../language/definition.ts";
import { columnsRead } from "../../sql/lineage.ts";
import type { Expression } from "../../sql/quote.ts";
import { writtenName } from "../../sql/tokens.ts";

/** A source column's full name, and what it does for the thing that depends on it. */
export type Dependency = readonly [column: string, role: string];

export interface Feed {
  readonly table: MappedTable;
  readonly expression: Expression;
  readonly own: Pick<MappedAttribute, "clock" | "where" | "strategy" | "priority">;
}

export function feedsOfColumn({ tables }: Entity, column: string): Feed[] {
  return tables.flatMap((table) =>
    table.attributes.flatMap((own) =>
      own.values.filter((value) => value.column === column).map(({ expression }) => ({ table, expression, own })),
    ),
  );
}

export function feedsOfLink({ tables }: Entity, id: string): Feed[] {
  return tables.flatMap((table) =>
    table.links
      .filter(({ relationship }) => relationship === id)
      .map((own) => ({ table, expression: own.target, own })),
  );
}

export function sourcesOf({ name }: MappedTable, expression: Expression): string[] {
  return [...new Set(columnsRead(expression, name).map(({ table, column }) => writtenName(...table, column)))];
}

export function ownDependencies({ table, expression, own }: Feed): Dependency[] {
  return dependencies(table, { value: [expression], time: [timeOf(own.clock)], filter: [own.where] });
}

/** All that the table feeds depends on these. */
export function sharedDependencies(table: MappedTable): Dependency[] {
  return dependencies(table, {
    key: table.key.parts,
    time: [timeOf(table.clock)],
    filter: [table.where],
    end: [table.validTo, table.deletedWhen],
    watermark: [table.watermark],
    "tie breaker": [table.tieBreaker],
  });
}

function dependencies(table: MappedTable, roles: Record<string, readonly (Expression | undefined)[]>): Dependency[] {
  return Object.entries(roles).flatMap(([role, expressions]) =>
    expressions.flatMap((one) => (one ? sourcesOf(table, one) : [])).map((column) => [column, role] as const),
  );
}

function timeOf(clock: Clock | undefined): Expression | undefined {
  return clock === "load" ? undefined : clock?.expression;
}
