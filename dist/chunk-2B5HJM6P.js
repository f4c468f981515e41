import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  entityNames,
  linkHistoryNames,
  linkRecordNames,
  relationshipNames
} from "./chunk-ZPWLHA7U.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/language/marts.ts
init_define_navigator();
function readableNames(model) {
  const histories = linkHistoryNames(model);
  const showing = (entities, ...names) => names.map((name) => [name, entities]);
  return new Map([
    ...model.entities.flatMap(({ id }) => {
      const names = entityNames(id);
      const targets = model.relationships.filter(({ source }) => source === id).map(({ target }) => target);
      return [
        ...showing([id], names.view, names.historyView, names.descView, names.timelineView, names.asOfFunction),
        ...showing([id], names.desc, names.focal, names.idfr),
        ...showing([id, ...targets], names.withRelView, names.withRelFunction)
      ];
    }),
    ...model.relationships.flatMap(({ id, source, target }) => {
      const { table, view } = linkRecordNames(source, target);
      return showing([source], ...Object.values(relationshipNames(id)), histories.get(id), table, view);
    })
  ]);
}
function martsInOrder({ marts = [] }) {
  const byId = marts.toSorted((one, other) => one.id < other.id ? -1 : 1);
  return inReadingOrder(byId, (mart) => byId.filter(({ id }) => mart.reads.marts.includes(id)));
}
function inReadingOrder(items, readBy) {
  const [seen, ordered] = [/* @__PURE__ */ new Set(), []];
  function visit(item) {
    if (seen.has(item)) return;
    seen.add(item);
    readBy(item).forEach(visit);
    ordered.push(item);
  }
  items.forEach(visit);
  return ordered;
}
function withReaders(definition, test) {
  const ids = /* @__PURE__ */ new Set();
  return martsInOrder(definition).filter(
    (mart) => (test(mart) || mart.reads.marts.some((id) => ids.has(id))) && ids.add(mart.id)
  );
}
function withInputs({ marts = [] }, test) {
  return inReadingOrder(marts.filter(test), (mart) => marts.filter(({ id }) => mart.reads.marts.includes(id)));
}
function entitiesBehind(definition, { id }) {
  return [...new Set(withInputs(definition, (mart) => mart.id === id).flatMap(({ reads }) => reads.entities))];
}

export {
  readableNames,
  martsInOrder,
  inReadingOrder,
  withReaders,
  withInputs,
  entitiesBehind
};
