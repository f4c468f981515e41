import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  ci
} from "./chunk-XYTCSW3C.js";
import {
  gitHubHost
} from "./chunk-JE7SCBIL.js";
import {
  gitHubApi
} from "./chunk-3C7ZAOGC.js";
import "./chunk-ZF5GTRUL.js";
import "./chunk-QU3ACWPO.js";
import "./chunk-N65RXBZ3.js";
import "./chunk-3PJXJNPV.js";
import "./chunk-2PSMS65G.js";
import "./chunk-PJ5ZPOZT.js";
import "./chunk-XBE5EH42.js";
import "./chunk-NJ2PKMUK.js";
import "./chunk-2KDM7BHB.js";
import "./chunk-2ONPOCO4.js";
import "./chunk-6YA5N7IB.js";
import "./chunk-SMATHPIH.js";
import "./chunk-KQ7IU67P.js";
import "./chunk-LVT4ESVH.js";
import "./chunk-47TLNAKS.js";
import "./chunk-KZ5VIBYK.js";
import "./chunk-6AMGTDF6.js";
import "./chunk-AUAKGQKR.js";
import "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/action/main.ts
init_define_navigator();
var input = (name) => process.env[`INPUT_${name.toUpperCase()}`];
if (!await ci(gitHubHost(gitHubApi(input("github-token")?.trim() ?? "")), input)) process.exitCode = 1;
