import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  ci
} from "./chunk-2NU7F2V6.js";
import "./chunk-EX5NOUQQ.js";
import "./chunk-VRUSXQFS.js";
import "./chunk-IDFQCQQ7.js";
import "./chunk-DTXYDAAO.js";
import "./chunk-Y4JM7E67.js";
import "./chunk-23AZP4U3.js";
import "./chunk-BKXOCDR3.js";
import "./chunk-YZE5JUH5.js";
import "./chunk-CG5OHJHY.js";
import "./chunk-OIGB66TB.js";
import "./chunk-6I7CVRPZ.js";
import "./chunk-M4AH3HLL.js";
import "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/commands/ci/ci.ts
init_define_navigator();
export {
  ci
};
