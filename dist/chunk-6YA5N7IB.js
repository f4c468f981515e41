import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  Refusal
} from "./chunk-AUAKGQKR.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/commands/host.ts
init_define_navigator();
var HostError = class extends Refusal {
  constructor(message, status, waitSeconds) {
    super(message);
    this.status = status;
    this.waitSeconds = waitSeconds;
  }
  status;
  waitSeconds;
  get isForbidden() {
    return this.status === 403 && this.waitSeconds === void 0;
  }
};

export {
  HostError
};
