import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  sqlName
} from "./chunk-YYW2IWFQ.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/language/syntax/file-set.ts
init_define_navigator();
var FILE_COLUMNS = [
  { column: "_file", type: "text" },
  { column: "_file_modified", type: "timestamptz" },
  { column: "_row", type: "bigint" }
];
var FILE_FIELDS = ["pick", "columns", "date_order", "decimal"];
function readFileSet(table) {
  const glob = table.get("files")?.text;
  if (glob === void 0) return void 0;
  const choice = (name) => table.get(name)?.text.toLowerCase();
  const columns = listedColumns(table).map(({ column, field }) => ({
    column,
    type: field.text.toLowerCase()
  }));
  return {
    glob: plainPath(glob),
    pick: choice("pick") === "newest" ? "newest" : void 0,
    columns: columns.sort((one, other) => one.column < other.column ? -1 : 1),
    dateOrder: choice("date_order"),
    decimal: choice("decimal")
  };
}
function listedColumns(table) {
  const entries = [...table.get("columns")?.contents.entries ?? []];
  return entries.flatMap(([name, field]) => field.rejected ? [] : { column: sqlName(name), field });
}
function plainPath(written) {
  return written.trim().replace(/^(\.\/)+/, "");
}
function faultOfPath(path) {
  if (/^(\/|~\/|[a-z][a-z0-9]*:[\\/])/i.test(path)) return "must be relative to the profile's location";
  if (path.includes("\\")) return "must have / between its folders";
  if (path.split("/").includes("..")) return "must stay under the profile's location";
  return path === "" || path.endsWith("/") ? "names a folder, and no file" : void 0;
}

export {
  FILE_COLUMNS,
  FILE_FIELDS,
  readFileSet,
  listedColumns,
  plainPath,
  faultOfPath
};
