import { type FileHandle, open, rm } from "node:fs/promises";
import { deserialize, serialize } from "node:v8";
import { fileWriter, ParquetWriter, type SchemaElement } from "hyparquet-writer";
import { type Batch, type ResultColumn, type Row, sizeOfRow, type ValueKind } from "../report/rows.ts";

const DECIMAL_DIGITS = 38;
const GROUP_ROWS = 50_000;
const GROUP_CHARACTERS = 2 ** 24;

interface Encoding {
  readonly element: Omit<SchemaElement, "name">;
  encode(text: string): unknown;
}

/** With what its values need: Parquet has no infinite times and no decimals of free scale. */
interface Column extends ResultColumn {
  asText: boolean;
  digits: number;
  scale: number;
}

const ISO_DAY = /^\d{4}-\d\d-\d\d(?!.*BC$)/;

/** The schema depends on all values, so the rows wait in a file beside `path` until the last has been seen. */
export async function writeParquet(path: string, batches: AsyncIterable<Batch>): Promise<void> {
  const spool = await open(`${path}.rows`, "w+");
  const lengths: number[] = [];
  let columns: Column[] | undefined;
  try {
    for await (const batch of batches) {
      columns ??= batch.columns.map((column) => ({ ...column, asText: false, digits: 0, scale: 0 }));
      for (const [index, column] of columns.entries()) for (const row of batch.rows) widen(column, row[index] ?? null);
      const bytes = serialize(batch.rows);
      lengths.push(bytes.length);
      await spool.appendFile(bytes);
    }
    await writeGroups(path, columns ?? [], readBack(spool, lengths));
  } finally {
    await spool.close();
    await rm(`${path}.rows`, { force: true });
  }
}

async function* readBack(spool: FileHandle, lengths: readonly number[]): AsyncIterable<readonly Row[]> {
  let position = 0;
  for (const length of lengths) {
    yield deserialize((await spool.read(Buffer.alloc(length), 0, length, position)).buffer);
    position += length;
  }
}

function widen(column: Column, value: string | null): void {
  if (value === null) return;
  if (column.kind === "decimal") {
    const [, whole, fraction = ""] = /^-?(\d+)\.?(\d*)$/.exec(value) ?? [];
    column.digits = Math.max(column.digits, whole?.length ?? Number.POSITIVE_INFINITY);
    column.scale = Math.max(column.scale, fraction.length);
    column.asText = column.digits + column.scale > DECIMAL_DIGITS;
  } else if (column.kind === "date" || column.kind === "timestamp" || column.kind === "instant") {
    column.asText ||= !ISO_DAY.test(value);
  }
}

async function writeGroups(
  path: string,
  columns: readonly Column[],
  batches: AsyncIterable<readonly Row[]>,
): Promise<void> {
  const encoded = columns.map((column) => ({
    name: column.name,
    ...encodingOf(column.asText ? "text" : column.kind, column.scale),
  }));
  const elements = encoded.map(({ name, element }) => ({ name, repetition_type: "OPTIONAL" as const, ...element }));
  const schema = [{ name: "root", num_children: columns.length }, ...elements];
  const writer = new ParquetWriter({ writer: fileWriter(path), schema });
  const rows: Row[] = [];
  let size = 0;
  const flush = async () => {
    size = 0;
    const group = rows.splice(0);
    const columnData = encoded.map(({ name, encode }, index) => ({
      name,
      data: group.map(({ [index]: value }) => (typeof value === "string" ? encode(value) : null)),
    }));
    await writer.write({ columnData, rowGroupSize: GROUP_ROWS });
  };
  for await (const batch of batches) {
    for (const row of batch) {
      size += sizeOfRow(row);
      if (rows.push(row) === GROUP_ROWS || size >= GROUP_CHARACTERS) await flush();
    }
  }
  await flush();
  await writer.finish();
}

function encodingOf(kind: ValueKind, scale: number): Encoding {
  switch (kind) {
    case "boolean":
      return { element: { type: "BOOLEAN" }, encode: (text) => text === "true" };
    case "integer":
      return { element: { type: "INT64" }, encode: BigInt };
    case "float":
      return { element: { type: "DOUBLE" }, encode: Number };
    case "decimal": {
      const size = { type_length: 16, precision: DECIMAL_DIGITS, scale };
      const encode = (text: string) => unscaled(text, scale);
      return { element: { type: "FIXED_LEN_BYTE_ARRAY", converted_type: "DECIMAL", ...size }, encode };
    }
    case "date":
      return { element: { type: "INT32", converted_type: "DATE" }, encode: (text) => new Date(text) };
    case "timestamp":
    case "instant": {
      const logical_type = { type: "TIMESTAMP", isAdjustedToUTC: kind === "instant", unit: "MICROS" } as const;
      return { element: { type: "INT64", logical_type }, encode: microseconds };
    }
    case "json":
    case "text":
      return { element: { type: "BYTE_ARRAY", converted_type: "UTF8" }, encode: String };
  }
}

function unscaled(decimal: string, scale: number): bigint {
  const [whole, fraction = ""] = decimal.split(".");
  return BigInt(whole + fraction.padEnd(scale, "0"));
}

function microseconds(text: string): bigint {
  const milliseconds = Date.parse(`${text.slice(0, 10)}T${text.slice(11, 19)}Z`);
  return BigInt(milliseconds) * 1000n + unscaled(`0${/\.\d+/.exec(text) ?? ""}`, 6);
}
