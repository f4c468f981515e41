// A query's rows as a table. It has a file of its own because `string-width` is slow to load, and loads do not need it.
import stringWidth from "string-width";
import { counted } from "../diagnostics/words.ts";
import { harmless } from "./harmless.ts";
import { type Batch, isNumeric } from "./rows.ts";

const MAX_PADDING = 60;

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
