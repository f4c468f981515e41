import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  gitHubApi
} from "./chunk-LVDOKERC.js";
import "./chunk-QAAD4ZUY.js";
import "./chunk-QDKPAHVI.js";
import "./chunk-3JMRG5I6.js";
import "./chunk-EWS5QWWU.js";
import "./chunk-3WPPUL2M.js";
export {
  gitHubApi
};
