import { didYouMean, surelyMeant } from "../../diagnostics/suggest.ts";
import { adviceForField } from "../other-spellings.ts";
import type { Schema } from "../schemas/build.ts";
import { SCHEMAS } from "../schemas/index.ts";
import { listed, type Rule, violationsOf } from "./rule.ts";

export const unknownField: Rule = {
  id: "unknown-field",
  severity: "error",
  *check(project) {
    for (const { field, name, about, schema } of violationsOf(project, "unknown")) {
      const { kind } = field.file;
      const valid = Object.keys(schema.properties ?? {});
      const homes = homesOf(name, kind === "config" ? [] : [SCHEMAS[kind]]);
      const elsewhere = homes.length > 0 ? homes : homesOf(name, Object.values(SCHEMAS));
      const meant = surelyMeant(name, about.slice(1));
      const span = field.keySpan;
      const advice = adviceForField(schema.title, name);
      if (advice) {
        yield { span, message: `Unknown field '${name}' in ${schema.title}`, help: advice };
      } else if (elsewhere.length > 0 && !meant) {
        const message = `Field '${name}' does not belong in ${schema.title}${didYouMean(name, about.slice(1))}`;
        yield { span, message, help: `It belongs in ${listed(elsewhere)}. Check its indentation.` };
      } else {
        const message = `Unknown field '${name}' in ${schema.title}${didYouMean(name, valid)}`;
        const help = `The fields here are ${listed(valid, "and")}. Start a field of your own with x-.`;
        yield meant ? { span, message, fix: { span, text: meant } } : { span, message, help };
      }
    }
  },
};

/** The titles of the parts of these schemas that have such a field. */
function homesOf(name: string, schemas: readonly (Schema | false | undefined)[]): string[] {
  const titles = schemas.flatMap((schema) => {
    if (!schema) return [];
    const { title, properties = {}, items, additionalProperties, then } = schema;
    const inner = homesOf(name, [...Object.values(properties), items, additionalProperties, then, schema.else]);
    return title && Object.hasOwn(properties, name) ? [title, ...inner] : inner;
  });
  return [...new Set(titles)];
}
