// A query's rows as text. They arrive in batches, so that a result of any size takes the same memory.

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

export function isNumeric({ kind }: ResultColumn): boolean {
  return kind === "integer" || kind === "float" || kind === "decimal";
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
