import { listed, notFound, type Rule } from "./rule.ts";

export const unknownAttribute: Rule = {
  id: "unknown-attribute",
  severity: "error",
  *check({ mappings }) {
    for (const { entity, tables } of mappings) {
      if (!entity || entity.lacksColumns) continue;
      for (const { id, column } of tables.flatMap((table) => table.values)) {
        if (!id || column) continue;
        const group = entity.attributes.find((attribute) => attribute.id.text === id.text);
        if (group) {
          const help = `Map its members instead: ${listed(
            group.columns.map((member) => member.id.text),
            "and",
          )}.`;
          yield { span: id.span, message: `Attribute '${id.text}' is a group, which has no value of its own`, help };
        } else {
          const message = `Attribute '${id.text}' not found in entity '${entity.id.text}'`;
          yield notFound(id, message, [...entity.columns.keys()], "Add it to the model, or remove it here.");
        }
      }
    }
  },
};
