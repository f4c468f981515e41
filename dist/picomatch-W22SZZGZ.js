import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  require_picomatch
} from "./chunk-U3NSITIC.js";
import "./chunk-3WPPUL2M.js";
export default require_picomatch();
