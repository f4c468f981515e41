// From a foreign key to the key of the instance that it points to.
import { writtenName } from "../../sql/tokens.ts";
import { columnOf, type ForeignKey, nameOf, type SourceTable } from "./source.ts";

/** An entity's table, and the columns of it that make the entity's key. */
export interface Keyed {
  readonly table: SourceTable;
  readonly key: readonly string[];
}

/** The foreign key's own columns in the order of the target's key, if they spell that key as the target does. */
export function ownParts(from: SourceTable, { columns, targetColumns }: ForeignKey, { table, key }: Keyed) {
  const parts = key.map((name) => columns[targetColumns.indexOf(name)] ?? "");
  if (parts.includes("")) return undefined;
  // A load matches the spellings of a lone column by its type, which text that is joined no longer has.
  const spelling = (owner: SourceTable, name = "") =>
    columnOf(owner, name)
      ?.type.replace(/^int\d$/, "int")
      .replace("varchar", "text");
  const isExact = (name: string, index: number) =>
    spelling(from, name) === spelling(table, key[index]) && spelling(from, name) !== "citext";
  return parts.length === 1 || parts.every(isExact) ? parts : undefined;
}

/** One expression, which is NULL if any part is. */
export function targetExpression(from: SourceTable, foreignKey: ForeignKey, target: Keyed): string {
  const parts = ownParts(from, foreignKey, target);
  if (parts) return joined(from, parts);
  return lookUp(from, foreignKey, target.table, (alias) => joined(target.table, target.key, alias));
}

/** An expression for each part of the key. */
export function keyExpressions(from: SourceTable, foreignKey: ForeignKey, target: Keyed): string[] {
  return (
    ownParts(from, foreignKey, target)?.map((name) => writtenName(name)) ??
    target.key.map((name) => lookUp(from, foreignKey, target.table, (alias) => writtenName(alias, name)))
  );
}

/** A value of the row that the foreign key points to. */
export function lookUp(
  from: SourceTable,
  foreignKey: ForeignKey,
  table: SourceTable,
  value: (alias: string) => string,
) {
  const alias = from.name === "target" ? "other" : "target";
  const matches = foreignKey.columns.map(
    (name, index) => `${writtenName(alias, foreignKey.targetColumns[index] ?? "")} = ${writtenName(from.name, name)}`,
  );
  return `(SELECT ${value(alias)} FROM ${nameOf(table)} AS ${alias} WHERE ${matches.join(" AND ")})`;
}

/** As a load joins the parts of a key. */
function joined(table: SourceTable, parts: readonly string[], ...alias: readonly string[]): string {
  if (parts.length === 1) return writtenName(...alias, ...parts);
  const texts = parts.map((name) => {
    const column = writtenName(...alias, name);
    const type = columnOf(table, name)?.type ?? "";
    if (type === "numeric") return `trim_scale(${column})::text`;
    if (/^(int[248]|uuid|date|timestamp(tz)?|bool)$/.test(type)) return `${column}::text`;
    return String.raw`replace(replace(${column}::text, '\', '\\'), '|', '\|')`;
  });
  return texts.join(" || '|' || ");
}
