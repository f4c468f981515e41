import { faultsOf, type Rule } from "./rule.ts";

export const yamlSyntax: Rule = {
  id: "yaml-syntax",
  severity: "error",
  check: (project) => faultsOf(project, "syntax"),
};
