import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/language/plain-names.ts
init_define_navigator();
var SYMBOLS = {
  "%": "percent",
  $: "dollar",
  "\u20AC": "euro",
  "\xA3": "pound",
  "\xA5": "yen",
  "#": "number",
  "&": "and",
  "+": "plus",
  "-": "minus",
  "<": "under",
  ">": "over",
  "=": "equal"
};
var SYMBOL = /[\p{S}%‰#&]|(?<![\p{L}\p{N}])-|-(?![\p{L}\p{N}])/gu;
function sqlName(text) {
  const folded = text.normalize().toLowerCase();
  return folded.match(/[\p{L}\p{M}\p{N}_]+/gu)?.join("_") ?? "";
}
function namesOfColumns(header) {
  const names = header.map((cell, index) => sqlName(cell) || `column_${index + 1}`);
  const inWords = (symbol) => ` ${SYMBOLS[symbol] ?? `u${symbol.codePointAt(0)?.toString(16)}`} `;
  return names.map((name, index) => {
    const isShared = names.indexOf(name) !== names.lastIndexOf(name);
    return isShared && sqlName(header[index]?.replace(SYMBOL, inWords) ?? "") || name;
  });
}

export {
  sqlName,
  namesOfColumns
};
