// Decodes a column page by page. The library's own readers hold a whole row group, which can be larger than memory.
import type { ColumnMetaData, Compressors, DecodedArray, SchemaElement, SchemaTree } from "hyparquet";
import { parquetHeader, readPage } from "hyparquet/src/column.js";
import { convert, DEFAULT_PARSERS } from "hyparquet/src/convert.js";
import { compressors, decompressLz4Raw } from "hyparquet-compressors";
import { PARSERS } from "./parquet-values.ts";

const READ_AHEAD_BYTES = 2 ** 20;
/** With the statistics that it may hold. */
const MAX_HEADER_BYTES = 2 ** 17;

/** The library refuses LZ4's form of an empty page, which a column of NULLs has for its dictionary. */
export const COMPRESSORS: Compressors = {
  ...compressors,
  LZ4_RAW: (input, length) => (length === 0 ? new Uint8Array() : decompressLz4Raw(input, length)),
};

export type Slice = (start: number, end: number) => Promise<ArrayBuffer>;

/** `schemaPath` leads from the root to a column that is not nested. */
export async function* pagesOf(
  slice: Slice,
  chunk: ColumnMetaData,
  schemaPath: SchemaTree[],
  element: SchemaElement,
): AsyncGenerator<DecodedArray> {
  const parsers = { ...DEFAULT_PARSERS, ...PARSERS };
  const decoder = {
    ...chunk,
    pathInSchema: chunk.path_in_schema,
    element,
    schemaPath,
    parsers,
    compressors: COMPRESSORS,
    utf8: false,
  };
  let position = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
  const end = position + Number(chunk.total_compressed_size);
  let reader = { view: new DataView(new ArrayBuffer(0)), offset: 0 };

  /** Makes so many bytes readable, if the column has them. `position` is that of the view's start. */
  async function need(bytes: number): Promise<void> {
    const start = position + reader.offset;
    if (position + reader.view.byteLength >= Math.min(end, start + bytes)) return;
    const length = Math.max(bytes + MAX_HEADER_BYTES, READ_AHEAD_BYTES);
    [position, reader] = [start, { view: new DataView(await slice(start, Math.min(end, start + length))), offset: 0 }];
  }

  let dictionary: DecodedArray | undefined;
  while (position + reader.offset < end) {
    await need(MAX_HEADER_BYTES);
    const header = parquetHeader(reader);
    await need(header.compressed_page_size);
    const { data = [] } = readPage(reader, header, decoder, dictionary, 0);
    if (header.type === "DICTIONARY_PAGE") dictionary = convert(data, decoder);
    else yield data;
  }
}
