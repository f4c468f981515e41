import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  digest
} from "./chunk-M4AH3HLL.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/commands/ci/marker.ts
init_define_navigator();
function marker(kind, ...identity) {
  return `<!-- dmdl:${kind} ${digest(identity).slice(0, 12)} -->`;
}

export {
  marker
};
