import type { Rule } from "./rule.ts";

export const invalidTableName: Rule = {
  id: "invalid-table-name",
  severity: "error",
  *check({ mappings }) {
    for (const table of mappings.flatMap((mapping) => mapping.tables)) {
      const names = [
        [table.field.get("table"), table.name],
        [table.field.get("renamed_from"), table.renamedFrom],
        [table.field.get("history_of"), table.historyOf],
      ] as const;
      for (const [name, parsed] of names) {
        if (!name || parsed) continue;
        yield {
          span: name.span,
          message: `'${name.text}' is not the name of a table or view`,
          help: `Write schema.table, and quote a part that SQL would need quoted: stage."Order Lines". A query needs a view.`,
        };
      }
    }
  },
};
