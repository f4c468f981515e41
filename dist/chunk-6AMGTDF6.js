import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/postgres/database.ts
init_define_navigator();
var ServerError = class extends Error {
  constructor(message, code, fields = {}) {
    super(message);
    this.code = code;
    this.fields = fields;
  }
  code;
  fields;
  /** Data exceptions, broken constraints and errors raised by users' functions: their messages quote values. */
  get quotesData() {
    return /^(22|23|P0)/.test(this.code);
  }
  /** Lost connections, cancels, shutdowns, disk faults and exhausted resources: no project or data explains them. */
  get isCircumstantial() {
    return /^(08|53|57|58)/.test(this.code);
  }
  get isOutOfLocks() {
    return this.fields.hint?.includes("max_locks_per_transaction") ?? false;
  }
};
var CONNECTION_LOST = "08006";
var COMMIT_OUTCOME_UNKNOWN = "08007";
var CANCELLED = "57014";

export {
  ServerError,
  CONNECTION_LOST,
  COMMIT_OUTCOME_UNKNOWN,
  CANCELLED
};
