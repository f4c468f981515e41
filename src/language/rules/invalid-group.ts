import { storedAs } from "../definition.ts";
import { type Rule, repeats } from "./rule.ts";

export const invalidGroup: Rule = {
  id: "invalid-group",
  severity: "error",
  *check({ model }) {
    for (const { field, id, isGroup, columns } of model?.entities.flatMap((entity) => entity.attributes) ?? []) {
      if (!isGroup) continue;
      for (const [again, first] of repeats(columns, ({ type }) => type && storedAs(type))) {
        const members = `'${first.id.text}' and '${again.id.text}'`;
        yield {
          span: (again.field.get("type") ?? again.id).span,
          message:
            again.type === first.type
              ? `Group '${id.text}' has two ${again.type} members, ${members}`
              : `Group '${id.text}' has a ${first.type} and a ${again.type} member, ${members}, which are stored in one column`,
          help: "A group is stored as one row with one column of each type. Make one of them an attribute of its own.",
        };
      }
      for (const name of ["tests", "convert_using"]) {
        const span = field.get(name)?.keySpan;
        if (span) yield { span, message: `Group '${id.text}' cannot have '${name}'`, help: "Move it to a member." };
      }
    }
  },
};
