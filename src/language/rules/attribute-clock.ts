import type { Rule } from "./rule.ts";

export const attributeClock: Rule = {
  id: "attribute-clock",
  severity: "error",
  *check({ mappings }) {
    for (const table of mappings.flatMap((mapping) => mapping.tables)) {
      for (const { clock, column } of table.values) {
        if (!clock || !column || clock === table.clock) continue;
        const { field, id } = column.attribute;
        if (field.flag("effective_timestamp") || field.doubts("effective_timestamp")) continue;
        yield {
          span: clock.field.keySpan,
          message: `Attribute '${id.text}' has its own clock, but not 'effective_timestamp: true' in the model`,
          help: `Set it at ${id.file.path}:${id.span.start.line}, or remove this clock to use the table's.`,
        };
      }
    }
  },
};
