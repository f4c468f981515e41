import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  loadParser,
  tokenize
} from "./chunk-CG5OHJHY.js";
import {
  JSON_QUOTE
} from "./chunk-6I7CVRPZ.js";
import {
  Sql,
  identifier
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/sql/rename-schemas.ts
init_define_navigator();
async function renameSchemas(source, names) {
  await loadParser();
  return new Sql(renamed(String(source), names));
}
function renamed(source, names) {
  const folded = source.toLowerCase();
  if (![...names.keys()].some((name) => folded.includes(name))) return source;
  const tokens = tokenize(source);
  const pieces = [];
  let copied = 0;
  for (const [index, { kind, text, start, end }] of tokens.entries()) {
    const name = names.get(text.startsWith('"') ? text.slice(1, -1) : text.toLowerCase());
    const quote = kind === "string" && text.startsWith("$") ? text.slice(0, text.indexOf("$", 1) + 1) : "";
    let replacement;
    if (name !== void 0 && namesSchema(tokens, index)) {
      replacement = String(identifier(name));
    } else if (quote && quote !== JSON_QUOTE) {
      replacement = quote + renamedIfSql(text.slice(quote.length, -quote.length), names) + quote;
    } else continue;
    pieces.push(source.slice(copied, start), replacement);
    copied = end;
  }
  return pieces.join("") + source.slice(copied);
}
var BEFORE_SCHEMAS = ["SCHEMA", "SCHEMA IF NOT EXISTS", "SEARCH_PATH =", "SEARCH_PATH TO"];
function namesSchema(tokens, index) {
  if (tokens.length === 1) return tokens[0]?.text.startsWith('"') === true;
  if (tokens[index + 1]?.text === ".") return tokens[index - 1]?.text !== ".";
  let first = index;
  while (first > 1 && tokens[first - 1]?.text === ",") first -= 2;
  const before = tokens.slice(Math.max(0, first - 4), first).map(({ text }) => text.toUpperCase());
  return BEFORE_SCHEMAS.some((words) => ` ${before.join(" ")}`.endsWith(` ${words}`));
}
function renamedIfSql(text, names) {
  try {
    return renamed(text, names);
  } catch {
    return text;
  }
}

export {
  renameSchemas
};
