import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  upgraded
} from "./chunk-W6PDKQXR.js";
import {
  columnsByObject
} from "./chunk-5EJUUIWK.js";
import {
  nextBlueprint
} from "./chunk-ZEZRKMZK.js";
import "./chunk-UG6EV63K.js";
import "./chunk-6E7GQPKU.js";
import "./chunk-UWHLIXJA.js";
import "./chunk-CG5OHJHY.js";
import "./chunk-J7MBPBO7.js";
import "./chunk-6I7CVRPZ.js";
import "./chunk-M4AH3HLL.js";
import "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/workspace/view-columns.ts
init_define_navigator();

// src/workspace/view-columns.ts
init_define_navigator();
function viewColumnsOf(definition, locked) {
  return columnsByObject(nextBlueprint(upgraded(locked), definition));
}
export {
  viewColumnsOf
};
