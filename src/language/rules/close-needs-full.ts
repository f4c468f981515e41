import { isSnapshot } from "../syntax/mapping.ts";
import { type Rule, replaceValue } from "./rule.ts";

export const closeNeedsFull: Rule = {
  id: "close-needs-full",
  severity: "error",
  *check({ mappings }) {
    for (const table of mappings.flatMap((mapping) => mapping.tables)) {
      const onMissing = table.field.get("on_missing");
      if (onMissing?.text.toLowerCase() !== "close" || isSnapshot(table) || table.historyOf) continue;
      yield {
        span: onMissing.span,
        message: "'on_missing: close' needs the FULL strategy on the table and on all of its attributes",
        help: "Only a snapshot of every key shows that one has gone. For rows that say so, use deleted_when or valid_to.",
        fix: replaceValue(onMissing, "keep"),
      };
    }
  },
};
