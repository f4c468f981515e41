import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  columnsByObject
} from "./chunk-KIZX4AJF.js";
import {
  nextBlueprint,
  upgraded
} from "./chunk-RRCLDH3B.js";
import "./chunk-DK35FHQM.js";
import "./chunk-ARHFIPVR.js";
import "./chunk-VHDHCZLO.js";
import "./chunk-5JKKG3DM.js";
import "./chunk-234LQMV3.js";
import "./chunk-VMAVSMBM.js";
import "./chunk-EWKSDQXK.js";
import "./chunk-7YXSBGJU.js";
import "./chunk-KLNVWTTK.js";
import "./chunk-ZPWLHA7U.js";
import "./chunk-GMFKNMFL.js";
import "./chunk-NOATPKVF.js";
import "./chunk-DQ4VYB2V.js";
import "./chunk-XMZGDESR.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/workspace/view-columns.ts
init_define_navigator();
function viewColumnsOf(definition, locked) {
  return columnsByObject(nextBlueprint(upgraded(locked), definition));
}
export {
  viewColumnsOf
};
