import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  inScript,
  onCitus
} from "./chunk-CXHUKSDF.js";
import "./chunk-ZPEN5N7D.js";
import "./chunk-QYHMJSAY.js";
import "./chunk-TUHBL5HX.js";
import "./chunk-56YNKV5T.js";
import "./chunk-OIGB66TB.js";
import "./chunk-6I7CVRPZ.js";
import "./chunk-M4AH3HLL.js";
import "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/postgres/cluster/session.ts
init_define_navigator();
export {
  inScript,
  onCitus
};
