import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  checkSources
} from "./chunk-6P3YKSHY.js";
import "./chunk-22CQYFTD.js";
import "./chunk-QQNX322P.js";
import "./chunk-5L3WUOTR.js";
import "./chunk-H27PE553.js";
import "./chunk-IBAXHUH6.js";
import "./chunk-3LYPFI5W.js";
import "./chunk-QZ26JPQQ.js";
import "./chunk-VDVQGK65.js";
import "./chunk-2EREBL7W.js";
import "./chunk-UEHZUV52.js";
import "./chunk-NQ7KBZWV.js";
import "./chunk-KZ5VIBYK.js";
import "./chunk-6AMGTDF6.js";
import "./chunk-AUAKGQKR.js";
import "./chunk-DAJUOQQU.js";
import "./chunk-ZZRH4FSP.js";
export {
  checkSources
};
