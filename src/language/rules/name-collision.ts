import { entityNames, linkRecordNames, relationshipNames } from "../names.ts";
import { readableIn } from "../syntax/marts.ts";
import type { EntitySyntax, ModelSyntax } from "../syntax/model.ts";
import type { Field } from "../yaml/file.ts";
import { type Problem, type Rule, repeats } from "./rule.ts";

export const nameCollision: Rule = {
  id: "name-collision",
  severity: "error",
  *check({ model, marts }) {
    if (!model) return;
    for (const entity of model.entitiesById.values()) yield* columnCollisions(entity);
    const reported = new Set<Field>();
    for (const [again, first] of repeats(claims(model), (claim) => claim.name)) {
      // One owner claims a name again when relationships share a pair's table, or when its id is a duplicate.
      if (again.owner.toLowerCase() === first.owner.toLowerCase() || reported.has(again.field)) continue;
      reported.add(again.field);
      const message = `The name ${again.name} would be generated for both ${first.owner} and ${again.owner}`;
      yield { span: again.field.span, message, help: "Rename one of them." };
    }
    const taken = marts.length > 0 ? readableIn(model) : undefined;
    for (const { id, name } of marts.filter((mart) => taken?.has(mart.name))) {
      const message = `The name ${name} would be generated for both entity '${taken?.get(name)?.[0]}' and mart '${id.text}'`;
      yield { span: id.span, message, help: "Give the mart another id." };
    }
  },
};

export const STORAGE_KEYS = ["type_key", "data_key", "inst_key", "inst_row_key"];

function* columnCollisions({ id, columns }: EntitySyntax): Iterable<Problem> {
  const { keyColumn } = entityNames(id.text);
  if (STORAGE_KEYS.includes(keyColumn)) {
    const message = `Entity '${id.text}' would have the key column ${keyColumn}, which its tables already use`;
    yield { span: id.span, message, help: "Give it another id. Its 'name' can stay." };
  }
  for (const { id: column } of columns.values()) {
    const name = column.text.toLowerCase();
    if (![keyColumn, "eff_tmstp", "eff_to_tmstp"].includes(name)) continue;
    const message = `Attribute '${column.text}' collides with the column ${name}, which the views of '${id.text}' generate`;
    yield { span: column.span, message, help: "Give it another id. Its 'name' can stay." };
  }
}

function* claims(model: ModelSyntax): Iterable<{ name: string; owner: string; field: Field }> {
  for (const { id } of model.entitiesById.values()) {
    const { keyColumn: _, ...objects } = entityNames(id.text);
    for (const name of Object.values(objects)) yield { name, owner: `entity '${id.text}'`, field: id };
  }
  for (const { fullId, name: field, source, target } of model.relationships) {
    for (const name of Object.values(relationshipNames(fullId)))
      yield { name, owner: `relationship '${fullId}'`, field };
    const { table, view } = linkRecordNames(source.text, target.text);
    for (const name of [table, view])
      yield { name, owner: `the links from '${source.text}' to '${target.text}'`, field };
  }
}
