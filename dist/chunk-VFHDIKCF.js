import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/sql/fragment.ts
init_define_navigator();
var Sql = class {
  #text;
  constructor(text) {
    this.#text = text;
  }
  toString() {
    return this.#text;
  }
};
var nothing = new Sql("");
function sql(parts, ...slots) {
  return interleave(unindented.get(parts) ?? unindent(parts), slots);
}
var unindented = /* @__PURE__ */ new WeakMap();
function unindent(parts) {
  const margin = /^\n( *)/.exec(parts.raw[0] ?? "")?.[1] ?? "";
  const texts = parts.raw.map((part) => part.replaceAll(`
${margin}`, "\n"));
  unindented.set(parts, texts);
  return texts;
}
function fillTemplate(template, slots) {
  const pieces = template.split(/\{\{(\w+)\}\}/);
  const values = pieces.filter((_, index) => index % 2 === 1).map((name) => {
    const slot = slots[name];
    if (slot === void 0) throw new Error(`The template slot {{${name}}} has no value`);
    return slot;
  });
  return interleave(
    pieces.filter((_, index) => index % 2 === 0),
    values
  );
}
function interleave(parts, slots) {
  let text = parts[0] ?? "";
  for (const [index, slot] of slots.entries()) {
    const value = String(slot);
    const after = parts[index + 1] ?? "";
    if (value !== "" && !value.includes("\n")) {
      text += value + after;
      continue;
    }
    const line = text.slice(text.lastIndexOf("\n") + 1);
    const indent = line.slice(0, line.length - line.trimStart().length);
    if (value === "" && line === indent && after.startsWith("\n")) text = text.slice(0, -line.length - 1);
    text += value.replace(/\n(?!\n)/g, `
${indent}`) + after;
  }
  return new Sql(text.trim());
}
function join(fragments, separator = ", ") {
  return new Sql(
    fragments.map(String).filter((text) => text !== "").join(separator)
  );
}
function when(condition, fragment) {
  return condition ? fragment : nothing;
}
function flag(value) {
  return value ? sql`true` : sql`false`;
}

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
function textArray(texts) {
  return new Sql(`ARRAY[${[...texts].map(literal).join(", ")}]::text[]`);
}

export {
  Sql,
  nothing,
  sql,
  fillTemplate,
  join,
  when,
  flag,
  identifier,
  literal,
  unicodeEscape,
  expression,
  timestamp,
  timestamps,
  textArray
};
