import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  Lines
} from "./chunk-CG5OHJHY.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/diagnostics/edits.ts
init_define_navigator();
function applyEdits(text, edits) {
  const lines = new Lines(text);
  let result = "";
  let done = 0;
  for (const edit of edits.toSorted((a, b) => lines.offset(a.span.start) - lines.offset(b.span.start))) {
    result += text.slice(done, lines.offset(edit.span.start)) + edit.text;
    done = lines.offset(edit.span.end);
  }
  return result + text.slice(done);
}
function changedLines(lines, { span: { start, end }, text }) {
  const before = Array.from({ length: end.line - start.line + 1 }, (_, index) => lines.line(start.line + index));
  const edited = lines.line(start.line).slice(0, start.column - 1) + text + lines.line(end.line).slice(end.column - 1);
  return { firstLine: start.line, before, after: edited.split(/\r?\n/) };
}

export {
  applyEdits,
  changedLines
};
