import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { startOfLine } from "../../diagnostics/finding.ts";
import { Refusal } from "../../diagnostics/refusal.ts";
import type { FileSet } from "../../language/definition.ts";
import { ListedColumn } from "../../language/listed-column.ts";
import { columnNames } from "../column-names.ts";
import { type Bytes, type CsvRow, openCsv } from "../csv.ts";
import { faultOfValue } from "./listed-values.ts";
import type { FileRow, OpenFile } from "./store.ts";

export async function openCsvFile(path: string, bytes: Bytes, set: FileSet): Promise<OpenFile> {
  const csv = await openCsv(bytes, path);
  const columns = columnNames(csv.header, path).map((name) => {
    const type = set.columns.find(({ column }) => column === name)?.type ?? "text";
    return { name, type, listed: type === "text" ? undefined : new ListedColumn(type, set, csv.separator === ";") };
  });

  function rowOf({ line, cells }: CsvRow): FileRow {
    const values = columns.map(({ name, type, listed }, index) => {
      const text = cells[index];
      if (!text || !listed) return text || null;
      const reading = listed.read(text);
      if (typeof reading === "string") return reading;
      if (text.trim() === "") return null;
      const { message, ...details } = faultOfValue(name, type, text, reading);
      throw new (reading ? Ambiguity : Refusal)(message, { ...details, span: startOfLine(path, line) });
    });
    return { line, values };
  }

  /** A later value may show the file's date order or decimal mark, as 31/01/2024 does. */
  async function lookAhead(): Promise<void> {
    for await (const batch of csv.batches()) {
      for (const { cells } of batch) {
        for (const [index, { listed }] of columns.entries()) if (cells[index]) listed?.read(cells[index]);
      }
    }
  }

  async function* batches(): AsyncIterable<FileRow[]> {
    for await (const batch of csv.batches()) {
      let rows: FileRow[];
      try {
        rows = batch.map(rowOf);
      } catch (error) {
        if (!(error instanceof Ambiguity)) throw error;
        await lookAhead();
        rows = batch.map(rowOf);
      }
      yield rows;
    }
  }
  return { columns, batches };
}

class Ambiguity extends Refusal {}

export async function* gunzipped(bytes: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  try {
    // An error on the way surfaces when the last stream is read.
    yield* pipeline(Readable.from(bytes, { objectMode: false }), createGunzip({ chunkSize: 2 ** 16 }), () => {});
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith("Z_")) throw error;
    throw new Refusal(`The file cannot be unzipped: ${(error as Error).message}`, {
      help: "It is cut short, damaged or not gzip. Have it written again.",
    });
  }
}
