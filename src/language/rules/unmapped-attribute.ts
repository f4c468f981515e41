import { nearest } from "../../diagnostics/suggest.ts";
import { placeholdersForColumns, unmappedColumns } from "../merge.ts";
import type { Rule } from "./rule.ts";

export const unmappedAttribute: Rule = {
  id: "unmapped-attribute",
  severity: "warning",
  *check({ mappings }) {
    for (const mapping of mappings) {
      const { entity, field, tables } = mapping;
      if (!entity || field.file.doubts("mapping_groups", "tables", "attributes", "id")) continue;
      if (mappings.find((other) => other.entity === entity) !== mapping) continue;
      const unmapped = unmappedColumns(mapping);
      const strays = tables
        .flatMap((table) => table.values)
        .flatMap(({ id, column }) => (id && !column ? id.text : []));
      const misspelled = strays.map(
        (stray) =>
          nearest(
            stray,
            unmapped.map((column) => column.id.text),
          )[0],
      );
      for (const column of unmapped) {
        if (misspelled.includes(column.id.text) || strays.includes(column.attribute.id.text)) continue;
        yield {
          span: column.id.span,
          message: `Attribute '${column.id.text}' of entity '${entity.id.text}' is not mapped, so it stays NULL`,
          help: `Map it in ${field.file.path}. To add a placeholder there, run: dmdl merge mapping`,
          fix: placeholdersForColumns(mapping, [column])[0],
        };
      }
    }
  },
};
