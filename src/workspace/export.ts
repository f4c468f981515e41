import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { asCsv, asJson, type Batch } from "../report/rows.ts";
import { asTable } from "../report/rows-table.ts";

export const TEXT_FORMATS = { table: asTable, csv: asCsv, json: asJson };

export type RowFormat = keyof typeof TEXT_FORMATS | "parquet";

export function exportRows(path: string, format: RowFormat, batches: AsyncIterable<Batch>): Promise<void> {
  return writeWhole(path, (draft) => writeRows(draft, format, batches));
}

export async function writeRows(path: string, format: RowFormat, batches: AsyncIterable<Batch>): Promise<void> {
  if (format === "parquet") await (await import("./parquet.ts")).writeParquet(path, batches);
  else await writeFile(path, TEXT_FORMATS[format](batches));
}

/** The file appears whole, so a query that fails leaves the last export as it was. */
export async function writeWhole(path: string, fill: (draft: string) => Promise<void>): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.part`;
  try {
    await fill(draft);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
