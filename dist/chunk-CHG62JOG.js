import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/report/url.ts
init_define_navigator();
function encodePath(path) {
  return path.split("/").map(encodeURIComponent).join("/");
}

export {
  encodePath
};
