import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  openEmbedded
} from "./chunk-YUMQQ5KC.js";
import "./chunk-BUK7G7XC.js";
import "./chunk-CBON6ZAQ.js";
import "./chunk-EWS5QWWU.js";
import "./chunk-HHELJW5K.js";
import "./chunk-3WPPUL2M.js";
export {
  openEmbedded
};
