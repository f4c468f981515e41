import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  checkSources
} from "./chunk-MD6G6P2H.js";
import "./chunk-J54V54EG.js";
import "./chunk-PVL4ZHAY.js";
import "./chunk-NT7WH2LS.js";
import "./chunk-5SVBYQI6.js";
import "./chunk-RZBQUTXC.js";
import "./chunk-OJFJLKBK.js";
import "./chunk-XNC5U6AP.js";
import "./chunk-CO2GICKB.js";
import "./chunk-DILIBQW5.js";
import "./chunk-FI3UZMUZ.js";
import "./chunk-IDCNMDG2.js";
import "./chunk-BBKU5BBJ.js";
import "./chunk-AYAQXF2Y.js";
import "./chunk-QH35ISIB.js";
import "./chunk-SCCWS6O2.js";
import "./chunk-A6PLO5DZ.js";
import "./chunk-YYW2IWFQ.js";
import "./chunk-JUVQ6BCM.js";
import "./chunk-RRCLDH3B.js";
import "./chunk-DK35FHQM.js";
import "./chunk-VHDHCZLO.js";
import "./chunk-234LQMV3.js";
import "./chunk-VMAVSMBM.js";
import "./chunk-7YXSBGJU.js";
import "./chunk-KLNVWTTK.js";
import "./chunk-ZPWLHA7U.js";
import "./chunk-GMFKNMFL.js";
import "./chunk-EWS5QWWU.js";
import "./chunk-NOATPKVF.js";
import "./chunk-DQ4VYB2V.js";
import "./chunk-XMZGDESR.js";
import "./chunk-3WPPUL2M.js";
export {
  checkSources
};
