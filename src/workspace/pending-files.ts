// Files that are about to be written, laid over those on disk, so that the result can be checked first.
import { relative, resolve } from "node:path";
import type { FileSource } from "../language/files.ts";
import { MAX_FILE_BYTES } from "../language/files.ts";
import { type NewFile, writeMissingFiles } from "./new-files.ts";

export class PendingFiles implements FileSource {
  readonly #files = new Map<string, Omit<NewFile, "path">>();

  constructor(
    readonly folder: string,
    readonly disk: FileSource,
  ) {}

  /** `schema` is for a new file, whose first line points editors to it. */
  set(path: string, text: string, schema = this.#files.get(path)?.schema): void {
    this.#files.set(path, { text, schema });
  }

  async read(path: string, maxBytes = MAX_FILE_BYTES): ReturnType<FileSource["read"]> {
    const text = this.#files.get(path)?.text;
    if (text === undefined) return this.disk.read(path, maxBytes);
    return Buffer.byteLength(text) > maxBytes ? { kind: "too-large" } : { kind: "text", text };
  }

  async list(folder: string): Promise<readonly string[]> {
    const within = [...this.#files.keys()].filter((path) => !relative(folder, path).startsWith(".."));
    return [...new Set([...(await this.disk.list(folder)), ...within])];
  }

  /** Gives their paths, relative to the current folder. */
  write(): readonly string[] {
    const files = [...this.#files].map(([path, file]) => ({ ...file, path: resolve(this.folder, path) }));
    return writeMissingFiles(files, this.folder, true).written;
  }
}
