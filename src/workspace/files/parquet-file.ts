import { setFlagsFromString } from "node:v8";
import { type DecodedArray, parquetMetadataAsync, parquetScan, parquetSchema, type RowGroup } from "hyparquet";
import { Refusal } from "../../diagnostics/refusal.ts";
import type { FileSet } from "../../language/definition.ts";
import { ListedColumn } from "../../language/listed-column.ts";
import { columnNames } from "../column-names.ts";
import { faultOfValue } from "./listed-values.ts";
import { COMPRESSORS, pagesOf, type Slice } from "./parquet-pages.ts";
import { decodingOf, jsonText, PARSERS } from "./parquet-values.ts";
import type { FileRow, OpenFile, ReadBytes } from "./store.ts";

const BATCH_ROWS = 1000;

export async function openParquetFile(size: number, read: ReadBytes, set: FileSet): Promise<OpenFile> {
  // Each page's values live long enough to be kept, and V8 would let three times as many dead ones pile up.
  setFlagsFromString("--heap-growing-percent=30");
  const slice: Slice = async (start, end) => {
    const bytes = new Uint8Array(end - start);
    let length = 0;
    for await (const chunk of end > start ? read({ start, end }) : []) {
      bytes.set(chunk, length);
      length += chunk.length;
    }
    return bytes.buffer;
  };
  const file = { byteLength: size, slice: (start: number, end = size) => slice(start, end) };
  const metadata = await parquetMetadataAsync(file, { geoparquet: false }).catch((error) =>
    Promise.reject(damaged(error, 0)),
  );
  const root = parquetSchema(metadata);
  const names = columnNames({ line: 1, cells: root.children.map(({ element }) => element.name) }, "");

  const columns = root.children.map((node, index) => {
    const name = names[index] as string;
    const isNested = node.children.length > 0 || node.element.repetition_type === "REPEATED";
    const { type, element, text } = isNested
      ? { ...node, type: "jsonb" as const, text: jsonText }
      : decodingOf(node.element);
    const wanted = set.columns.find(({ column }) => column === name)?.type;
    // Only text can be spelled as the table says.
    const listed = wanted && wanted !== type && listedAs(name, wanted, type === "text" ? set : { decimal: "point" });

    async function* pages({ columns: chunks, num_rows }: RowGroup, rowStart: number): AsyncGenerator<DecodedArray> {
      const column = element.name;
      const chunk = chunks.find(({ meta_data }) => meta_data?.path_in_schema[0] === column)?.meta_data;
      if (chunk && !isNested) return yield* pagesOf(slice, chunk, [root, node], element);
      const scan = await parquetScan({ file, metadata, columns: [column], compressors: COMPRESSORS, parsers: PARSERS });
      yield await scan.readColumn({ column, rowStart, rowEnd: rowStart + Number(num_rows) });
    }
    function textOf(value: unknown, row: number): string | null {
      if (value === null || value === undefined) return null;
      return listed ? listed(text(value as never), row) : text(value as never);
    }
    return { name, type: wanted ?? type, pages, textOf };
  });

  async function* batches(): AsyncIterable<FileRow[]> {
    let done = 0;
    try {
      for (const group of metadata.row_groups) {
        const end = done + Number(group.num_rows);
        const takers = columns.map(({ pages }) => taking(pages(group, done)));
        while (done < end) {
          const count = Math.min(BATCH_ROWS, end - done);
          const parts = await Promise.all(takers.map((take) => take(count)));
          yield Array.from({ length: count }, (_, row) => ({
            values: columns.map(({ textOf }, index) => textOf(parts[index]?.[row], done + row + 1)),
          }));
          done += count;
        }
      }
    } catch (error) {
      throw damaged(error, done);
    }
  }
  return { columns, batches };
}

/** Gives a function that takes the next values of a column, wherever its pages end. */
function taking(pages: AsyncIterator<DecodedArray>): (count: number) => Promise<unknown[]> {
  let page: DecodedArray = [];
  let used = 0;
  return async (count) => {
    const values: unknown[] = [];
    while (values.length < count) {
      if (used < page.length) values.push(page[used++]);
      else {
        const next = await pages.next();
        if (next.done) throw new Error("a column has too few values");
        [page, used] = [next.value, 0];
      }
    }
    return values;
  };
}

function listedAs(name: string, ...[type, spelling]: ConstructorParameters<typeof ListedColumn>) {
  const listed = new ListedColumn(type, spelling);
  return (text: string, row: number): string | null => {
    const reading = listed.read(text);
    if (typeof reading === "string") return reading;
    if (text.trim() === "") return null;
    const { message, ...details } = faultOfValue(name, type, text, reading);
    throw new Refusal(`${message}, in row ${row}`, details);
  };
}

/** The library's words may quote the file's bytes. */
function damaged(error: unknown, rowsRead: number): Refusal {
  if (error instanceof Refusal) return error;
  return new Refusal(`The file cannot be read as Parquet${rowsRead > 0 ? ` after row ${rowsRead}` : ""}`, {
    help: "It is cut short, damaged, encrypted or of another format. Have it written again.",
    sample: (error as Error).message,
  });
}
