import { type Rule, repeats } from "./rule.ts";

export const invalidGroup: Rule = {
  id: "invalid-group",
  severity: "error",
  *check({ model }) {
    for (const { field, id, isGroup, columns } of model?.entities.flatMap((entity) => entity.attributes) ?? []) {
      if (!isGroup) continue;
      for (const [again, first] of repeats(columns, (column) => column.type)) {
        yield {
          span: (again.field.get("type") ?? again.id).span,
          message: `Group '${id.text}' has two ${again.type} members, '${first.id.text}' and '${again.id.text}'`,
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
