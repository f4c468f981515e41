import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/language/files.ts
init_define_navigator();
var MAX_FILE_BYTES = 10 * 1024 * 1024;

export {
  MAX_FILE_BYTES
};
