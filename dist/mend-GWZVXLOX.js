import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  runMend,
  settleMends
} from "./chunk-YABBQFJX.js";
import "./chunk-6O3YLDPC.js";
import "./chunk-REX5PGVH.js";
import "./chunk-YB7VBGYT.js";
import "./chunk-PT3DYZMF.js";
import "./chunk-WVRZCPMY.js";
import "./chunk-ZQUWMLZY.js";
import "./chunk-PVL4ZHAY.js";
import "./chunk-5SVBYQI6.js";
import "./chunk-RZBQUTXC.js";
import "./chunk-XNC5U6AP.js";
import "./chunk-DILIBQW5.js";
import "./chunk-FI3UZMUZ.js";
import "./chunk-X76KHBIM.js";
import "./chunk-IDCNMDG2.js";
import "./chunk-BBKU5BBJ.js";
import "./chunk-QH35ISIB.js";
import "./chunk-A6PLO5DZ.js";
import "./chunk-F4VJRINQ.js";
import "./chunk-JUVQ6BCM.js";
import "./chunk-VHDHCZLO.js";
import "./chunk-234LQMV3.js";
import "./chunk-VMAVSMBM.js";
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
  runMend,
  settleMends
};
