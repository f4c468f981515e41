// Reads CSV as spreadsheets save it: any common separator, empty rows, a title above the header.
import { finished } from "node:stream/promises";
import { CsvError, type Options, parse } from "csv-parse";
import { startOfLine } from "../diagnostics/finding.ts";
import { Refusal } from "../diagnostics/refusal.ts";
import { dialectOf, isFilled, LENIENT, NOTE } from "./csv-dialect.ts";

const MAX_ROW_BYTES = 64 * 2 ** 20;
const SAMPLE_CHARACTERS = 2 ** 16;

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
  batches(): Batches;
}

type Batches = AsyncIterable<readonly CsvRow[]>;

export function refusalAt(file: string, line: number, message: string, help: string): Refusal {
  return new Refusal(message, { help, span: startOfLine(file, line) });
}

/** Gives the file's bytes from its start. A `Refusal` that it throws on the way is given the line that was reached. */
export type Bytes = () => AsyncIterable<Uint8Array>;

/** `file` is what messages call it. */
export async function openCsv(bytes: Bytes, file: string): Promise<Csv> {
  const { separator, width, padded, isDoubtful } = dialectOf(await startOf(bytes, file));
  const read = () => records(bytes, file, { delimiter: separator, ltrim: padded });
  const titles: number[] = [];
  for await (const batch of read()) {
    for (const { line, cells } of batch) {
      if (isDoubtful) {
        const message = `This may be a table below a title, or one column whose values hold ${JSON.stringify(separator)}`;
        throw refusalAt(file, line, message, "Put an empty line below a title, or quotes around such values.");
      }
      if (isTitle(cells, width)) {
        titles.push(line);
        continue;
      }
      const header = { line, cells: cells.slice(0, cells.findLastIndex(isFilled) + 1) };
      return { separator, header, titles, batches: () => below(header, read(), file) };
    }
  }
  throw refusalAt(file, 1, "The file has no header", "Its first row must name the columns.");
}

/** Of the same length however the bytes arrive, so that a file has the same dialect wherever it is. */
async function startOf(bytes: Bytes, file: string): Promise<string> {
  let start = "";
  try {
    for await (const text of textOf(bytes, file)) {
      start += text;
      if (start.length >= SAMPLE_CHARACTERS) break;
    }
  } catch (error) {
    // Reading the rows will meet the same fault, and can name its line.
    if (start === "" || !(error instanceof Refusal)) throw located(error, file, 1);
  }
  return start.slice(0, SAMPLE_CHARACTERS);
}

function isTitle([first = "", ...rest]: readonly string[], width: number): boolean {
  const isNote = NOTE.test(first) && rest.length + 1 !== width;
  return isNote || (width > 1 && !rest.some(isFilled));
}

async function* below(header: CsvRow, batches: Batches, file: string): Batches {
  const width = header.cells.length;
  let last = header;
  for await (const batch of batches) {
    const rows = batch.filter(({ line }) => line > header.line);
    for (const { line, cells } of rows) {
      if (cells.length !== width && (cells.length < width || cells.slice(width).some(isFilled))) {
        const message = `The header on line ${header.line} has ${width} columns, and this row has ${cells.length}`;
        throw refusalAt(file, line, message, "Put quotes around a value that holds the separator, and remove notes.");
      }
      if (width > 1 && header.cells.every((cell, index) => cell === cells[index])) {
        throw refusalAt(file, line, "This row repeats the header", "Remove it.");
      }
    }
    last = rows.at(-1) ?? last;
    yield rows;
  }
  if (/^(grand |sub)?(total|sum)s?:?$/i.test(last.cells[0] ?? "") && !last.cells.slice(0, width).every(isFilled)) {
    throw refusalAt(file, last.line, "This looks like a row of totals", "Remove it, or move it up if it is data.");
  }
}

async function* records(bytes: Bytes, file: string, options: Options): Batches {
  const parser = parse({ ...LENIENT, ...options, max_record_size: MAX_ROW_BYTES });
  const rows: CsvRow[] = [];
  let line = 1;
  let hasNul = false;
  const take = () => {
    for (let cells: string[] | null = parser.read(); cells; cells = parser.read()) {
      if (cells.some(isFilled)) rows.push({ line, cells });
      line += 1;
      for (const cell of cells) if (cell.includes("\n")) line += cell.split("\n").length - 1;
    }
  };
  // The rows before a fault go first, and `errored` then tells of it.
  const ended = finished(parser.on("readable", take)).catch(() => {});

  function* taken() {
    take();
    const withNul = hasNul && rows.find(({ cells }) => cells.some((cell) => cell.includes("\0")));
    if (withNul) throw refusalAt(file, withNul.line, "PostgreSQL cannot store a NUL character", "Remove it.");
    yield rows.splice(0);
    if (parser.errored) throw parser.errored;
  }

  try {
    for await (const text of textOf(bytes, file)) {
      hasNul ||= text.includes("\0");
      parser.write(text);
      yield* taken();
    }
    parser.end();
    await ended;
    yield* taken();
  } catch (error) {
    if (!(error instanceof CsvError)) throw located(error, file, line);
    if (error.code === "CSV_MAX_RECORD_SIZE") throw refusalAt(file, line, "A row is over 64 MB", "Is a quote open?");
    const isOpen = error.code === "CSV_QUOTE_NOT_CLOSED";
    const message = isOpen ? "A quote is never closed" : "A quote stands in the middle of a value";
    const help = 'Put quotes around the whole value and double those inside it: "a 5"" nail".';
    throw refusalAt(file, isOpen ? line : Number(error.lines), message, help);
  }
}

function located(error: unknown, file: string, line: number): unknown {
  if (!(error instanceof Refusal) || error.details.span) return error;
  return new Refusal(error.message, { ...error.details, span: startOfLine(file, line) });
}

async function* textOf(bytes: Bytes, file: string): AsyncIterable<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for await (const chunk of bytes()) yield decoder.decode(chunk, { stream: true });
    yield decoder.decode();
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw refusalAt(file, 1, "The file is not UTF-8", 'Save it as "CSV UTF-8".');
  }
}
