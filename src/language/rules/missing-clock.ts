import { isLoadTime } from "../syntax/mapping.ts";
import type { Rule } from "./rule.ts";

export const missingClock: Rule = {
  id: "missing-clock",
  severity: "warning",
  *check({ mappings }) {
    for (const table of mappings.flatMap((mapping) => mapping.tables)) {
      if (table.historyOf || table.field.doubts("entity_effective_timestamp_expression")) continue;
      const observed = table.values.length > 0 ? table.values : [table];
      const untimed = observed.find(({ strategy, clock }) => strategy === "FULL_LOG" && isLoadTime(clock));
      if (!untimed) continue;
      yield {
        span: (untimed.field.get("ingestion_strategy") ?? table.field.get("ingestion_strategy") ?? table.field).span,
        message: "FULL_LOG without a source timestamp puts all of a key's rows at the time of the load",
        help: "Set entity_effective_timestamp_expression to the column that says when each row became true.",
      };
    }
  },
};
