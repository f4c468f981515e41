import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  ci
} from "./chunk-XYTCSW3C.js";
import "./chunk-PJ5ZPOZT.js";
import "./chunk-XBE5EH42.js";
import "./chunk-2KDM7BHB.js";
import "./chunk-2ONPOCO4.js";
import "./chunk-LVT4ESVH.js";
import "./chunk-47TLNAKS.js";
import "./chunk-KZ5VIBYK.js";
import "./chunk-6AMGTDF6.js";
import "./chunk-AUAKGQKR.js";
import "./chunk-DAJUOQQU.js";
import "./chunk-ZZRH4FSP.js";
export {
  ci
};
