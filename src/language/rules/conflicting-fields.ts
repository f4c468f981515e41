import { type Rule, violationsOf } from "./rule.ts";

export const conflictingFields: Rule = {
  id: "conflicting-fields",
  severity: "error",
  check: (project) =>
    violationsOf(project, "conflict").map(({ field, about: [first, second], schema }) => ({
      span: field.keySpan,
      message: `Both '${first}' and '${second}' are given in ${schema.title}`,
      help: "Keep one of them.",
    })),
};
