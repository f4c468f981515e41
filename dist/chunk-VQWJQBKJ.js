import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  unicodeEscape
} from "./chunk-KZ5VIBYK.js";
import {
  Sql
} from "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/sql/script.ts
init_define_navigator();
function comment(text) {
  return new Sql(`-- ${text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ")}`.trimEnd());
}
function inertJson(json) {
  return json.replace(/[$\p{Cc}\p{Zl}\p{Zp}]/gu, unicodeEscape);
}
var JSON_QUOTE = "$json$";
function jsonLiteral(members) {
  return new Sql(`${JSON_QUOTE}{
${members.map((line) => `  ${inertJson(line)}
`).join("")}}${JSON_QUOTE}`);
}
function script(text) {
  return new Sql(text);
}

export {
  comment,
  inertJson,
  JSON_QUOTE,
  jsonLiteral,
  script
};
