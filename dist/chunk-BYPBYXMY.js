import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/diagnostics/finding.ts
init_define_navigator();
function startOfLine(file, line = 1) {
  const start = { line, column: 1 };
  return { file, start, end: start };
}
function position({ file, start }, displayPath = String) {
  return `${displayPath(file)}:${start.line}:${start.column}`;
}
function countErrors(findings) {
  return findings.filter(({ severity }) => severity === "error").length;
}

export {
  startOfLine,
  position,
  countErrors
};
