// A table as the database's catalogue describes it.
import { writtenName } from "../../sql/tokens.ts";

export interface TableName {
  readonly schema: string;
  readonly name: string;
}

export interface SourceTable extends TableName {
  readonly comment: string | null;
  readonly isView: boolean;
  /** Other tables inherit from it, so reading it gives their rows too. */
  readonly hasHeirs: boolean;
  readonly isReadable: boolean;
  /** Row-level security applies, and the profile does not accept that. */
  readonly hidesRows: boolean;
  readonly columns: readonly SourceColumn[];
  /** Its unique indexes, the primary key first. */
  readonly keys: readonly { readonly isPrimary: boolean; readonly columns: readonly string[] }[];
  /** In the order of their columns. */
  readonly foreignKeys: readonly ForeignKey[];
}

export interface SourceColumn {
  readonly name: string;
  /** As `pg_type` names it. For a domain, its base type. */
  readonly type: string;
  readonly comment: string | null;
  readonly notNull: boolean;
  /** It allows NULL, but the rows that were looked at have none. Only a likely clock is looked at. */
  readonly isFilled?: boolean;
  readonly isReadable: boolean;
}

export interface ForeignKey {
  readonly columns: readonly string[];
  readonly comment: string | null;
  readonly target: TableName;
  readonly targetColumns: readonly string[];
}

export function nameOf({ schema, name }: TableName, ...column: readonly string[]): string {
  return writtenName(schema, name, ...column);
}

export function nameOfForeignKey(table: TableName, { columns, target }: ForeignKey): string {
  return `${nameOf(table)} (${columns.map((column) => writtenName(column)).join(", ")}) -> ${nameOf(target)}`;
}

export function columnOf({ columns }: SourceTable, name: string): SourceColumn | undefined {
  return columns.find((column) => column.name === name);
}

export function canRead(table: SourceTable, columns: readonly string[]): boolean {
  return table.isReadable && !table.hidesRows && columns.every((name) => columnOf(table, name)?.isReadable);
}

export function typeOf({ type }: SourceColumn): string {
  if (/^(int[248]|float[48]|numeric|money)$/.test(type)) return "NUMBER";
  if (/^timestamp(tz)?$/.test(type)) return "START_TIMESTAMP";
  if (type === "bool") return "BOOLEAN";
  return type === "date" ? "DATE" : "STRING";
}
