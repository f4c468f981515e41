import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  renderRefusal
} from "./chunk-VRUSXQFS.js";
import {
  asRefusal,
  framesOf
} from "./chunk-5VH7QEIQ.js";
import {
  Refusal
} from "./chunk-M4AH3HLL.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/commands/ci/ci-failure.ts
init_define_navigator();
import { posix } from "node:path";
function failureAnnotations(error, folder) {
  const { message, details } = asRefusal(error);
  const inRepository = (span) => ({ ...span, file: posix.join(folder, span.file) });
  const unplaced = new Refusal(message, { help: details.help, query: details.query });
  const text = renderRefusal(unplaced, { showData: false, displayPath: String }).replace(/^error: /, "");
  const stack = process.env.DMDL_DEBUG && error instanceof Error ? `
${framesOf(error)}` : "";
  const causes = (details.findings ?? []).filter(({ severity }) => severity === "error");
  return [
    { severity: "error", title: "dmdl", message: text + stack, span: details.span && inRepository(details.span) },
    ...(details.others ?? []).flatMap((other) => failureAnnotations(other, folder)),
    ...causes.map(({ severity, rule, message: message2, help, span }) => ({
      severity,
      title: rule,
      message: help ? `${message2}
  help: ${help}` : message2,
      span: inRepository(span)
    }))
  ];
}

export {
  failureAnnotations
};
