import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  renderRefusal
} from "./chunk-XBE5EH42.js";
import {
  asRefusal
} from "./chunk-2ONPOCO4.js";
import {
  withoutPasswords
} from "./chunk-47TLNAKS.js";
import {
  Refusal
} from "./chunk-AUAKGQKR.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/commands/ci-failure.ts
init_define_navigator();
import { posix } from "node:path";
function failureAnnotations(error, folder) {
  const { message, details } = asRefusal(error);
  const inRepository = (span) => ({ ...span, file: posix.join(folder, span.file) });
  const unplaced = new Refusal(message, { help: details.help, query: details.query });
  const text = renderRefusal(unplaced, { showData: false, displayPath: String }).replace(/^error: /, "");
  const stack = process.env.DMDL_DEBUG && error instanceof Error ? `
${withoutPasswords(error.stack ?? "")}` : "";
  const causes = (details.findings ?? []).filter(({ severity }) => severity === "error");
  return [
    { severity: "error", title: "dmdl", message: text + stack, span: details.span && inRepository(details.span) },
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
