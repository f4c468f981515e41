import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  Sql
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/sql/quote.ts
init_define_navigator();
function identifier(...parts) {
  return new Sql(parts.map(quotePart).join("."));
}
function quotePart(name) {
  const doubled = name.replaceAll('"', '""');
  if (!/[\p{Cc}\p{Zl}\p{Zp}]/u.test(name)) return `"${doubled}"`;
  return `U&"${doubled.replace(/[\\\p{Cc}\p{Zl}\p{Zp}]/gu, (character) => `\\${hexCode(character)}`)}"`;
}
function literal(value) {
  if (value === null) return new Sql("NULL");
  const doubled = value.replaceAll("'", "''");
  const escaped = doubled.replace(/[\\\p{Cc}\p{Zl}\p{Zp}]/gu, (character) => {
    if (character === "\\") return "\\\\";
    return character === "\n" ? "\\n" : unicodeEscape(character);
  });
  return new Sql(escaped === doubled ? `'${doubled}'` : `E'${escaped}'`);
}
function unicodeEscape(character) {
  return `\\u${hexCode(character)}`;
}
function hexCode(character) {
  return character.charCodeAt(0).toString(16).padStart(4, "0");
}
function expression(text) {
  return new Sql(`(${text})`);
}
function timestamp(text) {
  return new Sql(`${literal(text)}::timestamp`);
}
function timestamps(texts) {
  return new Sql(`ARRAY[${texts.map(literal).join(", ")}]::timestamp[]`);
}

export {
  identifier,
  literal,
  unicodeEscape,
  expression,
  timestamp,
  timestamps
};
