import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  NO_PROFILES,
  openFilesProfile,
  withMemoryTarget,
  withTarget
} from "./chunk-3CGS4S6F.js";
import "./chunk-SIUYRLUO.js";
import "./chunk-QH35ISIB.js";
import "./chunk-BUK7G7XC.js";
import "./chunk-CBON6ZAQ.js";
import "./chunk-ITBSXMLE.js";
import "./chunk-ZPWLHA7U.js";
import "./chunk-K4MNPNS7.js";
import "./chunk-EWS5QWWU.js";
import "./chunk-NOATPKVF.js";
import "./chunk-S4YEEEPY.js";
import "./chunk-NQY3DM7B.js";
import "./chunk-EMP4F2UK.js";
import "./chunk-QDFMJF5P.js";
import "./chunk-HHELJW5K.js";
import "./chunk-3WPPUL2M.js";
export {
  NO_PROFILES,
  openFilesProfile,
  withMemoryTarget,
  withTarget
};
