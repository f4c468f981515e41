import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { asCsv, asJson, asTable, type Batch } from "../report/rows.ts";

export const TEXT_FORMATS = { table: asTable, csv: asCsv, json: asJson };

export type RowFormat = keyof typeof TEXT_FORMATS | "parquet";

/** The file appears whole, so a query that fails leaves the last export as it was. */
export async function exportRows(path: string, format: RowFormat, batches: AsyncIterable<Batch>): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.part`;
  try {
    if (format === "parquet") await (await import("./parquet.ts")).writeParquet(draft, batches);
    else await writeFile(draft, TEXT_FORMATS[format](batches));
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
