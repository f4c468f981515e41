import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/diagnostics/digest.ts
init_define_navigator();
import { createHash } from "node:crypto";
function sha256(text) {
  return createHash("sha256").update(text).digest("hex");
}
function digest(value) {
  return sha256(JSON.stringify(value)).slice(0, 16);
}

export {
  sha256,
  digest
};
