import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  checkSources
} from "./chunk-VMAZGIJ6.js";
import "./chunk-XJAK4UGS.js";
import "./chunk-KSRKC6PN.js";
import "./chunk-2VVK2VYY.js";
import "./chunk-CFO7YDMV.js";
import "./chunk-746HSYAY.js";
import "./chunk-45LZKC2M.js";
import "./chunk-CRSEZHSY.js";
import "./chunk-7G7DM7MG.js";
import "./chunk-SISB2XQD.js";
import "./chunk-YQVFHA4U.js";
import "./chunk-QQPB74RY.js";
import "./chunk-FWL4I4U4.js";
import "./chunk-QH35ISIB.js";
import "./chunk-K3XW3Y4V.js";
import "./chunk-3GMG6K7O.js";
import "./chunk-YYW2IWFQ.js";
import "./chunk-CBON6ZAQ.js";
import "./chunk-W6Y5KOPW.js";
import "./chunk-KCLPO2B7.js";
import "./chunk-S6JFMSR3.js";
import "./chunk-234LQMV3.js";
import "./chunk-VMAVSMBM.js";
import "./chunk-7YXSBGJU.js";
import "./chunk-ITBSXMLE.js";
import "./chunk-ZPWLHA7U.js";
import "./chunk-K4MNPNS7.js";
import "./chunk-EWS5QWWU.js";
import "./chunk-NOATPKVF.js";
import "./chunk-QDFMJF5P.js";
import "./chunk-HHELJW5K.js";
import "./chunk-3WPPUL2M.js";
export {
  checkSources
};
