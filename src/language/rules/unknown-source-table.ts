import { notFound, type Rule } from "./rule.ts";

export const unknownSourceTable: Rule = {
  id: "unknown-source-table",
  severity: "error",
  *check({ mappings }) {
    for (const group of mappings.flatMap((mapping) => mapping.groups)) {
      if (group.field.doubts("tables") || group.tables.some((table) => !table.name)) continue;
      const known = group.tables.flatMap((table) => table.field.get("table")?.text ?? []);
      for (const { sourceTable, tables } of group.links) {
        if (!sourceTable || tables.length > 0) continue;
        const message = `Table '${sourceTable.text}' not found in this mapping group`;
        yield notFound(sourceTable, message, known, "Add it to the group's tables. It need not map any attribute.");
      }
    }
  },
};
