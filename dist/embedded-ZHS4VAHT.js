import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  openEmbedded
} from "./chunk-XMNBHBVY.js";
import "./chunk-OQGTR6RR.js";
import "./chunk-WNYGANXQ.js";
import "./chunk-AUAKGQKR.js";
import "./chunk-DAJUOQQU.js";
import "./chunk-ZZRH4FSP.js";
export {
  openEmbedded
};
