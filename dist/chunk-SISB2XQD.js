import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  identifier,
  literal
} from "./chunk-QDFMJF5P.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/sql/parser.ts
init_define_navigator();
import { setFlagsFromString } from "node:v8";
var USUAL_BUDGET = 18e5;
var library;
var loading;
function loadParser() {
  loading ??= load();
  return loading;
}
function parser() {
  if (!library) throw new Error("The SQL parser is used before loadParser() has finished");
  return library;
}
async function load() {
  setFlagsFromString("--wasm-tiering-budget=2000000000");
  try {
    const { default: loaded } = await import("./wasm-AIG6FMOD.js");
    await loaded.loadModule();
    library = loaded;
  } finally {
    setFlagsFromString(`--wasm-tiering-budget=${USUAL_BUDGET}`);
  }
}

// src/sql/tokens.ts
init_define_navigator();
var KINDS = {
  C_COMMENT: "comment",
  SQL_COMMENT: "comment",
  SCONST: "string",
  PARAM: "parameter"
};
function tokenize(text) {
  let end = 0;
  return parser().scanSync(text).tokens.map((token) => {
    const start = text.indexOf(token.text, end);
    end = start + token.text.length;
    return { kind: KINDS[token.tokenName] ?? "other", text: token.text, start, end };
  });
}
function oneLine(tokens) {
  const code = tokens.filter((token) => token.kind !== "comment");
  let line = "";
  let previous;
  for (let index = 0; index < code.length; index++) {
    const token = code[index];
    const spaced = previous && previous.end < token.start && previous.text !== "(" && ![")", ","].includes(token.text);
    if (/[\p{Cc}\p{Zl}\p{Zp}]/u.test(token.text)) {
      const length = code[index + 1]?.text.toLowerCase() === "uescape" ? 3 : 1;
      if (!spaced && previous?.text.toLowerCase() === "n") line += "CHAR";
      line += (previous && previous.text !== "(" ? " " : "") + escaped(code.slice(index, index + length));
      index += length - 1;
    } else {
      line += (spaced ? " " : "") + token.text;
    }
    previous = code[index];
  }
  return line;
}
function escaped(tokens) {
  const statement = parser().parseSync(`SELECT WHERE ${tokens.map((token) => token.text).join(" ")}`).stmts?.[0]?.stmt;
  const node = statement && "SelectStmt" in statement ? statement.SelectStmt.whereClause : void 0;
  if (node && "A_Const" in node) {
    const bits = node.A_Const.bsval?.bsval;
    return bits ? `${bits[0]}'${bits.slice(1).replace(/\W/g, "?")}'` : String(literal(node.A_Const.sval?.sval ?? ""));
  }
  const name = node && "ColumnRef" in node ? node.ColumnRef.fields?.[0] : void 0;
  return String(identifier(name && "String" in name ? name.String.sval ?? "" : ""));
}
function columnReference(word) {
  const keyword = /^[a-z_]\w*$/i.test(word) ? parser().scanSync(word).tokens[0]?.keywordName : "";
  const isPlain = ["NO_KEYWORD", "UNRESERVED_KEYWORD", "COL_NAME_KEYWORD"].includes(keyword ?? "");
  return isPlain ? word : String(identifier(word.toLowerCase()));
}
function writtenName(...parts) {
  return parts.map((part) => /^[a-z_][a-z\d_]*$/.test(part) ? columnReference(part) : identifier(part)).join(".");
}

export {
  loadParser,
  parser,
  tokenize,
  oneLine,
  columnReference,
  writtenName
};
