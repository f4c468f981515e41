import { faultsOf, type Rule } from "./rule.ts";

export const duplicateKey: Rule = {
  id: "duplicate-key",
  severity: "error",
  check: (project) => faultsOf(project, "duplicate-key"),
};
