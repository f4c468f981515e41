import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  query
} from "./chunk-3GMG6K7O.js";
import {
  identifier
} from "./chunk-QDFMJF5P.js";
import {
  join,
  sql
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/load/read/file-rows.ts
init_define_navigator();
var TYPE_NAMES = {
  boolean: sql`bool`,
  integer: sql`int4`,
  bigint: sql`int8`,
  numeric: sql`numeric`,
  real: sql`float4`,
  "double precision": sql`float8`,
  date: sql`date`,
  time: sql`time`,
  timestamp: sql`timestamp`,
  timestamptz: sql`timestamptz`,
  text: sql`text`,
  jsonb: sql`jsonb`,
  uuid: sql`uuid`,
  bytea: sql`bytea`
};
var ABOUT_ROW = [
  { name: "_file_modified", type: "timestamptz" },
  { name: "_file", type: "text" },
  { name: "_row", type: "bigint" },
  { name: "dmdl$line", type: "bigint" }
];
var ORIGIN = sql`dmdl$origin`;
function readsFiles(statement) {
  return String(statement).includes(String(ORIGIN));
}
function* firstAt(rows) {
  if (!readsFiles(rows)) return "";
  const [first] = (yield* query(
    sql`SELECT ${ORIGIN} AS at FROM (${rows}) r ORDER BY _file, _row LIMIT 1`
  )).rows;
  return first ? `, first at ${first.at}` : "";
}
function storedName(position) {
  return identifier(`c${position + 1}`);
}
function typeOf({ type = "text" }) {
  return TYPE_NAMES[type];
}
function fileRows(columns, table) {
  const all = [...ABOUT_ROW, ...columns];
  const stored = table ?? sql`(SELECT ${join(all.map((column) => sql`NULL::${typeOf(column)}`))} LIMIT 0)`;
  return sql`
    SELECT *, coalesce(_file || ':' || dmdl$line, _file || ', row ' || _row) AS ${ORIGIN}
    FROM ${stored} f (${join(all.map(({ name }) => identifier(name)))})`;
}

export {
  TYPE_NAMES,
  ABOUT_ROW,
  ORIGIN,
  readsFiles,
  firstAt,
  storedName,
  typeOf,
  fileRows
};
