import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/language/definition.ts
init_define_navigator();
var MAX_COLUMNS = 300;
var COLUMN_TYPES = [
  "STRING",
  "NUMBER",
  "UNIT",
  "START_TIMESTAMP",
  "END_TIMESTAMP",
  "BOOLEAN",
  "DATE"
];
function storedAs(type) {
  if (type === "BOOLEAN") return "STRING";
  return type === "DATE" ? "START_TIMESTAMP" : type;
}

export {
  MAX_COLUMNS,
  COLUMN_TYPES,
  storedAs
};
