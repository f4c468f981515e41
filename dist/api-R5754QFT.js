import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  gitHubApi
} from "./chunk-3C7ZAOGC.js";
import "./chunk-ZF5GTRUL.js";
import "./chunk-N65RXBZ3.js";
import "./chunk-6YA5N7IB.js";
import "./chunk-AUAKGQKR.js";
import "./chunk-ZZRH4FSP.js";
export {
  gitHubApi
};
