import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  openEmbedded
} from "./chunk-W52TR46T.js";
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

// lazy:src/postgres/embedded.ts
init_define_navigator();
export {
  openEmbedded
};
