import { type Rule, violationsOf } from "./rule.ts";

export const invalidId: Rule = {
  id: "invalid-id",
  severity: "error",
  check: (project) =>
    violationsOf(project, "id").map(({ field, name }) => ({
      span: field.span,
      message: `'${field.text}' cannot be an id: only the letters A to Z, digits and _ are allowed`,
      help: `Write it as ${field.text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/\W+/g, "_")}${name === "id" ? ", and keep the free text in 'name'" : ""}.`,
    })),
};
