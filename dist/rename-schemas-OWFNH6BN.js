import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  renameSchemas
} from "./chunk-L37ONTJW.js";
import "./chunk-SISB2XQD.js";
import "./chunk-K4MNPNS7.js";
import "./chunk-QDFMJF5P.js";
import "./chunk-HHELJW5K.js";
import "./chunk-3WPPUL2M.js";
export {
  renameSchemas
};
