// Reads CSV as spreadsheets save it: any common separator, empty rows, a title above the header.
import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { CsvError, type Options, parse } from "csv-parse";
import { startOfLine } from "../diagnostics/finding.ts";
import { Refusal } from "../diagnostics/refusal.ts";
import { dialectOf, isFilled, LENIENT, NOTE } from "./csv-dialect.ts";

const MAX_ROW_BYTES = 64 * 2 ** 20;

export interface CsvRow {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Csv {
  readonly separator: string;
  readonly header: CsvRow;
  /** The lines above the header that were left out. */
  readonly titles: readonly number[];
  /** Reads the rows below the header from the file, afresh at each call. */
  rows(): AsyncIterable<CsvRow>;
}

export function refusalAt(file: string, line: number, message: string, help: string): Refusal {
  return new Refusal(message, { help, span: startOfLine(file, line) });
}

/** `file` is what messages call it. */
export async function openCsv(path: string, file: string): Promise<Csv> {
  let start = "";
  for await (start of textOf(path, file)) break;
  const { separator, width, padded, isDoubtful } = dialectOf(start);
  const read = () => records(path, file, { delimiter: separator, ltrim: padded });
  const titles: number[] = [];
  for await (const { line, cells } of read()) {
    if (isDoubtful) {
      const message = `This may be a table below a title, or one column whose values hold ${JSON.stringify(separator)}`;
      throw refusalAt(file, line, message, "Put an empty line below a title, or quotes around such values.");
    }
    if (isTitle(cells, width)) {
      titles.push(line);
      continue;
    }
    const header = { line, cells: cells.slice(0, cells.findLastIndex(isFilled) + 1) };
    return { separator, header, titles, rows: () => below(header, read(), file) };
  }
  throw refusalAt(file, 1, "The file has no header", "Its first row must name the columns.");
}

function isTitle([first = "", ...rest]: readonly string[], width: number): boolean {
  const isNote = NOTE.test(first) && rest.length + 1 !== width;
  return isNote || (width > 1 && !rest.some(isFilled));
}

async function* below(header: CsvRow, rows: AsyncIterable<CsvRow>, file: string): AsyncIterable<CsvRow> {
  const width = header.cells.length;
  let last = header;
  for await (const row of rows) {
    const { line, cells } = row;
    if (line <= header.line) continue;
    if (cells.length < width || cells.slice(width).some(isFilled)) {
      const message = `The header on line ${header.line} has ${width} columns, and this row has ${cells.length}`;
      throw refusalAt(file, line, message, "Put quotes around a value that holds the separator, and remove notes.");
    }
    if (width > 1 && header.cells.every((cell, index) => cell === cells[index])) {
      throw refusalAt(file, line, "This row repeats the header", "Remove it.");
    }
    last = row;
    yield row;
  }
  if (/^(grand |sub)?(total|sum)s?:?$/i.test(last.cells[0] ?? "") && !last.cells.slice(0, width).every(isFilled)) {
    throw refusalAt(file, last.line, "This looks like a row of totals", "Remove it, or move it up if it is data.");
  }
}

async function* records(path: string, file: string, options: Options): AsyncIterable<CsvRow> {
  const parser = parse({ ...LENIENT, ...options, max_record_size: MAX_ROW_BYTES });
  // An error on the way surfaces when the parser is read.
  pipeline(Readable.from(textOf(path, file)), parser, () => {});
  let line = 1;
  try {
    for await (const cells of parser as AsyncIterable<string[]>) {
      if (cells.some(isFilled)) yield { line, cells };
      line += 1;
      for (const cell of cells) if (cell.includes("\n")) line += cell.split("\n").length - 1;
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (error.code === "CSV_MAX_RECORD_SIZE") throw refusalAt(file, line, "A row is over 64 MB", "Is a quote open?");
    const isOpen = error.code === "CSV_QUOTE_NOT_CLOSED";
    const message = isOpen ? "A quote is never closed" : "A quote stands in the middle of a value";
    const help = 'Put quotes around the whole value and double those inside it: "a 5"" nail".';
    throw refusalAt(file, isOpen ? line : Number(error.lines), message, help);
  }
}

async function* textOf(path: string, file: string): AsyncIterable<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for await (const chunk of createReadStream(path)) yield decoder.decode(chunk, { stream: true });
    yield decoder.decode();
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw refusalAt(file, 1, "The file is not UTF-8", 'Save it as "CSV UTF-8".');
  }
}
