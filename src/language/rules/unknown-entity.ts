import { notFound, type Rule } from "./rule.ts";

export const unknownEntity: Rule = {
  id: "unknown-entity",
  severity: "error",
  *check({ model, mappings }) {
    if (!model || model.lacksEntities) return;
    const ends = model.relationships.flatMap(({ source, target }) => [source, target]);
    for (const reference of [...ends, ...mappings.map((mapping) => mapping.entityId)]) {
      if (!reference || model.entitiesById.has(reference.text)) continue;
      const message = `Entity '${reference.text}' not found in the model`;
      yield notFound(reference, message, [...model.entitiesById.keys()], "Use the id of one of the model's entities.");
    }
  },
};
