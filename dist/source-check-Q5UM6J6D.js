import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  checkSources
} from "./chunk-UC7HF5YH.js";
import "./chunk-CWLIQ4JJ.js";
import "./chunk-KEHYUENO.js";
import "./chunk-5L3WUOTR.js";
import "./chunk-H27PE553.js";
import "./chunk-VPVQ4H2T.js";
import "./chunk-4EC5FROH.js";
import "./chunk-AIS35ENT.js";
import "./chunk-VDVQGK65.js";
import "./chunk-BQUBG335.js";
import "./chunk-R5ETUNKY.js";
import "./chunk-NQ7KBZWV.js";
import "./chunk-BVZ6PN4P.js";
import "./chunk-6AMGTDF6.js";
import "./chunk-AUAKGQKR.js";
import "./chunk-DAJUOQQU.js";
import "./chunk-ZZRH4FSP.js";
export {
  checkSources
};
