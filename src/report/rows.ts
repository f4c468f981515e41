// A query's rows as text. They arrive in batches, so that a result of any size takes the same memory.
import stringWidth from "string-width";
import { counted } from "../diagnostics/words.ts";
import { harmless } from "./harmless.ts";

export type ValueKind =
  "boolean" | "integer" | "float" | "decimal" | "date" | "timestamp" | "instant" | "json" | "text";

export interface ResultColumn {
  readonly name: string;
  readonly kind: ValueKind;
}

export type Row = readonly (string | null)[];

/** A result has at least one batch, which may be empty. */
export interface Batch {
  readonly columns: readonly ResultColumn[];
  readonly rows: readonly Row[];
  /** Set for a statement that gives no rows: how many it changed. */
  readonly changed?: number;
}

/** A batch ends with the row that brings it to this size. */
export const BATCH_CHARACTERS = 2 ** 21;

/** With an allowance for what a row and a value take even when empty. */
export function sizeOfRow(row: Row): number {
  return row.reduce((size, value) => size + 8 + (value?.length ?? 0), 8);
}

const NUMBER = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i;
const MAX_PADDING = 60;

function isNumeric({ kind }: ResultColumn): boolean {
  return kind === "integer" || kind === "float" || kind === "decimal";
}

/** Columns are as wide as the first batch needs. */
export async function* asTable(batches: AsyncIterable<Batch>): AsyncIterable<string> {
  let widths: number[] | undefined;
  let count = 0;
  for await (const { columns, rows, changed } of batches) {
    if (changed !== undefined) return yield `(${counted(changed, "row")} changed)\n`;
    const line = (cells: readonly string[]) => {
      const padded = columns.map((column, index) => {
        const cell = cells[index] ?? "";
        const padding = " ".repeat(Math.max(0, (widths?.[index] ?? 0) - widthOf(cell)));
        return isNumeric(column) ? padding + cell : cell + padding;
      });
      return `${padded.join(" | ").trimEnd()}\n`;
    };
    const cells = rows.map((row) => row.map(tableCell));
    if (!widths) {
      const names = columns.map(({ name }) => tableCell(name));
      const widest = (index: number) => Math.max(...[names, ...cells].map((row) => widthOf(row[index] ?? "")));
      widths = names.map((_, index) => Math.min(MAX_PADDING, widest(index)));
      yield `${line(names)}${widths.map((width) => "-".repeat(width)).join("-+-")}\n`;
    }
    yield cells.map(line).join("");
    count += rows.length;
  }
  yield `(${counted(count, "row")})\n`;
}

function tableCell(value: string | null): string {
  return value === null ? "NULL" : harmless(value).replaceAll("\n", "\\n").replaceAll("\t", "\\t");
}

function widthOf(text: string): number {
  // Measuring is slow, and such a text gets no padding anyway.
  if (text.length > 10 * MAX_PADDING) return text.length;
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text);
}

export async function* asCsv(batches: AsyncIterable<Batch>): AsyncIterable<string> {
  let isFirst = true;
  for await (const { columns, rows } of batches) {
    const lines = isFirst ? [columns.map(({ name }) => name), ...rows] : rows;
    isFirst = false;
    yield lines.map((row) => `${row.map(csvCell).join(",")}\n`).join("");
  }
}

/** A spreadsheet would run text that starts like a formula, also after a semicolon that it takes for the separator. */
function csvCell(value: string | null): string {
  if (value === null) return "";
  if (NUMBER.test(value)) return value;
  const text = value.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'");
  return text === "" || /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Numbers keep all their digits, which JSON.stringify could not do. */
export async function* asJson(batches: AsyncIterable<Batch>): AsyncIterable<string> {
  let count = 0;
  for await (const { columns, rows } of batches) {
    const object = (row: Row) =>
      columns.map((column, index) => `${JSON.stringify(column.name)}: ${jsonValue(column, row[index] ?? null)}`);
    yield rows.map((row) => `${count++ === 0 ? "[" : ","}\n  {${object(row).join(", ")}}`).join("");
  }
  yield count === 0 ? "[]\n" : "\n]\n";
}

function jsonValue(column: ResultColumn, value: string | null): string {
  if (value === null) return "null";
  if (column.kind === "boolean" || column.kind === "json") return value;
  return isNumeric(column) && NUMBER.test(value) ? value : JSON.stringify(value);
}
