import { type Blueprint, live } from "../../warehouse/layout.ts";
import { relationshipsToMany } from "../../warehouse/only-targets.ts";
import { blueprintOf, partsOf } from "./parts.ts";

/** The blueprint as the upgrade to format 3 leaves it. */
export function upgraded(blueprint: Blueprint | undefined): Blueprint | undefined {
  if (!blueprint) return undefined;
  const { definition, layout } = blueprint;
  const older = new Set(
    live(layout.entities).flatMap(({ id, rowDeletedAt }) => (rowDeletedAt === undefined ? id : [])),
  );
  const entities = layout.entities.map((entity) =>
    entity.removed ? entity : { ...entity, rowDeletedAt: entity.rowDeletedAt ?? live(entity.columns).length },
  );
  const toMany = relationshipsToMany(definition);
  const relationships = layout.relationships.map((link) =>
    older.has(link.source) && !link.removed && !toMany.has(link.id)
      ? { ...link, keepsOnlyTarget: true as const }
      : link,
  );
  return blueprintOf(partsOf({ definition, layout: { ...layout, entities, relationships } }));
}
