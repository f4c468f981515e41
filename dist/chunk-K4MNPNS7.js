import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  unicodeEscape
} from "./chunk-QDFMJF5P.js";
import {
  Sql
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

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
function dollarQuoted(body) {
  return quoted(String(body), "");
}
function doBlock(tag, block) {
  return new Sql(`DO ${quoted(` ${block} `, tag)};`);
}
function quoted(text, tag) {
  let quote = `$${tag}$`;
  for (let n = 1; `${text}${quote}`.indexOf(quote) < text.length; n++) quote = `$${tag}_${n}$`;
  return new Sql(quote + text + quote);
}

export {
  comment,
  inertJson,
  JSON_QUOTE,
  jsonLiteral,
  script,
  dollarQuoted,
  doBlock
};
