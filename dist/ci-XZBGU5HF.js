import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  ci
} from "./chunk-G3BHA4VO.js";
import "./chunk-RBFS6ZAK.js";
import "./chunk-WNTL24KL.js";
import "./chunk-2KDM7BHB.js";
import "./chunk-2ONPOCO4.js";
import "./chunk-LVT4ESVH.js";
import "./chunk-TFE2QZ4I.js";
import "./chunk-BVZ6PN4P.js";
import "./chunk-6AMGTDF6.js";
import "./chunk-AUAKGQKR.js";
import "./chunk-DAJUOQQU.js";
import "./chunk-ZZRH4FSP.js";
export {
  ci
};
