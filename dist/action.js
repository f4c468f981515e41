import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  ci
} from "./chunk-W7DC2R7O.js";
import {
  gitHubHost
} from "./chunk-YB7EXDLN.js";
import "./chunk-OXG5K6XP.js";
import {
  gitHubApi
} from "./chunk-6JBF44ZE.js";
import "./chunk-QAAD4ZUY.js";
import "./chunk-BPGWRPVY.js";
import "./chunk-WXLXVN4Q.js";
import "./chunk-2SVXYZ4X.js";
import "./chunk-G473YTXQ.js";
import "./chunk-DTMXESC4.js";
import "./chunk-LZCER6MA.js";
import "./chunk-VRUSXQFS.js";
import "./chunk-IDFQCQQ7.js";
import "./chunk-5VH7QEIQ.js";
import "./chunk-LKHZIDR6.js";
import "./chunk-CHG62JOG.js";
import "./chunk-Y4JM7E67.js";
import "./chunk-23AZP4U3.js";
import "./chunk-J7MBPBO7.js";
import "./chunk-6I7CVRPZ.js";
import "./chunk-M4AH3HLL.js";
import "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/action/main.ts
init_define_navigator();
var input = (name) => process.env[`INPUT_${name.toUpperCase()}`];
if (!await ci(gitHubHost(gitHubApi(input("github-token")?.trim() ?? "")), input)) process.exitCode = 1;
