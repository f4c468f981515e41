import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/diagnostics/refusal.ts
init_define_navigator();
var Refusal = class extends Error {
  constructor(message, details = {}) {
    super(message);
    this.details = details;
  }
  details;
};

export {
  Refusal
};
