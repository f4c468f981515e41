import { isCondition } from "../../sql/functions.ts";
import type { Rule } from "./rule.ts";

export const invalidEnd: Rule = {
  id: "invalid-end",
  severity: "error",
  *check({ mappings }) {
    for (const { validTo, deletedWhen } of mappings.flatMap(({ tables }) => tables)) {
      if (!validTo?.parsed || !isCondition(validTo.parsed.tree)) continue;
      const { span, keySpan } = validTo.field;
      yield {
        span,
        message: "'valid_to' is a condition here, but must be the time at which a row stops holding",
        help: "A condition that marks deleted rows belongs in deleted_when.",
        ...(!deletedWhen && { fix: { span: keySpan, text: "deleted_when" } }),
      };
    }
  },
};
