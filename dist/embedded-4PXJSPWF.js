import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  openEmbedded
} from "./chunk-JNWRIGAV.js";
import "./chunk-EKO4WBYL.js";
import "./chunk-6AMGTDF6.js";
import "./chunk-AUAKGQKR.js";
import "./chunk-DAJUOQQU.js";
import "./chunk-ZZRH4FSP.js";
export {
  openEmbedded
};
