import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/commands/data/run-range.ts
init_define_navigator();
var RUN_RANGE = "a run's number, such as 41, or the first and the last, such as 41..43";
function parseRunRange(text) {
  const [, first, last] = /^\s*0*(\d+)\s*(?:\.\.\s*0*(\d+)\s*)?$/.exec(text) ?? [];
  return first === void 0 ? void 0 : { first, last: last ?? first };
}

export {
  RUN_RANGE,
  parseRunRange
};
