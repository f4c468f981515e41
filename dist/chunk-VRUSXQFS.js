import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  withoutPasswords
} from "./chunk-23AZP4U3.js";
import {
  position
} from "./chunk-M4AH3HLL.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/report/refusal.ts
init_define_navigator();
function describeRefusal({ message, details }, view) {
  const { span, help, sample, query } = details;
  return {
    message: withoutPasswords(message),
    at: span && position(span, view.displayPath),
    sample: view.showData ? sample : void 0,
    query: view.showData && sample ? void 0 : query,
    help: help && withoutPasswords(help)
  };
}
function renderRefusal(refusal, view) {
  return [refusal, ...refusal.details.others ?? []].map((one) => renderOne(one, view)).join("\n\n");
}
function renderOne(refusal, view) {
  const { message, at, sample, query, help } = describeRefusal(refusal, view);
  const indented = (text) => text.replace(/^/gm, "  ");
  return [
    `${at ? `${at}: ` : ""}error: ${message}`,
    sample && indented(sample),
    query && indented(`This query finds the rows:
${indented(query)}`),
    help && indented(`help: ${help}`)
  ].filter(Boolean).join("\n");
}

export {
  describeRefusal,
  renderRefusal
};
