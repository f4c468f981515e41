import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  NO_PROFILES,
  openFilesProfile,
  withMemoryTarget,
  withTarget
} from "./chunk-ULINHOYR.js";
import "./chunk-NETY57TO.js";
import "./chunk-QH35ISIB.js";
import "./chunk-XHEG2HIM.js";
import "./chunk-JUVQ6BCM.js";
import "./chunk-KLNVWTTK.js";
import "./chunk-ZPWLHA7U.js";
import "./chunk-GMFKNMFL.js";
import "./chunk-EWS5QWWU.js";
import "./chunk-NOATPKVF.js";
import "./chunk-7SDQZU44.js";
import "./chunk-NQY3DM7B.js";
import "./chunk-CESOE6NC.js";
import "./chunk-DQ4VYB2V.js";
import "./chunk-XMZGDESR.js";
import "./chunk-3WPPUL2M.js";
export {
  NO_PROFILES,
  openFilesProfile,
  withMemoryTarget,
  withTarget
};
