import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  openEmbedded
} from "./chunk-X4HUPMFE.js";
import "./chunk-XHEG2HIM.js";
import "./chunk-JUVQ6BCM.js";
import "./chunk-EWS5QWWU.js";
import "./chunk-XMZGDESR.js";
import "./chunk-3WPPUL2M.js";
export {
  openEmbedded
};
