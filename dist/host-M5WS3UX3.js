import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  gitHubHost
} from "./chunk-YB7EXDLN.js";
import "./chunk-OXG5K6XP.js";
import "./chunk-QAAD4ZUY.js";
import "./chunk-BPGWRPVY.js";
import "./chunk-WXLXVN4Q.js";
import "./chunk-2SVXYZ4X.js";
import "./chunk-G473YTXQ.js";
import "./chunk-DTMXESC4.js";
import "./chunk-LKHZIDR6.js";
import "./chunk-CHG62JOG.js";
import "./chunk-23AZP4U3.js";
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

// lazy:src/hosts/github/host.ts
init_define_navigator();
export {
  gitHubHost
};
