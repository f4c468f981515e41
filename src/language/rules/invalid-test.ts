import type { Field } from "../yaml/file.ts";
import type { Rule } from "./rule.ts";

const EXAMPLES: Readonly<Record<string, string>> = { accepted_values: "[a, b]", expression: "amount >= 0" };

export const invalidTest: Rule = {
  id: "invalid-test",
  severity: "error",
  *check({ model, marts }) {
    const columns = model?.entities.flatMap(({ attributes }) => attributes.flatMap(({ columns }) => columns)) ?? [];
    const tests = [
      ...[...columns, ...(model?.relationships ?? [])].flatMap(({ tests }) => tests),
      ...marts.flatMap(({ tests }) => tests.flatMap(({ list }) => list)),
    ];
    for (const { field, named, values, condition } of tests) {
      if (named.some(([, settings]) => isFaulty(settings))) continue;
      const [first, second] = named;
      if (!first) {
        const help = "Write it as {not_null: {severity: warn}}.";
        yield { span: field.span, message: "This item names no test", help };
      } else if (second) {
        const message = `This item names both ${first[0]} and ${second[0]}`;
        yield { span: second[1].keySpan, message, help: "Make each test an item of its own." };
      } else if (first[0] in EXAMPLES && !condition && values.length === 0) {
        const help = `Write it as {${first[0]}: ${EXAMPLES[first[0]]}}.`;
        yield { span: first[1].keySpan, message: `Test '${first[0]}' has nothing to test for`, help };
      }
    }
  },
};

function isFaulty({ rejected, contents: { entries, items } }: Field): boolean {
  return rejected || [...(entries?.values() ?? items ?? [])].some(isFaulty);
}
