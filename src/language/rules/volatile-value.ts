import { isVolatile } from "../../sql/functions.ts";
import { locationOf, nodesOf } from "../../sql/tree.ts";
import type { Rule } from "./rule.ts";

export const volatileValue: Rule = {
  id: "volatile-value",
  severity: "warning",
  *check({ code }) {
    for (const { field, role, parsed } of code) {
      const call = parsed && ["key", "value", "target"].includes(role) && nodesOf(parsed.tree).find(isVolatile);
      if (!call) continue;
      const { start, end, text } = parsed.tokenAt(locationOf(call));
      yield {
        span: field.spanOf(start, end),
        message: `'${text}' changes from load to load, so the same source rows would keep writing new history`,
        help: "Store what the source says, and compute the rest when you query.",
      };
    }
  },
};
