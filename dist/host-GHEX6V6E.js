import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  gitHubHost
} from "./chunk-JE7SCBIL.js";
import "./chunk-ZF5GTRUL.js";
import "./chunk-QU3ACWPO.js";
import "./chunk-N65RXBZ3.js";
import "./chunk-3PJXJNPV.js";
import "./chunk-2PSMS65G.js";
import "./chunk-NJ2PKMUK.js";
import "./chunk-6YA5N7IB.js";
import "./chunk-SMATHPIH.js";
import "./chunk-KQ7IU67P.js";
import "./chunk-47TLNAKS.js";
import "./chunk-KZ5VIBYK.js";
import "./chunk-AUAKGQKR.js";
import "./chunk-DAJUOQQU.js";
import "./chunk-ZZRH4FSP.js";
export {
  gitHubHost
};
