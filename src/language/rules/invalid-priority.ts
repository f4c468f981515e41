import { priorityOf } from "../syntax/mapping.ts";
import type { Rule } from "./rule.ts";

export const invalidPriority: Rule = {
  id: "invalid-priority",
  severity: "error",
  *check({ mappings }) {
    for (const { tables, links } of mappings.flatMap(({ groups }) => groups)) {
      for (const { field } of [...tables, ...tables.flatMap(({ values }) => values), ...links]) {
        const priority = field.get("priority");
        if (!priority || priorityOf(field) !== undefined) continue;
        yield {
          span: priority.span,
          message: `The priority '${priority.text}' is not a whole number of up to nine digits`,
          help: "Write 1 to prefer this to tables that have the default, 0, or -1 to have it only fill their gaps. To choose among rows of one table, use tie_breaker.",
        };
      }
    }
  },
};
