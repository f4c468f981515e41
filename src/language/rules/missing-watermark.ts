import { isWatermarked } from "../syntax/mapping.ts";
import type { Rule } from "./rule.ts";

export const missingWatermark: Rule = {
  id: "missing-watermark",
  severity: "warning",
  *check({ workflow, mappings }) {
    if (workflow?.watermark || workflow?.field.file.doubts("advanced", "batch_column", "batch_expression")) return;
    for (const table of mappings.flatMap((mapping) => mapping.tables)) {
      if (table.files || table.field.doubts("files")) continue;
      if (!isWatermarked(table) || table.watermark || table.field.doubts("batch_expression", "effective_datetime"))
        continue;
      yield {
        span: (table.field.get("ingestion_strategy", "table") ?? table.field).span,
        message: "This table is read incrementally but has no watermark, so every load reads all of it",
        help: "Set batch_expression to a time or a number that grows with each change, such as updated_at.",
      };
    }
  },
};
