import { choice, list, record, SCALAR, type Schema, text } from "./build.ts";

const severity = choice("With warn, the load goes through and reports how many rows break the test.", [
  "error",
  "warn",
]);

function settings(description: string, own: Record<string, Schema> = {}): Schema {
  return { description, ...record("a test's settings", { ...own, severity }) };
}

/** A test is a bare name, or a name with settings. `plain` describes those that need none. */
function test(plain: Record<string, string>, others: Record<string, Schema> = {}): Schema {
  const withSettings = Object.entries(plain).map(([name, description]) => [name, settings(description)]);
  return {
    if: { type: "object" },
    // biome-ignore lint/suspicious/noThenProperty: a JSON Schema keyword
    then: record("a test", { ...Object.fromEntries(withSettings), ...others, severity }),
    else: choice("A rule for the current rows.", Object.keys(plain)),
  };
}

const values = list("The only values allowed, besides NULL.", text("A value."), 1);
const expression = text("An SQL condition over the row's columns. A row for which it is false breaks the test.");

export const columnTest = test(
  { not_null: "Every row has a value.", unique: "No two rows have the same value." },
  {
    accepted_values: { ...settings("", { values }), ...values, type: ["array", "object"] },
    expression: { ...settings("", { expression }), ...expression, type: [...SCALAR, "object"] },
  },
);

export const relationshipTest = test({ target_exists: "Every current link points to an instance that exists." });
