import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/diagnostics/refusal.ts
init_define_navigator();
var Refusal = class _Refusal extends Error {
  constructor(message, details = {}) {
    super(message);
    this.details = details;
  }
  details;
  /** The first, with the rest as its `others`. */
  static ofAll([first, ...others]) {
    return new _Refusal(first?.message ?? "", { ...first?.details, ...others.length > 0 && { others } });
  }
};

export {
  Refusal
};
