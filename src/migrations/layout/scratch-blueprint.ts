import type { Definition } from "../../language/definition.ts";
import { type Blueprint, liveById, type WithRelColumn } from "../../warehouse/layout.ts";
import { type ModelEntity, modelOf } from "../../warehouse/model.ts";
import { nextBlueprint } from "./next-blueprint.ts";

/**
 * A first blueprint for a part of a project. Which of two columns of one name keeps it in `view_<e>_with_rel` depends on
 * which came first, so where marts read those views, they get the names that they have in the `real` one.
 */
export function scratchBlueprint(definition: Definition, real: Blueprint | undefined): Blueprint {
  const fresh = nextBlueprint(undefined, definition);
  if (!definition.marts || !real) return fresh;
  const named = modelOf(real).entities;
  const entities = modelOf(fresh).entities.map((entity) => {
    const own = new Map(entity.withRel.map((column) => [meaningOf(entity, column), column]));
    const twin = named.find(({ id }) => id === entity.id);
    const withRel = twin?.withRel.flatMap((column) => {
      const found = own.get(meaningOf(twin, column));
      return found ? { ...found, name: column.name } : [];
    });
    return { ...liveById(fresh.layout.entities, entity.id), withRel: withRel ?? entity.withRel };
  });
  return { ...fresh, layout: { ...fresh.layout, entities } };
}

function meaningOf(entity: ModelEntity, { relationship, column }: WithRelColumn): string {
  const link = entity.outgoing.find(({ typeKey }) => typeKey === relationship);
  return `${link?.id} ${(link?.to ?? entity).shown.find(({ key }) => key === column)?.id}`;
}
