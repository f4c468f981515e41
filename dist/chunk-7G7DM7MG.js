import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  oneLine,
  parser,
  tokenize
} from "./chunk-SISB2XQD.js";
import {
  Sql
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/sql/expression.ts
init_define_navigator();

// src/sql/tree.ts
init_define_navigator();
function nodesOf(tree, enter = () => true) {
  const nodes = [];
  const pending = [tree];
  for (const value of pending) {
    if (typeof value !== "object" || value === null) continue;
    const [kind = ""] = Object.keys(value);
    if (!/^[A-Z]/.test(kind)) {
      for (const child of Object.values(value)) pending.push(child);
      continue;
    }
    nodes.push(value);
    for (const [field, child] of Object.entries(Object.values(value)[0])) {
      if (enter(value, field)) pending.push(child);
    }
  }
  return nodes;
}
function depthOf(tree) {
  let depth = 0;
  for (let level = [tree]; level.length > 0; depth++) {
    level = level.flatMap((value) => Object.values(value)).filter((value) => typeof value === "object" && value);
  }
  return depth;
}
function locationOf(node) {
  const fields = Object.values(node)[0];
  return fields.location ?? fields.constructor?.location;
}
function lastName(names = []) {
  const last = names.at(-1);
  return last && "String" in last ? last.String.sval : void 0;
}
function builtInName(call) {
  const schema = lastName(call.funcname?.slice(0, -1)) ?? "pg_catalog";
  return schema === "pg_catalog" ? lastName(call.funcname) : void 0;
}
function columnName(node) {
  return "ColumnRef" in node ? lastName(node.ColumnRef.fields) : void 0;
}
function withoutCast(node, accepts = () => true) {
  if (!("TypeCast" in node)) return node;
  const { arg, typeName } = node.TypeCast;
  if (!arg || typeName?.arrayBounds) return node;
  return accepts(lastName(typeName?.names) ?? "", Boolean(typeName?.typmods)) ? withoutCast(arg, accepts) : node;
}
function withoutTextCast(node) {
  return withoutCast(node, (type, limited) => !limited && (type === "text" || type === "varchar"));
}
function shapeOf(node) {
  const positions = /location$|list_(start|end)$/;
  return JSON.stringify(columnName(node) ?? node, (key, value) => positions.test(key) ? void 0 : value);
}

// src/sql/expression.ts
var BEFORE = "SELECT WHERE ";
var AFTER = "\nGROUP BY 1";
var MAX_DEPTH = 1e3;
var known = /* @__PURE__ */ new Map();
function parseExpression(source) {
  const result = known.get(source) ?? parseAnew(source);
  known.set(source, result);
  return result;
}
function parseAnew(source) {
  const select = parseSelect(BEFORE, source, AFTER);
  if ("fault" in select) return semicolonBefore(select.end, source) ?? select;
  if (!select.whereClause) {
    const several = { fault: "this is more than one expression", start: 0, end: source.length };
    return semicolonBefore(source.length, source) ?? several;
  }
  const tokens = tokenize(source);
  if (tokens.length > MAX_DEPTH / 10 && depthOf(select.whereClause) > MAX_DEPTH) {
    return { fault: "it is nested too deeply", start: 0, end: source.length };
  }
  return {
    text: oneLine(tokens),
    tree: select.whereClause,
    tokens,
    tokenAt(location = 0) {
      const offset = Buffer.from(source).toString("utf8", 0, Math.max(0, location - BEFORE.length)).length;
      return tokens.find((token) => token.end > offset) ?? tokens[0];
    }
  };
}
function semicolonBefore(end, source) {
  try {
    const token = tokenize(source.slice(0, end)).find(({ text }) => text === ";");
    return token && { fault: "a semicolon ends a statement", start: token.start, end: token.end };
  } catch {
    return void 0;
  }
}
function parseTableName(source) {
  const select = parseSelect("SELECT FROM ", source, "\nAS source");
  const [from] = "fault" in select ? [] : select.fromClause ?? [];
  if (!from || !("RangeVar" in from)) return void 0;
  const { catalogname, schemaname, relname } = from.RangeVar;
  const parts = [catalogname, schemaname, relname].filter((part) => part !== void 0);
  const words = tokenize(source).filter((token) => token.kind !== "comment");
  return words.length === parts.length * 2 - 1 ? parts : void 0;
}
function parseSelect(before, source, after) {
  try {
    const [first, ...others] = parser().parseSync(before + source + after).stmts ?? [];
    return others.length === 0 && first?.stmt && "SelectStmt" in first.stmt ? first.stmt.SelectStmt : {};
  } catch (error) {
    if (!parser().hasSqlDetails(error)) throw error;
    const cursor = Math.max(0, (error.sqlDetails?.cursorPosition ?? 0) - before.length);
    const start = [...source].slice(0, cursor).join("").length;
    const end = source.trimEnd().length;
    if (start >= end) return { fault: "it ends too early", start: Math.max(0, end - 1), end };
    const fault = error.message.replace(after, "");
    const near = / at or near "(.*)"$/s.exec(fault)?.[1] ?? source.slice(start);
    return { fault, start, end: Math.min(end, start + near.length) };
  }
}
function bindParameters(text, values) {
  const bound = tokenize(text).map((token) => {
    if (token.kind !== "parameter") return token;
    const value = values[Number(token.text.slice(1)) - 1];
    if (value === void 0) throw new Error(`The parameter ${token.text} has no value`);
    return { ...token, text: `(${value})` };
  });
  return new Sql(`(${oneLine(bound)})`);
}
function bareColumn(text) {
  const parsed = parseExpression(text);
  return "fault" in parsed ? void 0 : columnName(withoutTextCast(parsed.tree));
}

export {
  nodesOf,
  depthOf,
  locationOf,
  lastName,
  builtInName,
  columnName,
  withoutCast,
  shapeOf,
  MAX_DEPTH,
  parseExpression,
  parseTableName,
  parseSelect,
  bindParameters,
  bareColumn
};
