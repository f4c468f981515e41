import type { SourceType } from "../column-survey.ts";
import type { FileSet } from "../definition.ts";
import { sqlName } from "../plain-names.ts";
import type { Field } from "../yaml/file.ts";

/** The columns that each row of a file gains. */
export const FILE_COLUMNS: FileSet["columns"] = [
  { column: "_file", type: "text" },
  { column: "_file_modified", type: "timestamptz" },
  { column: "_row", type: "bigint" },
];

/** The fields of a table that mean something only beside `files`. */
export const FILE_FIELDS = ["pick", "columns", "date_order", "decimal"];

export function readFileSet(table: Field): FileSet | undefined {
  const glob = table.get("files")?.text;
  if (glob === undefined) return undefined;
  const choice = <Choice>(name: string) => table.get(name)?.text.toLowerCase() as Choice | undefined;
  const columns = listedColumns(table).map(({ column, field }) => ({
    column,
    type: field.text.toLowerCase() as SourceType,
  }));
  return {
    glob: plainPath(glob),
    pick: choice("pick") === "newest" ? "newest" : undefined,
    columns: columns.sort((one, other) => (one.column < other.column ? -1 : 1)),
    dateOrder: choice("date_order"),
    decimal: choice("decimal"),
  };
}

/** A column may be listed as its header spells it. */
export function listedColumns(table: Field): { column: string; field: Field }[] {
  const entries = [...(table.get("columns")?.contents.entries ?? [])];
  return entries.flatMap(([name, field]) => (field.rejected ? [] : { column: sqlName(name), field }));
}

export function plainPath(written: string): string {
  return written.trim().replace(/^(\.\/)+/, "");
}

/** What keeps a path or a glob from naming files under a profile's location. */
export function faultOfPath(path: string): string | undefined {
  if (/^(\/|~\/|[a-z][a-z0-9]*:[\\/])/i.test(path)) return "must be relative to the profile's location";
  if (path.includes("\\")) return "must have / between its folders";
  if (path.split("/").includes("..")) return "must stay under the profile's location";
  return path === "" || path.endsWith("/") ? "names a folder, and no file" : undefined;
}
