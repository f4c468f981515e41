import { Refusal } from "../../diagnostics/refusal.ts";
import type { FileSet } from "../../language/definition.ts";
import type { ListedFile } from "../../load/requests.ts";
import { gunzipped, openCsvFile } from "./csv-file.ts";
import { type FileStore, namingFile, type OpenFile, type ReadBytes } from "./store.ts";

/** Small files are fetched whole and a few ahead, since with them the time goes into waiting for the store. */
const SMALL_BYTES = 2 ** 20;
const AHEAD = 8;

export async function* openEach(
  store: FileStore,
  files: readonly ListedFile[],
  set: FileSet,
): AsyncIterable<[ListedFile, OpenFile]> {
  const fetched = files.slice(0, AHEAD).map((file) => bytesOf(store, file));
  for (const [index, file] of files.entries()) {
    const read = await (fetched.shift() as Promise<ReadBytes>);
    const next = files[index + AHEAD];
    if (next) fetched.push(bytesOf(store, next));
    yield [file, await namingFile(file, () => open(file, read, set))];
  }
}

async function open(file: ListedFile, read: ReadBytes, set: FileSet): Promise<OpenFile> {
  if (/\.csv$/i.test(file.path)) return openCsvFile(file.path, read, set);
  if (/\.csv\.gz$/i.test(file.path)) return openCsvFile(file.path, () => gunzipped(read()), set);
  if (/\.parquet$/i.test(file.path)) return (await import("./parquet-file.ts")).openParquetFile(file.size, read, set);
  throw new Refusal("Its name ends in none of .csv, .csv.gz and .parquet", {
    help: "Rename it, or write a glob that leaves it out.",
  });
}

/** Never fails: a fault in fetching comes to light when the reader gets that far. */
async function bytesOf(store: FileStore, file: ListedFile): Promise<ReadBytes> {
  if (file.size > SMALL_BYTES) return (range) => store.read(file, range);
  const chunks: Uint8Array[] = [];
  let failure: unknown;
  try {
    for await (const chunk of store.read(file)) chunks.push(chunk);
  } catch (error) {
    failure = error;
  }
  const bytes = Buffer.concat(chunks);
  return async function* (range) {
    if (!failure || !range) yield bytes.subarray(range?.start, range?.end);
    if (failure) throw failure;
  };
}
