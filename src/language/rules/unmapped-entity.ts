import type { Rule } from "./rule.ts";

export const unmappedEntity: Rule = {
  id: "unmapped-entity",
  severity: "warning",
  *check({ read, workflow, model, mappings }) {
    const mapped = new Set(mappings.map((mapping) => mapping.entity));
    const allRead = read.unread.length === 0 && mappings.length === read.mappings.length && !mapped.has(undefined);
    if (!workflow || workflow.field.doubts("mappings") || !allRead) return;
    for (const entity of model?.entitiesById.values() ?? []) {
      if (mapped.has(entity)) continue;
      const id = entity.id.text;
      const unlisted = read.unlisted.find((file) => file.root?.get("entity_id")?.text === id);
      yield {
        span: entity.id.span,
        message: `Entity '${id}' defined in model but has no mapping`,
        help: unlisted
          ? `Add ${unlisted.path} to the workflow's mappings.`
          : `Run: dmdl generate mapping --entity ${id}`,
      };
    }
  },
};
