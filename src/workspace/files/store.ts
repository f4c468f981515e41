// A place with files, whether it is a folder or a bucket.
import { Refusal } from "../../diagnostics/refusal.ts";
import type { FileColumn, ListedFile } from "../../load/requests.ts";

export interface Folder {
  readonly kind: "folder";
  readonly path: string;
}

export interface Bucket {
  readonly kind: "bucket";
  readonly bucket: string;
  /** Empty, or ends in a slash. */
  readonly prefix: string;
  readonly endpoint?: string;
  readonly region?: string;
}

/** From `start` up to just before `end`. */
export interface ByteRange {
  readonly start: number;
  readonly end: number;
}

/** Paths are under the profile's location, with slashes. Whatever goes wrong is a `Refusal` that holds no secret. */
export interface FileStore {
  /** Throws if the place is out of reach, and gives what it is, for people. One that is only written may be made later. */
  check(use: "read" | "write"): Promise<string>;
  /** The files whose paths `matches` accepts, which all start with `start`. Without `isDeep`, no slash follows that. */
  list(search: { start: string; isDeep: boolean; matches(path: string): boolean }): Promise<ListedFile[]>;
  /** Gives `last` if the file still has the content that this was taken of. */
  fingerprint(file: ListedFile, last?: string): Promise<string>;
  /** Throws, at the latest when it ends, if the file is no longer as it was listed. */
  read(file: ListedFile, range?: ByteRange): AsyncIterable<Uint8Array>;
  /** Differs once the file at `path` is gone or written again, as far as we may know, and for another place. */
  stamp(path: string): Promise<string>;
  /** Has `fill` write a local file, which then replaces the one at `path` whole, or not at all. */
  write(path: string, fill: (localPath: string) => Promise<void>): Promise<void>;
  close(): Promise<void>;
}

/** Reads one file. */
export type ReadBytes = (range?: ByteRange) => AsyncIterable<Uint8Array>;

/** A file whose header has been read. */
export interface OpenFile {
  readonly columns: readonly FileColumn[];
  batches(): AsyncIterable<readonly FileRow[]>;
}

export interface FileRow {
  readonly line?: number;
  /** As PostgreSQL reads them, in the order of the file's columns. */
  readonly values: readonly (string | null)[];
}

/** For what the operating system says of a local file. */
export function explainedLocally(error: unknown): unknown {
  if (!(error instanceof Error && "syscall" in error)) return error;
  return new Refusal(error.message, { help: "Check the folder, its permissions and its free space." });
}

export function changedWhileRead(): Refusal {
  return new Refusal("The file changed or was removed while it was read", {
    help: "Load again. Whatever writes such files should give them a matching name only once they are whole.",
  });
}

/** Puts the file, and the line if that is known, in the message of a refusal: it is none of the project's files. */
export async function namingFile<T>({ path }: ListedFile, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { span, ...details } = error.details;
    throw new Refusal(`${path}${span ? `:${span.start.line}` : ""}: ${error.message}`, details);
  }
}
