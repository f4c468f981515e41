import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  ServerError
} from "./chunk-J7MBPBO7.js";
import {
  Refusal
} from "./chunk-M4AH3HLL.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/commands/failure.ts
init_define_navigator();
function asRefusal(error) {
  if (error instanceof Refusal) return error;
  if (error instanceof ServerError) {
    const sample = error.privateText;
    if (error.isFreeOfData) return new Refusal(error.message, { help: error.fields.hint, sample });
    return new Refusal(`PostgreSQL refused a statement (SQLSTATE ${error.code})`, { sample });
  }
  if (error instanceof Error && "syscall" in error) return new Refusal(error.message);
  return new Refusal(`Internal error: ${error instanceof Error ? error.message : String(error)}`, {
    help: "This is a fault in dmdl. Please report it, with the stack trace that DMDL_DEBUG=1 prints."
  });
}
function framesOf({ stack = "", message }) {
  return stack.split("\n").slice(message.split("\n").length).join("\n");
}

export {
  asRefusal,
  framesOf
};
