import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  storedAs
} from "./chunk-234LQMV3.js";
import {
  script
} from "./chunk-K4MNPNS7.js";
import {
  identifier
} from "./chunk-QDFMJF5P.js";
import {
  join,
  sql
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/warehouse/layout.ts
init_define_navigator();

// src/warehouse/slots.ts
init_define_navigator();
var END_SLOT = "end_1";
var STORAGE = {
  START_TIMESTAMP: { kind: "time", descColumn: "sta_tmstp" },
  END_TIMESTAMP: { kind: "time", descColumn: "end_tmstp" },
  STRING: { kind: "text", descColumn: "val_str" },
  NUMBER: { kind: "number", descColumn: "val_num" },
  UNIT: { kind: "text", descColumn: "uom" }
};
var NARROWED = {
  // Unlike a cast, a comparison lets the planner use the slot's statistics.
  BOOLEAN: { sqlType: sql`boolean`, show: (stored) => sql`(${stored} = 'true')` },
  DATE: { sqlType: sql`date`, show: (stored) => sql`${stored}::date` }
};
var DESC_VALUE_COLUMNS = Object.values(STORAGE).map(({ descColumn }) => descColumn);
function storageOf(type) {
  return STORAGE[storedAs(type)];
}
function isNarrowed(type) {
  return type in NARROWED;
}
function shownTypeOf(type) {
  return NARROWED[type]?.sqlType ?? sqlTypeOf(storageOf(type).kind);
}
function shownValue(type, stored) {
  return NARROWED[type]?.show(stored) ?? stored;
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
    case "end":
      return sql`timestamp`;
    case "targets":
      return sql`text[]`;
  }
}
function slotDefinition(slot) {
  return sql`${identifier(slot)} ${sqlTypeOf(kindOf(slot))}`;
}
function descValueDefinitions() {
  return join(Object.values(STORAGE).map(({ kind, descColumn }) => sql`${script(descColumn)} ${sqlTypeOf(kind)}`));
}

// src/warehouse/layout.ts
function live(items) {
  return items.filter((item) => !item.removed);
}
function liveById(items, id) {
  const item = items.find((candidate) => candidate.id === id && !candidate.removed);
  if (!item) throw new Error(`The layout has no '${id}'`);
  return item;
}
function hasFormat3Objects({ rowDeletedAt }) {
  return rowDeletedAt !== void 0;
}
function outgoingOf({ relationships }, entity) {
  return relationships.filter(({ source }) => source === entity.id);
}
function observedSlotsOf(layout, entity) {
  return [...[...entity.columns, ...outgoingOf(layout, entity)].map(({ slot }) => slot), ...endSlotsOf(entity)];
}
function endSlotsOf({ keepsEnds }) {
  return keepsEnds ? [END_SLOT] : [];
}
var METADATA_FORMAT = 3;

export {
  END_SLOT,
  DESC_VALUE_COLUMNS,
  storageOf,
  isNarrowed,
  shownTypeOf,
  shownValue,
  nextSlot,
  kindOf,
  sqlTypeOf,
  slotDefinition,
  descValueDefinitions,
  live,
  liveById,
  hasFormat3Objects,
  outgoingOf,
  observedSlotsOf,
  endSlotsOf,
  METADATA_FORMAT
};
