import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  Refusal
} from "./chunk-M4AH3HLL.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/commands/ci/host.ts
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
