import { listed, notFound, type Rule } from "./rule.ts";

export const unknownAttribute: Rule = {
  id: "unknown-attribute",
  severity: "error",
  *check({ mappings }) {
    for (const { entity, tables } of mappings) {
      if (!entity || entity.lacksColumns) continue;
      const values = tables.flatMap((table) => table.values);
      const mapped = new Set(values.map(({ id }) => id?.text));
      for (const { id, column } of values) {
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
          const help = "Add it to the model, or remove it here.";
          const problem = notFound(id, message, [...entity.columns.keys()], help);
          // A near name that is mapped already is another attribute, and the fix would feed it the wrong values.
          yield mapped.has(problem.fix?.text) ? { span: problem.span, message: problem.message, help } : problem;
        }
      }
    }
  },
};
