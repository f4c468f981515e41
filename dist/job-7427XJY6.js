import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  plainJob,
  statedEvent,
  variableName
} from "./chunk-SKDOSP7M.js";
import "./chunk-2KDM7BHB.js";
import "./chunk-LVT4ESVH.js";
import "./chunk-TFE2QZ4I.js";
import "./chunk-BVZ6PN4P.js";
import "./chunk-AUAKGQKR.js";
import "./chunk-DAJUOQQU.js";
import "./chunk-ZZRH4FSP.js";
export {
  plainJob,
  statedEvent,
  variableName
};
