import { type Rule, violationsOf } from "./rule.ts";

export const missingField: Rule = {
  id: "missing-field",
  severity: "error",
  *check(project) {
    for (const { field, about, schema } of violationsOf(project, "missing")) {
      const [name = ""] = about;
      const empty = field.contents.entries?.get(name);
      if (empty) {
        const help = /null/i.test(empty.text) ? `To mean SQL's NULL, quote it: "NULL".` : "Give it one.";
        yield { span: empty.keySpan, message: `Field '${name}' has no value`, help };
        continue;
      }
      const id = field.get("id", "table", "name");
      const wanted = name === "type" && about.length > 1 ? "'type' or 'group'" : `'${name}'`;
      yield {
        span: field.key ? field.keySpan : field.span,
        message: `Missing field ${wanted} in ${id ? `${schema.title?.replace(/^(an?|the) /, "")} '${id.text}'` : schema.title}`,
        help: schema.properties?.[name]?.description && `${name}: ${schema.properties[name].description}`,
      };
    }
  },
};
