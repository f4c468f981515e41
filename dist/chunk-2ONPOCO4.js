import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  ServerError
} from "./chunk-6AMGTDF6.js";
import {
  Refusal
} from "./chunk-AUAKGQKR.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/commands/failure.ts
init_define_navigator();
function asRefusal(error) {
  if (error instanceof Refusal) return error;
  if (error instanceof ServerError) {
    const { code, message, fields, quotesData } = error;
    if (!quotesData) return new Refusal(message, { help: fields.hint, sample: fields.detail });
    const sample = [message, fields.detail].filter(Boolean).join("\n");
    return new Refusal(`PostgreSQL refused a statement (SQLSTATE ${code})`, { help: fields.hint, sample });
  }
  if (error instanceof Error && "syscall" in error) return new Refusal(error.message);
  return new Refusal(`Internal error: ${error instanceof Error ? error.message : String(error)}`, {
    help: "This is a fault in dmdl. Please report it, with the stack trace that DMDL_DEBUG=1 prints."
  });
}

export {
  asRefusal
};
