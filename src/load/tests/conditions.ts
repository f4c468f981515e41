// What the tests of entities and marts have in common.
import type { DataTest } from "../../language/definition.ts";
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";

export function describeTest(test: DataTest): string {
  return test.kind === "expression" ? `test ${test.condition}` : `${test.kind} test`;
}

/** A select list under which a condition finds a column with capitals whether or not it quotes the name. */
export function inBothCases(columns: readonly string[]): Sql {
  const lowered = new Map(columns.map((name) => [name.toLowerCase(), name]));
  const added = [...lowered].filter(([lower]) => !columns.includes(lower));
  return join([sql`*`, ...added.map(([lower, name]) => sql`${identifier(name)} AS ${identifier(lower)}`)]);
}
