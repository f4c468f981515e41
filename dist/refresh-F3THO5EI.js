import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  refreshMarts
} from "./chunk-QQNIF755.js";
import "./chunk-X76KHBIM.js";
import "./chunk-IDCNMDG2.js";
import "./chunk-BBKU5BBJ.js";
import "./chunk-AYAQXF2Y.js";
import "./chunk-QH35ISIB.js";
import "./chunk-SCCWS6O2.js";
import "./chunk-A6PLO5DZ.js";
import "./chunk-ARHFIPVR.js";
import "./chunk-VHDHCZLO.js";
import "./chunk-5JKKG3DM.js";
import "./chunk-234LQMV3.js";
import "./chunk-EWKSDQXK.js";
import "./chunk-7YXSBGJU.js";
import "./chunk-KLNVWTTK.js";
import "./chunk-ZPWLHA7U.js";
import "./chunk-GMFKNMFL.js";
import "./chunk-EWS5QWWU.js";
import "./chunk-NOATPKVF.js";
import "./chunk-NQY3DM7B.js";
import "./chunk-DQ4VYB2V.js";
import "./chunk-XMZGDESR.js";
import "./chunk-3WPPUL2M.js";
export {
  refreshMarts
};
