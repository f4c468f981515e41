import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/commands/doctor/checkup.ts
init_define_navigator();
function checksOf(subject) {
  return (status, finding, advice) => ({
    subject,
    status,
    finding,
    advice
  });
}

export {
  checksOf
};
