import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  checkSources
} from "./chunk-MZ2OPVM6.js";
import "./chunk-HE7CJ6P7.js";
import "./chunk-Y5GCYTNN.js";
import "./chunk-TEPGVHW2.js";
import "./chunk-VFSKRRV7.js";
import "./chunk-TJZMHQJK.js";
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
