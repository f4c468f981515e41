import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/language/files.ts
init_define_navigator();
import { posix } from "node:path";
var MAX_FILE_BYTES = 10 * 1024 * 1024;
function pathOf(entry) {
  return posix.normalize(entry.text.replaceAll("\\", "/"));
}

export {
  MAX_FILE_BYTES,
  pathOf
};
