import { didYouMean, surelyMeant } from "../../diagnostics/suggest.ts";
import type { Reference } from "../../sql/references.ts";
import { TARGET_SCHEMA } from "../names.ts";
import type { Profiles } from "../profiles.ts";
import { isInTarget, readableIn, spanAt } from "../syntax/marts.ts";
import type { Rule } from "./rule.ts";

export const unknownRelation: Rule = {
  id: "unknown-relation",
  severity: "error",
  *check({ marts, model, workflow, profiles }) {
    if (marts.length === 0 || !model || model.lacksEntities || model.lacksRelationships) return;
    if (marts.length < Number(workflow?.field.list("marts").length)) return;
    const known = [...readableIn(model).keys(), ...marts.map(({ name }) => name)];
    for (const mart of marts) {
      for (const reference of mart.references) {
        const { kind, schema, name, location } = reference;
        const span = spanAt(mart, location);
        if (known.includes(name) && isInOneProfilesTarget(reference, profiles)) {
          const message = `'${schema}' is the target schema of only some profiles`;
          yield { span, message, help: `Write ${name} without a schema, which means the target of each.` };
        }
        // Any other function may be PostgreSQL's or an extension's.
        if (!isInTarget(reference) || known.includes(name) || (kind === "function" && !name.startsWith("f_"))) continue;
        const meant = schema === undefined ? surelyMeant(name, known) : undefined;
        yield {
          span,
          message: `Mart '${mart.id.text}' reads '${name}', which is neither the model's nor a mart${didYouMean(name, known)}`,
          ...(meant ? { fix: { span, text: meant } } : { help: "For something in another schema, name the schema." }),
        };
      }
    }
  },
};

export function isInOneProfilesTarget({ schema = TARGET_SCHEMA }: Reference, { byName }: Profiles): boolean {
  return (
    schema !== TARGET_SCHEMA && [...byName.values()].some(({ settings }) => settings.target_schema?.text === schema)
  );
}
