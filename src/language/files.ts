import { posix } from "node:path";

/** No file of a project may be larger, nor may its aliases expand past this. */
export const MAX_FILE_BYTES = 10 * 1024 * 1024;

export type FileRead =
  /** Decoded as UTF-8, with any byte-order mark and line ends kept. */
  | { readonly kind: "text"; readonly text: string }
  /** "outside" is a path or a link that leaves the repository, and "too-large" is past `MAX_FILE_BYTES`. */
  | { readonly kind: "missing" | "outside" | "too-large" };

/**
 * A project's files, on disk, in a commit or behind a host's API. Paths are normalised, use `/`, and are relative to
 * the project folder, which is the workflow file's. They start with `..` to reach the rest of the repository.
 */
export interface FileSource {
  /** Generated files may be larger than those that people write, so their reader gives a limit of its own. */
  read(path: string, maxBytes?: number): Promise<FileRead>;
  /** The paths of all files in a folder (`.` is the project's) and below it. Empty if there is no such folder. */
  list(folder: string): Promise<readonly string[]>;
}

/** The path that an entry of the workflow names. */
export function pathOf(entry: { readonly text: string }): string {
  return posix.normalize(entry.text.replaceAll("\\", "/"));
}
