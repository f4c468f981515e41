import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  live
} from "./chunk-VFSKRRV7.js";
import {
  indexBy
} from "./chunk-6I7CVRPZ.js";
import {
  canonicalJson
} from "./chunk-M4AH3HLL.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/warehouse/model.ts
init_define_navigator();
function modelOf(blueprint) {
  if (!blueprint) return { entities: [], relationships: [] };
  const { definition, layout } = blueprint;
  const definedEntity = lookup(definition.entities, (entity2) => entity2.id);
  const entities = live(layout.entities).map((entity2) => {
    const defined = definedEntity(entity2.id);
    const members = defined.attributes.flatMap(
      (attribute) => attribute.columns.map((column) => ({ attribute, defined: column }))
    );
    const member = lookup(members, ({ defined: defined2 }) => defined2.id);
    const shown = live(entity2.columns).map((column) => ({ ...column, ...member(column.id) }));
    return { ...entity2, defined, shown, outgoing: [] };
  });
  const entity = lookup(entities, ({ id }) => id);
  const definedRelationship = lookup(definition.relationships, ({ id }) => id);
  const relationships = live(layout.relationships).map((link) => {
    const from = entity(link.source);
    const relationship = { ...link, defined: definedRelationship(link.id), from, to: entity(link.target) };
    from.outgoing.push(relationship);
    return relationship;
  });
  return { entities, relationships };
}
function lookup(items, keyOf) {
  const index = indexBy(items, keyOf);
  return (key) => {
    const item = index.get(key);
    if (item === void 0) throw new Error(`The blueprint does not hold ${key}`);
    return item;
  };
}
function commentOf({ definition, description }) {
  return description ? `${definition}

${description.trimEnd()}` : definition;
}

// src/migrations/layout/data-keys.ts
init_define_navigator();
function isSameTable(one, other, targetProfiles) {
  const profiles = [one.connection, other.connection].filter((profile) => profile !== void 0);
  const sameDatabase = new Set(profiles).size < 2 || profiles.every((profile) => targetProfiles.includes(profile));
  return sameDatabase && isSameName(one.name, other.name);
}
function isSameName(one, other) {
  return one.length === other?.length && one.every((part, index) => part === other[index]);
}
function nextDataKeys(old, { before, after }, targetProfiles, issue) {
  const mapped = before.map(
    (table, index) => ({ ...whereabouts(table), dataKey: Number(old?.dataKeys[index]), key: table.key, table })
  );
  const former = old?.formerTables ?? [];
  const unclaimed = /* @__PURE__ */ new Set([...mapped, ...former]);
  const dataKeys = /* @__PURE__ */ new Map();
  const claim = (known, fits) => {
    const candidates = after.filter((table) => !dataKeys.has(table)).flatMap(
      (table) => known.filter((earlier) => unclaimed.has(earlier) && fits(earlier, table)).map((earlier) => ({ table, earlier, score: likeness(earlier.table, table) }))
    );
    for (const { table, earlier } of candidates.sort((one, other) => other.score - one.score)) {
      if (!dataKeys.has(table) && unclaimed.delete(earlier)) dataKeys.set(table, earlier.dataKey);
    }
    return candidates.length > 0;
  };
  const isItself = (earlier, table) => isSameTable(earlier, table, targetProfiles);
  const isRenamed = (earlier, table) => isSameName(earlier.name, table.renamedFrom) && !mapped.some((own) => unclaimed.has(own) && isItself(own, table));
  while (claim(mapped, isRenamed)) ;
  claim(mapped, isItself);
  claim(former, isRenamed);
  claim(former, isItself);
  return {
    dataKeys: after.map((table) => dataKeys.get(table) ?? issue()),
    formerTables: [...unclaimed].map(({ table: _, ...earlier }) => earlier)
  };
}
function whereabouts({ name, connection }) {
  return { name, connection };
}
function likeness(earlier, table) {
  if (!earlier) return 0;
  return 2 * overlap(mappedBy(earlier), mappedBy(table)) + overlap(settings(earlier), settings(table));
}
function mappedBy({ attributes, links }) {
  return [
    ...attributes.flatMap(({ values }) => values.map(({ column }) => column)),
    ...links.map((link) => link.relationship)
  ];
}
function settings({ attributes, links, renamedFrom: _, ...table }) {
  return [...Object.entries(table).filter(([, value]) => value !== void 0), ...attributes, ...links].map(
    canonicalJson
  );
}
function overlap(one, other) {
  const all = /* @__PURE__ */ new Set([...one, ...other]);
  return all.size === 0 ? 0 : (new Set(one).size + new Set(other).size - all.size) / all.size;
}

export {
  modelOf,
  lookup,
  commentOf,
  isSameName,
  nextDataKeys
};
