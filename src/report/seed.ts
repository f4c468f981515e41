import { counted } from "../diagnostics/words.ts";

export interface SeededTable {
  readonly file: string;
  readonly table: string;
  readonly rows: number;
  readonly columns: readonly { readonly name: string; readonly type?: string }[];
  /** Titles above the header. */
  readonly skippedLines: readonly number[];
}

export function renderSeeded({ tables }: { readonly tables: readonly SeededTable[] }): string {
  const lines = tables.flatMap(({ table, rows, columns, skippedLines }) => [
    `✓ ${table}: ${counted(rows, "row")}`,
    `  ${columns.map(({ name, type }) => `${name} ${type ?? "(empty)"}`).join(", ")}`,
    ...skippedLines.map((line) => `  Line ${line} was left out as a title.`),
  ]);
  return lines.join("\n");
}
