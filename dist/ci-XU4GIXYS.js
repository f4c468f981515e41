import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  ci
} from "./chunk-66IEME6Q.js";
import "./chunk-MYAY34JC.js";
import "./chunk-H4YZN7V6.js";
import "./chunk-UMOS3HWZ.js";
import "./chunk-E4VMUQO6.js";
import "./chunk-JUVQ6BCM.js";
import "./chunk-BYPBYXMY.js";
import "./chunk-Y4JM7E67.js";
import "./chunk-EWS5QWWU.js";
import "./chunk-CESOE6NC.js";
import "./chunk-DQ4VYB2V.js";
import "./chunk-XMZGDESR.js";
import "./chunk-3WPPUL2M.js";
export {
  ci
};
