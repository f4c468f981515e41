import { placeholdersForRelationships, unmappedRelationships } from "../merge.ts";
import type { Rule } from "./rule.ts";

export const unmappedRelationship: Rule = {
  id: "unmapped-relationship",
  severity: "warning",
  *check({ model, mappings }) {
    for (const mapping of mappings) {
      const { field, groups } = mapping;
      if (field.file.doubts("mapping_groups", "relationships", "id")) continue;
      if (groups.some((group) => group.links.some((link) => link.matches.length !== 1))) continue;
      for (const relationship of unmappedRelationships(mapping)) {
        if (!model?.entitiesById.has(relationship.target.text)) continue;
        yield {
          span: relationship.name.span,
          message: `Relationship '${relationship.fullId}' is not mapped, so it has no links`,
          help: `Map it in ${field.file.path}. To add a placeholder there, run: dmdl merge mapping`,
          fix: placeholdersForRelationships(mapping, [relationship])[0],
        };
      }
    }
  },
};
