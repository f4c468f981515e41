import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  columnsByObject
} from "./chunk-K6AG6CUD.js";
import {
  nextBlueprint,
  upgraded
} from "./chunk-W6Y5KOPW.js";
import "./chunk-KCLPO2B7.js";
import "./chunk-6ZSTRVKF.js";
import "./chunk-S6JFMSR3.js";
import "./chunk-2B5HJM6P.js";
import "./chunk-234LQMV3.js";
import "./chunk-VMAVSMBM.js";
import "./chunk-AOZ2OTTH.js";
import "./chunk-7YXSBGJU.js";
import "./chunk-ITBSXMLE.js";
import "./chunk-ZPWLHA7U.js";
import "./chunk-K4MNPNS7.js";
import "./chunk-NOATPKVF.js";
import "./chunk-QDFMJF5P.js";
import "./chunk-HHELJW5K.js";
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
