import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  checkSources
} from "./chunk-3GRKJ4RW.js";
import "./chunk-RH4WNE2E.js";
import "./chunk-7MZT5RGM.js";
import "./chunk-EBJDJX2L.js";
import "./chunk-KT4TRSCB.js";
import "./chunk-OXXICZQO.js";
import "./chunk-CG5OHJHY.js";
import "./chunk-J7MBPBO7.js";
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
