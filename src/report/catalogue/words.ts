// The language's fixed words, as an analyst would say them.
import type { Column, DataTest, Strategy } from "../../language/definition.ts";

const TYPES: Readonly<Record<Column["type"], string>> = {
  STRING: "text",
  NUMBER: "number",
  UNIT: "unit, as text",
  START_TIMESTAMP: "time, in UTC",
  END_TIMESTAMP: "end time, in UTC",
  BOOLEAN: "true or false",
  DATE: "date",
};

export const STRATEGIES: Readonly<Record<Strategy, string>> = {
  FULL: "Holds the present state, and each load reads all of it",
  FULL_LOG: "Holds a row for each change, and each load reads all of it",
  INCREMENTAL: "Each load reads only the new and changed rows",
  TRANSACTIONAL: "Holds events, and each load reads only the new ones",
};

export function traitsOf({ type, tests }: Column): string[] {
  return [TYPES[type], ...tests.map(testWords)];
}

export function testWords(test: DataTest): string {
  return test.severity ? `${ruleWords(test)} (or a load warns)` : ruleWords(test);
}

function ruleWords(test: DataTest): string {
  if (test.kind === "accepted_values") return `one of ${test.values.join(", ")}`;
  if (test.kind === "expression") return test.condition;
  return { not_null: "never NULL", unique: "unique", target_exists: "its target exists" }[test.kind];
}
