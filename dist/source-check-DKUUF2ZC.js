import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  checkSources
} from "./chunk-BEO4UIX4.js";
import "./chunk-LPEMTZVW.js";
import "./chunk-52GCPOAK.js";
import "./chunk-RIWFWN4R.js";
import "./chunk-J7V2VBMP.js";
import "./chunk-7PMGBFTZ.js";
import "./chunk-56YNKV5T.js";
import "./chunk-OIGB66TB.js";
import "./chunk-6I7CVRPZ.js";
import "./chunk-M4AH3HLL.js";
import "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/postgres/source-check.ts
init_define_navigator();
export {
  checkSources
};
