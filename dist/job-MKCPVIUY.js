import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  plainJob,
  statedEvent,
  variableName
} from "./chunk-N6LEMC5L.js";
import "./chunk-2KDM7BHB.js";
import "./chunk-LVT4ESVH.js";
import "./chunk-47TLNAKS.js";
import "./chunk-KZ5VIBYK.js";
import "./chunk-AUAKGQKR.js";
import "./chunk-DAJUOQQU.js";
import "./chunk-ZZRH4FSP.js";
export {
  plainJob,
  statedEvent,
  variableName
};
