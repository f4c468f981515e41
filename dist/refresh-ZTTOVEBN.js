import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  refreshMarts
} from "./chunk-LVJPMCO3.js";
import "./chunk-BNBV26OE.js";
import "./chunk-YQVFHA4U.js";
import "./chunk-QQPB74RY.js";
import "./chunk-FWL4I4U4.js";
import "./chunk-QH35ISIB.js";
import "./chunk-K3XW3Y4V.js";
import "./chunk-3GMG6K7O.js";
import "./chunk-6ZSTRVKF.js";
import "./chunk-S6JFMSR3.js";
import "./chunk-2B5HJM6P.js";
import "./chunk-234LQMV3.js";
import "./chunk-AOZ2OTTH.js";
import "./chunk-7YXSBGJU.js";
import "./chunk-ITBSXMLE.js";
import "./chunk-ZPWLHA7U.js";
import "./chunk-K4MNPNS7.js";
import "./chunk-EWS5QWWU.js";
import "./chunk-NOATPKVF.js";
import "./chunk-NQY3DM7B.js";
import "./chunk-QDFMJF5P.js";
import "./chunk-HHELJW5K.js";
import "./chunk-3WPPUL2M.js";
export {
  refreshMarts
};
