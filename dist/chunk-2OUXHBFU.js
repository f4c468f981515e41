import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  escapeMarkup
} from "./chunk-QFHML7NC.js";
import {
  position
} from "./chunk-M4AH3HLL.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/report/junit.ts
init_define_navigator();
function renderJunit(findings, strict = false) {
  const fails = ({ severity }) => strict || severity === "error";
  const cases = findings.map((finding) => {
    const { rule, span, message, help } = finding;
    const at = position(span);
    const detail = escapeMarkup([`${at}: ${message}`, help].filter(Boolean).join("\n"));
    const outcome = fails(finding) ? `<failure type="${escapeMarkup(rule)}" message="${escapeMarkup(message)}">${detail}</failure>` : `<skipped message="${escapeMarkup(message)}"/>`;
    const file = escapeMarkup(span.file);
    const name = escapeMarkup(`${rule} at ${at}`);
    return `<testcase classname="${file}" name="${name}" file="${file}" line="${span.start.line}">${outcome}</testcase>`;
  });
  if (cases.length === 0) cases.push(`<testcase classname="dmdl" name="no findings"/>`);
  const failures = findings.filter(fails).length;
  const counts = `tests="${cases.length}" failures="${failures}" errors="0" skipped="${findings.length - failures}"`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="dmdl" ${counts}>
  <testsuite name="dmdl check" ${counts}>
    ${cases.join("\n    ")}
  </testsuite>
</testsuites>
`;
}

export {
  renderJunit
};
