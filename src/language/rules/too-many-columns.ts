import { MAX_COLUMNS } from "../definition.ts";
import type { Rule } from "./rule.ts";

export const tooManyColumns: Rule = {
  id: "too-many-columns",
  severity: "error",
  *check({ model }) {
    for (const { id, columns } of model?.entities ?? []) {
      if (columns.size <= MAX_COLUMNS) continue;
      yield {
        span: id.span,
        message: `Entity '${id.text}' has ${columns.size} columns, and more than ${MAX_COLUMNS} could overflow a PostgreSQL row`,
        help: "Move some attributes to a second entity with the same key.",
      };
    }
  },
};
