import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  NO_PROFILES,
  withMemoryTarget,
  withTarget
} from "./chunk-TVAXE4ST.js";
import "./chunk-4VCGGD5Z.js";
import "./chunk-EKO4WBYL.js";
import "./chunk-UEHZUV52.js";
import "./chunk-NQ7KBZWV.js";
import "./chunk-KZ5VIBYK.js";
import "./chunk-6AMGTDF6.js";
import "./chunk-AUAKGQKR.js";
import "./chunk-DAJUOQQU.js";
import "./chunk-ZZRH4FSP.js";
export {
  NO_PROFILES,
  withMemoryTarget,
  withTarget
};
