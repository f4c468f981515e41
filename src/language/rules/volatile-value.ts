import { isVolatile } from "../../sql/functions.ts";
import { locationOf, nodesOf } from "../../sql/tree.ts";
import type { Rule } from "./rule.ts";

export const volatileValue: Rule = {
  id: "volatile-value",
  severity: "warning",
  *check({ code }) {
    for (const { field, role, parsed } of code) {
      const call =
        parsed && ["key", "value", "target", "end", "repair"].includes(role) && nodesOf(parsed.tree).find(isVolatile);
      if (!call) continue;
      const { start, end, text } = parsed.tokenAt(locationOf(call));
      const span = field.spanOf(start, end);
      if (role === "repair") {
        const message = `'${text}' changes from run to run, so each warehouse would be repaired to other values`;
        yield { span, message, help: "Write the time or the number itself." };
        continue;
      }
      yield {
        span,
        message: `'${text}' changes from load to load, so the same source rows would keep writing new history`,
        help:
          role === "end"
            ? "Give valid_to the source's own time, or NULL for no end. One in the future waits until it has come."
            : "Store what the source says, and compute the rest when you query.",
      };
    }
  },
};
