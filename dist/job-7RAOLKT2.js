import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  plainJob,
  statedEvent,
  variableName
} from "./chunk-UEWRLB3N.js";
import "./chunk-UMOS3HWZ.js";
import "./chunk-BYPBYXMY.js";
import "./chunk-Y4JM7E67.js";
import "./chunk-EWS5QWWU.js";
import "./chunk-EMP4F2UK.js";
import "./chunk-QDFMJF5P.js";
import "./chunk-HHELJW5K.js";
import "./chunk-3WPPUL2M.js";
export {
  plainJob,
  statedEvent,
  variableName
};
