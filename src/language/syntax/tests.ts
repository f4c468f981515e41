// An item of a `tests` list: a bare name, or a name with what it needs and a severity.
import type { DataTest } from "../definition.ts";
import type { Field } from "../yaml/file.ts";
import type { Code, CodeReader } from "./code.ts";

export interface TestSyntax {
  readonly field: Field;
  /** The tests that the item names, each with what stands under it. A sound item has one. */
  readonly named: readonly (readonly [kind: DataTest["kind"], settings: Field])[];
  readonly values: readonly Field[];
  readonly condition?: Code;
  readonly warns: boolean;
}

export function readTests(items: readonly Field[], code: CodeReader): TestSyntax[] {
  return items.map((field) => {
    const entries = field.contents.entries ?? [[field.text.toLowerCase(), field] as const];
    const named = [...entries].filter(([name]) => name !== "severity" && !name.startsWith("x-")) as TestSyntax["named"];
    const [kind, settings] = named[0] ?? [];
    const severity = settings?.get("severity") ?? field.get("severity");
    const given = kind && field.get(kind);
    const condition = given?.contents.entries ? given.get("expression") : given;
    return {
      field,
      named,
      values: given?.contents.entries ? given.list("values") : field.list("accepted_values"),
      condition: kind === "expression" ? code.read(condition, "test") : undefined,
      warns: severity?.text.toLowerCase() === "warn",
    };
  });
}

/** One with an error is left out. */
export function resolveTests(tests: readonly TestSyntax[]): DataTest[] {
  return tests.flatMap(({ named: [first], values, condition, warns }): DataTest[] => {
    if (!first || first[1].rejected) return [];
    const [kind, severity] = [first[0], warns ? ("warn" as const) : undefined];
    if (kind === "accepted_values") return [{ kind, values: values.map(({ text }) => text), severity }];
    if (kind !== "expression") return [{ kind, severity }];
    return condition?.parsed ? [{ kind, condition: condition.parsed.text, severity }] : [];
  });
}
