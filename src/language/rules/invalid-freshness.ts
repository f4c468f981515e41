import { secondsIn } from "../duration.ts";
import { isLoadTime, isWatermarked } from "../syntax/mapping.ts";
import type { Rule } from "./rule.ts";

export const invalidFreshness: Rule = {
  id: "invalid-freshness",
  severity: "error",
  *check({ mappings, workflow }) {
    for (const table of mappings.flatMap((mapping) => mapping.tables)) {
      const freshness = table.field.get("freshness");
      if (!freshness) continue;
      const [warn, error] = [freshness.get("warn_after"), freshness.get("error_after")];
      for (const limit of [warn, error]) {
        if (!limit || secondsIn(limit.text)) continue;
        const help = "Give it in minutes, hours, days or weeks, such as 12 hours.";
        yield { span: limit.span, message: `'${limit.text}' is not a length of time`, help };
      }
      if (warn && error && Number(secondsIn(warn.text)) > Number(secondsIn(error.text))) {
        yield { span: warn.span, message: "warn_after is later than error_after", help: "Exchange them." };
      }
      if (!warn && !error && !freshness.doubts("warn_after", "error_after") && !freshness.contents.entries?.size) {
        yield {
          span: freshness.span,
          message: "'freshness' sets no limit",
          help: "Give warn_after, error_after or both.",
        };
      }
      const hasWatermark = isWatermarked(table) && (table.watermark ?? workflow?.watermark);
      if (hasWatermark || [table, ...table.values].some(({ clock }) => !isLoadTime(clock))) continue;
      if (table.field.doubts("entity_effective_timestamp_expression", "batch_expression")) continue;
      yield {
        span: freshness.keySpan,
        message: "This table has neither a clock nor a watermark, so nothing tells its age",
        help: "Set entity_effective_timestamp_expression to the column that says when a row was last changed.",
      };
    }
  },
};
