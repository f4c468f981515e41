import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  identifier
} from "./chunk-KZ5VIBYK.js";
import {
  sql
} from "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/warehouse/layout.ts
init_define_navigator();
function live(items) {
  return items.filter((item) => !item.removed);
}
function liveById(items, id) {
  const item = items.find((candidate) => candidate.id === id && !candidate.removed);
  if (!item) throw new Error(`The layout has no '${id}'`);
  return item;
}
function outgoingOf({ relationships }, entity) {
  return relationships.filter(({ source }) => source === entity.id);
}
function observedSlotsOf(layout, entity) {
  return [...entity.columns, ...outgoingOf(layout, entity)].map(({ slot }) => slot);
}
var METADATA_FORMAT = 1;

// src/diagnostics/collections.ts
init_define_navigator();
function indexBy(items, keyOf) {
  return new Map(items.map((item) => [keyOf(item), item]));
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

// src/warehouse/slots.ts
init_define_navigator();
var STORAGE = {
  STRING: { kind: "text", descColumn: "val_str" },
  NUMBER: { kind: "number", descColumn: "val_num" },
  UNIT: { kind: "text", descColumn: "uom" },
  START_TIMESTAMP: { kind: "time", descColumn: "sta_tmstp" },
  END_TIMESTAMP: { kind: "time", descColumn: "end_tmstp" }
};
function storageOf(type) {
  return STORAGE[type];
}
function nextSlot(kind, taken) {
  const numbers = taken.filter((slot) => kindOf(slot) === kind).map((slot) => Number(slot.slice(kind.length + 1)));
  return `${kind}_${Math.max(0, ...numbers) + 1}`;
}
function kindOf(slot) {
  return slot.slice(0, slot.indexOf("_"));
}
function sqlTypeOf(kind) {
  switch (kind) {
    case "text":
      return sql`text`;
    case "number":
      return sql`numeric`;
    case "time":
      return sql`timestamp`;
    case "targets":
      return sql`text[]`;
  }
}
function slotDefinition(slot) {
  return sql`${identifier(slot)} ${sqlTypeOf(kindOf(slot))}`;
}

// src/sql/iso-time.ts
init_define_navigator();
function isoTime(text) {
  const isoOnly = sql`regexp_replace(${text} COLLATE "C", '^(?!\s*(\d{4}-?\d\d-?\d\d|-?infinity))', 'not ISO 8601: ')`;
  return sql`${isoOnly}::timestamptz::timestamp`;
}

export {
  indexBy,
  groupBy,
  live,
  liveById,
  outgoingOf,
  observedSlotsOf,
  METADATA_FORMAT,
  isoTime,
  storageOf,
  nextSlot,
  kindOf,
  sqlTypeOf,
  slotDefinition
};
