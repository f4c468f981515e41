import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  identifier
} from "./chunk-QDFMJF5P.js";
import {
  join,
  nothing,
  sql
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/warehouse/object.ts
init_define_navigator();
function keyword({ kind }) {
  return { TABLE: sql`TABLE`, VIEW: sql`VIEW`, FUNCTION: sql`FUNCTION` }[kind];
}
function qualifiedName({ schema, name }) {
  return identifier(schema, name);
}
function reference(object) {
  return sql`${qualifiedName(object)}${object.signature ? sql`(${object.signature})` : nothing}`;
}
function defineView(view, columns, from) {
  const body = sql`
    AS SELECT
      ${wrapped(columns.map(({ value, name }) => [name, `"${name}"`].includes(String(value)) ? value : sql`${value} AS ${identifier(name)}`))}
    ${from}`;
  return { ...view, kind: "VIEW", columns, body };
}
function passedOn(...values) {
  return values.map((value) => ({ identity: String(value), name: String(value), value }));
}
var LINE_WIDTH = 110;
function wrapped(items, lineWidth = LINE_WIDTH) {
  const lines = [];
  let width = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const length = String(item).length + 2;
    if (width + length > lineWidth) {
      lines.push([]);
      width = 0;
    }
    lines.at(-1)?.push(item);
    width += length;
  }
  return join(
    lines.map((line) => join(line)),
    ",\n"
  );
}

export {
  keyword,
  qualifiedName,
  reference,
  defineView,
  passedOn,
  wrapped
};
