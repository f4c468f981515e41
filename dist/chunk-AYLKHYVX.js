import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  live,
  relationshipsToMany
} from "./chunk-VFSKRRV7.js";
import {
  blueprintOf,
  partsOf
} from "./chunk-M4AH3HLL.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/migrations/layout/upgraded.ts
init_define_navigator();
function upgraded(blueprint) {
  if (!blueprint) return void 0;
  const { definition, layout } = blueprint;
  const older = new Set(
    live(layout.entities).flatMap(({ id, rowDeletedAt }) => rowDeletedAt === void 0 ? id : [])
  );
  const entities = layout.entities.map(
    (entity) => entity.removed ? entity : { ...entity, rowDeletedAt: entity.rowDeletedAt ?? live(entity.columns).length }
  );
  const toMany = relationshipsToMany(definition);
  const relationships = layout.relationships.map(
    (link) => older.has(link.source) && !link.removed && !toMany.has(link.id) ? { ...link, keepsOnlyTarget: true } : link
  );
  return blueprintOf(partsOf({ definition, layout: { ...layout, entities, relationships } }));
}

export {
  upgraded
};
