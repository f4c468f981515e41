import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  lookup,
  modelOf,
  nextDataKeys
} from "./chunk-TEPGVHW2.js";
import {
  hasFormat3Objects,
  kindOf,
  live,
  nextSlot,
  relationshipsToMany,
  storageOf
} from "./chunk-VFSKRRV7.js";
import {
  storedAs
} from "./chunk-TJZMHQJK.js";
import {
  groupBy,
  indexBy
} from "./chunk-6I7CVRPZ.js";
import {
  blueprintOf,
  entityNames,
  partsOf,
  shorten
} from "./chunk-M4AH3HLL.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/migrations/layout/next-blueprint.ts
init_define_navigator();

// src/migrations/layout/next-columns.ts
init_define_navigator();

// src/migrations/layout/succession.ts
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

// src/migrations/layout/next-columns.ts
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
    const rival = (other) => !other.removed && other.typeKey === column.typeKey && storedAs(other.type) === storedAs(column.type);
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

// src/migrations/layout/row-deleted.ts
init_define_navigator();
function nextRowDeletedAt(old, columns) {
  if (!old || old.removed) return live(columns).length;
  if (old.rowDeletedAt === void 0) return void 0;
  const shown = new Set(live(columns).map(({ key }) => key));
  return live(old.columns).slice(0, old.rowDeletedAt).filter(({ key }) => shown.has(key)).length;
}

// src/migrations/layout/with-rel-names.ts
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

// src/migrations/layout/next-blueprint.ts
function nextBlueprint(previous, definition) {
  let lastKey = previous?.layout.lastKey ?? 0;
  const issue = () => ++lastKey;
  const targetProfiles = [.../* @__PURE__ */ new Set([...previous?.layout.targetProfiles ?? [], definition.connection])];
  const entities = nextEntities(previous, definition, targetProfiles, issue);
  const relationships = nextRelationships(previous?.layout, entities, definition, issue);
  const layout = { entities, relationships, targetProfiles, lastKey };
  const before = indexBy(modelOf(previous).entities, ({ key }) => key);
  const after = indexBy(modelOf({ definition, layout }).entities, ({ key }) => key);
  const named = entities.map((entity) => {
    const shown = after.get(entity.key);
    return { ...entity, withRel: shown ? nextWithRel(before.get(entity.key), shown) : [] };
  });
  return blueprintOf(partsOf({ definition, layout: { ...layout, entities: named } }));
}
function nextEntities(previous, definition, targetProfiles, issue) {
  const olds = previous?.layout.entities ?? [];
  const defined = indexBy(previous?.definition.entities ?? [], ({ id }) => id);
  const tablesOf = (old) => (old && defined.get(old.id)?.tables) ?? [];
  const found = predecessors(olds, definition.entities);
  const entities = succeed(olds, definition.entities, found, (entity, old) => {
    const key = old?.key ?? issue();
    const stored = nextColumns(old, entity, issue);
    return {
      id: entity.id,
      key,
      ...stored,
      ...nextDataKeys(old, { before: tablesOf(old), after: entity.tables }, targetProfiles, issue),
      withRel: [],
      purged: old?.purged,
      mends: old?.mends,
      keepsEnds: old?.keepsEnds ?? (entity.tables.some(statesEnds) || void 0),
      rowDeletedAt: nextRowDeletedAt(old, stored.columns)
    };
  });
  return entities.map(
    (entity) => entity.removed ? { ...entity, ...nextDataKeys(entity, { before: tablesOf(entity), after: [] }, targetProfiles, issue) } : entity
  );
}
function statesEnds({ validTo, deletedWhen, historyOf }) {
  return Boolean(validTo ?? deletedWhen ?? historyOf);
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
  const [liveEntity, toMany] = [lookup(live(entities), ({ id }) => id), relationshipsToMany(definition)];
  const relationships = succeed(olds, news, predecessors(olds, news), ({ id, source, target }, old) => {
    const taken = slots.get(source) ?? [];
    const slot = old?.slot ?? nextSlot("targets", taken);
    slots.set(source, [...taken, slot]);
    const mayKeep = old ? old.keepsOnlyTarget : hasFormat3Objects(liveEntity(source));
    const keepsOnlyTarget = mayKeep && !toMany.has(id.replaceAll(" ", "_")) || void 0;
    return { id, typeKey: old?.typeKey ?? issue(), source, target, slot, keepsOnlyTarget };
  });
  return relationships.map((link) => ({ ...link, id: link.id.replaceAll(" ", "_") }));
}
function relationshipName({ id, source, target }) {
  return id.slice(source.length + 1, -target.length - 1);
}

export {
  withoutEmptyContexts,
  nextBlueprint,
  relationshipName
};
