import { listed, notFound, type Rule } from "./rule.ts";

export const unknownRelationship: Rule = {
  id: "unknown-relationship",
  severity: "error",
  *check({ model, mappings }) {
    for (const { entity, groups } of mappings) {
      if (!model || !entity) continue;
      for (const { id, matches } of groups.flatMap((group) => group.links)) {
        if (!id) continue;
        const fullIds = [...new Set(matches.map((match) => match.fullId))];
        if (fullIds.length > 1) {
          const help = `Use the full id: ${listed(fullIds)}.`;
          yield { span: id.span, message: `Several relationships are named '${id.text}'`, help };
        }
        if (fullIds.length > 0 || model.lacksRelationships) continue;
        const message = `Relationship '${id.text}' not found in entity '${entity.id.text}'`;
        const foreign = model.relationships.find(({ fullId, name }) => [fullId, name.text].includes(id.text));
        if (foreign) {
          yield { span: id.span, message, help: `Map it in the mapping of its source, '${foreign.source.text}'.` };
          continue;
        }
        const known = entity.relationships.flatMap(({ fullId, name }) => [fullId, name.text]);
        yield notFound(id, message, known, "Add it to the model, or remove it here.");
      }
    }
  },
};
