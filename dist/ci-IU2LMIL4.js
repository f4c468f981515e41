import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  ci
} from "./chunk-D5DMY73K.js";
import "./chunk-W45WQVZM.js";
import "./chunk-UZL4EAIA.js";
import "./chunk-UMOS3HWZ.js";
import "./chunk-LQ24LTW3.js";
import "./chunk-CBON6ZAQ.js";
import "./chunk-BYPBYXMY.js";
import "./chunk-Y4JM7E67.js";
import "./chunk-EWS5QWWU.js";
import "./chunk-EMP4F2UK.js";
import "./chunk-QDFMJF5P.js";
import "./chunk-HHELJW5K.js";
import "./chunk-3WPPUL2M.js";
export {
  ci
};
