import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  Refusal
} from "./chunk-M4AH3HLL.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/workspace/files/store.ts
init_define_navigator();
function explainedLocally(error) {
  if (!(error instanceof Error && "syscall" in error)) return error;
  return new Refusal(error.message, { help: "Check the folder, its permissions and its free space." });
}
function changedWhileRead() {
  return new Refusal("The file changed or was removed while it was read", {
    help: "Load again. Whatever writes such files should give them a matching name only once they are whole."
  });
}
async function namingFile({ path }, work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { span, ...details } = error.details;
    throw new Refusal(`${path}${span ? `:${span.start.line}` : ""}: ${error.message}`, details);
  }
}

export {
  explainedLocally,
  changedWhileRead,
  namingFile
};
