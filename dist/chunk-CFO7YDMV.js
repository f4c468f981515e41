import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/load/plan/state.ts
init_define_navigator();
var NEVER_LOADED = {
  tables: {},
  tieOrder: [],
  derivation: {},
  pairSources: [],
  keepsFocal: false
};
function tableStateOf(state, dataKey) {
  return state.tables[dataKey] ?? {};
}
function ownFeedsOf(state, dataKey) {
  return [dataKey, ...tableStateOf(state, dataKey).laterFeeds ?? []];
}
function withTableState(state, dataKey, changes) {
  return { ...state, tables: { ...state.tables, [dataKey]: { ...state.tables[dataKey], ...changes } } };
}
function isVoid({ voidShapes = [], mends = {} }, shape) {
  return voidShapes.includes(shape) || Object.values(mends).some(({ emptied }) => emptied?.includes(shape));
}

export {
  NEVER_LOADED,
  tableStateOf,
  ownFeedsOf,
  withTableState,
  isVoid
};
