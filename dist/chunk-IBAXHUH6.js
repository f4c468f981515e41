import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  groupBy,
  indexBy,
  kindOf,
  live,
  nextSlot,
  storageOf
} from "./chunk-3LYPFI5W.js";
import {
  blueprintOf,
  canonicalJson,
  partsOf
} from "./chunk-VDVQGK65.js";
import {
  entityNames,
  shorten
} from "./chunk-UEHZUV52.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/migrations/next-blueprint.ts
init_define_navigator();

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

// src/migrations/data-keys.ts
init_define_navigator();
function nextDataKeys(old, oldTables, tables, issue) {
  const known = [
    ...oldTables.map((table, index) => ({
      dataKey: Number(old?.dataKeys[index]),
      name: table.name,
      key: table.key,
      table
    })),
    ...old?.formerTables ?? []
  ];
  const pairs = tables.flatMap(
    (table, index) => known.map((earlier) => ({ index, earlier, score: likeness(earlier, table) }))
  );
  const dataKeys = /* @__PURE__ */ new Map();
  const unmatched = new Set(known);
  for (const { index, earlier, score } of pairs.sort((one, other) => other.score - one.score)) {
    if (score > 0 && !dataKeys.has(index) && unmatched.delete(earlier)) dataKeys.set(index, earlier.dataKey);
  }
  return {
    dataKeys: tables.map((_, index) => dataKeys.get(index) ?? issue()),
    formerTables: [...unmatched].map(({ dataKey, name, key }) => ({ dataKey, name, key }))
  };
}
function likeness(earlier, table) {
  const sameName = canonicalJson(earlier.name) === canonicalJson(table.name);
  if (!earlier.table) return sameName ? 1 : 0;
  const shared = overlap(mapped(earlier.table), mapped(table));
  if (!sameName && shared === 0) return 0;
  return (sameName ? 2 : 0) + 0.6 * shared + 0.3 * overlap(settings(earlier.table), settings(table));
}
function mapped({ attributes, links }) {
  return [
    ...attributes.flatMap(({ values }) => values.map(({ column }) => column)),
    ...links.map((link) => link.relationship)
  ];
}
function settings({ attributes, links, ...table }) {
  return [...Object.entries(table).filter(([, value]) => value !== void 0), ...attributes, ...links].map(
    canonicalJson
  );
}
function overlap(one, other) {
  const all = /* @__PURE__ */ new Set([...one, ...other]);
  return all.size === 0 ? 0 : (new Set(one).size + new Set(other).size - all.size) / all.size;
}

// src/migrations/next-columns.ts
init_define_navigator();

// src/migrations/succession.ts
init_define_navigator();
function predecessors(olds, news, canReturn = () => true) {
  const unclaimed = new Map(olds.filter((old) => !old.removed).map((old) => [old.id, old]));
  const found = /* @__PURE__ */ new Map();
  const claim = (current, id) => {
    const old = id === void 0 || found.has(current) ? void 0 : unclaimed.get(id);
    if (old) found.set(current, old);
    return old !== void 0 && unclaimed.delete(old.id);
  };
  const renamed = news.filter(({ renamedFrom }) => renamedFrom !== void 0);
  const rename = (current) => !unclaimed.has(current.id) && claim(current, current.renamedFrom);
  while (renamed.filter(rename).length > 0) ;
  for (const current of news) claim(current, current.id);
  const removed = groupBy(
    olds.filter((old) => old.removed),
    ({ id }) => id
  );
  const returned = /* @__PURE__ */ new Set();
  for (const current of news.filter((current2) => !found.has(current2))) {
    const candidates = [current.renamedFrom, current.id].flatMap((id) => removed.get(id ?? "") ?? []);
    const old = candidates.findLast((old2) => !returned.has(old2) && canReturn(old2, current));
    if (!old) continue;
    returned.add(old);
    found.set(current, old);
  }
  return found;
}
function succeed(olds, news, found, continued) {
  const successors = new Map([...found].map(([current, old]) => [old, current]));
  const staying = olds.flatMap((old) => {
    const current = successors.get(old);
    if (current === void 0) return [{ ...old, removed: true }];
    return old.removed ? [] : [continued(current, old)];
  });
  const arriving = news.filter((current) => found.get(current)?.removed || !found.has(current));
  return [...staying, ...arriving.map((current) => continued(current, found.get(current)))];
}

// src/migrations/next-columns.ts
function nextColumns(old, entity, issue) {
  const { contexts: oldContexts = [], columns: oldColumns = [] } = old ?? {};
  const members = entity.attributes.flatMap(
    (attribute) => attribute.columns.map((column) => ({ ...column, attribute }))
  );
  const oldColumn = predecessors(oldColumns, members, (old2, member) => old2.type === member.type);
  const oldContext = predecessors(
    oldContexts,
    entity.attributes,
    (old2, attribute) => members.some((member) => member.attribute === attribute && oldColumn.get(member)?.typeKey === old2.typeKey)
  );
  const contexts = succeed(oldContexts, entity.attributes, oldContext, ({ id }, old2) => ({
    id,
    typeKey: old2?.typeKey ?? issue()
  }));
  const context = lookup(live(contexts), ({ id }) => id);
  const slots = oldColumns.map(({ slot }) => slot);
  const continued = succeed(oldColumns, members, oldColumn, ({ id, type, attribute }, old2) => {
    const { kind } = storageOf(type);
    const slot = old2 && kindOf(old2.slot) === kind ? old2.slot : nextSlot(kind, slots);
    slots.push(slot);
    return { id, key: old2?.key ?? issue(), typeKey: context(attribute.id).typeKey, type, slot };
  });
  const columns = continued.map((column) => {
    const rival = (other) => !other.removed && other.typeKey === column.typeKey && other.type === column.type;
    if (!column.removed || !continued.some(rival)) return column;
    const typeKey = issue();
    contexts.push({ id: column.id, typeKey, removed: true });
    return { ...column, typeKey };
  });
  return withoutEmptyContexts({ contexts, columns });
}
function withoutEmptyContexts({ contexts, columns }) {
  const used = new Set(columns.map(({ typeKey }) => typeKey));
  return { contexts: contexts.filter(({ typeKey }) => used.has(typeKey)), columns };
}

// src/migrations/with-rel-names.ts
init_define_navigator();
function nextWithRel(old, entity) {
  const wanted = indexBy(wantedColumns(entity), identityOf);
  const wantedBefore = indexBy(old ? wantedColumns(old) : [], identityOf);
  const staying = (old?.withRel ?? []).filter((column) => wanted.has(identityOf(column)));
  const kept = indexBy(
    staying.filter((column) => wanted.get(identityOf(column))?.name === wantedBefore.get(identityOf(column))?.name),
    identityOf
  );
  const { keyColumn } = entityNames(entity.id);
  for (const [identity, { name }] of kept) if (name === keyColumn) kept.delete(identity);
  const taken = /* @__PURE__ */ new Set([keyColumn, ...[...kept.values()].map(({ name }) => name)]);
  const order = /* @__PURE__ */ new Set([...staying.map(identityOf), ...wanted.keys()]);
  return [...order].flatMap((identity) => {
    const found = wanted.get(identity);
    if (!found) return [];
    const { prefix, ...column } = found;
    const name = kept.get(identity)?.name ?? freeName(column.name, prefix, taken);
    taken.add(name);
    return [{ ...column, name }];
  });
}
function wantedColumns(entity) {
  return [
    ...entity.shown.map(({ id, key }) => ({ name: id, column: key, prefix: entity.id })),
    ...entity.outgoing.flatMap(({ typeKey: relationship, defined: { name: prefix }, to }) => [
      { name: entityNames(to.id).keyColumn, relationship, prefix },
      ...to.shown.map(({ id, key }) => ({ name: id, column: key, relationship, prefix }))
    ])
  ];
}
function freeName(name, prefix, taken) {
  const prefixed = `${prefix.toLowerCase()}_${name}`;
  let free = shorten(name);
  for (let n = 1; taken.has(free); n++) free = shorten(n === 1 ? prefixed : `${prefixed}_${n}`);
  return free;
}
function identityOf({ relationship, column }) {
  return `${relationship} ${column}`;
}

// src/migrations/next-blueprint.ts
function nextBlueprint(previous, definition) {
  let lastKey = previous?.layout.lastKey ?? 0;
  const issue = () => ++lastKey;
  const entities = nextEntities(previous, definition, issue);
  const relationships = nextRelationships(previous?.layout, entities, definition, issue);
  const targetProfiles = [.../* @__PURE__ */ new Set([...previous?.layout.targetProfiles ?? [], definition.connection])];
  const layout = { entities, relationships, targetProfiles, lastKey };
  const before = indexBy(modelOf(previous).entities, ({ key }) => key);
  const after = indexBy(modelOf({ definition, layout }).entities, ({ key }) => key);
  const named = entities.map((entity) => {
    const shown = after.get(entity.key);
    return { ...entity, withRel: shown ? nextWithRel(before.get(entity.key), shown) : [] };
  });
  return blueprintOf(partsOf({ definition, layout: { ...layout, entities: named } }));
}
function nextEntities(previous, definition, issue) {
  const olds = previous?.layout.entities ?? [];
  const defined = indexBy(previous?.definition.entities ?? [], ({ id }) => id);
  const tablesOf = (old) => (old && defined.get(old.id)?.tables) ?? [];
  const found = predecessors(olds, definition.entities);
  const entities = succeed(
    olds,
    definition.entities,
    found,
    (entity, old) => ({
      id: entity.id,
      key: old?.key ?? issue(),
      ...nextColumns(old, entity, issue),
      ...nextDataKeys(old, tablesOf(old), entity.tables, issue),
      withRel: [],
      purged: old?.purged
    })
  );
  return entities.map(
    (entity) => entity.removed ? { ...entity, ...nextDataKeys(entity, tablesOf(entity), [], issue) } : entity
  );
}
function nextRelationships(previous, entities, definition, issue) {
  const oldEntity = lookup(previous?.entities ?? [], ({ id }) => id);
  const entity = lookup(entities, ({ key }) => key);
  const followed = (id) => entity(oldEntity(id).key).id;
  const olds = (previous?.relationships ?? []).map((old) => {
    const [source, target] = [followed(old.source), followed(old.target)];
    return { ...old, source, target, id: [source, relationshipName(old), target].join(" ") };
  });
  const news = definition.relationships.map(({ source, name, target, renamedFrom }) => ({
    source,
    target,
    id: [source, name, target].join(" "),
    renamedFrom: renamedFrom && [source, renamedFrom, target].join(" ")
  }));
  const slots = new Map(
    [...groupBy(olds, ({ source }) => source)].map(([id, links]) => [id, links.map(({ slot }) => slot)])
  );
  const relationships = succeed(olds, news, predecessors(olds, news), ({ id, source, target }, old) => {
    const taken = slots.get(source) ?? [];
    const slot = old?.slot ?? nextSlot("targets", taken);
    slots.set(source, [...taken, slot]);
    return { id, typeKey: old?.typeKey ?? issue(), source, target, slot };
  });
  return relationships.map((link) => ({ ...link, id: link.id.replaceAll(" ", "_") }));
}
function relationshipName({ id, source, target }) {
  return id.slice(source.length + 1, -target.length - 1);
}

export {
  modelOf,
  lookup,
  commentOf,
  withoutEmptyContexts,
  nextBlueprint,
  relationshipName
};
