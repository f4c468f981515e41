import { namesOfColumns } from "../language/plain-names.ts";
import { type CsvRow, refusalAt } from "./csv.ts";

const MAX_COLUMNS = 1600;

export function isTooLong(name: string): boolean {
  return Buffer.byteLength(name) > 63;
}

export function columnNames(header: CsvRow, file: string): string[] {
  const refuse = (message: string, help = "Give each column a name of its own.") =>
    refusalAt(file, header.line, message, help);
  if (header.cells.length > MAX_COLUMNS) throw refuse(`A table has at most ${MAX_COLUMNS} columns`, "Split the file.");
  const names = namesOfColumns(header.cells);
  if (/^[\d_]+$/.test(names[0] ?? "")) throw refuse("The first row holds values where the columns' names should be");
  for (const [index, name] of names.entries()) {
    if (isTooLong(name)) throw refuse(`The name of column ${index + 1} is over 63 bytes`, "Shorten it.");
    if (names.indexOf(name) < index) throw refuse(`Two columns are named '${name}'`);
  }
  return names;
}
