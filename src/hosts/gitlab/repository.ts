import { posix } from "node:path";
import { type FileRead, type FileSource, MAX_FILE_BYTES } from "../../language/files.ts";
import { blobHash } from "../blob-hash.ts";
import { unlessMissing } from "../retry.ts";
import type { GitLabApi } from "./api.ts";

/** A listed file that the checkout holds unchanged is not fetched, which spares a request for each old migration. */
export function gitLabFiles(api: GitLabApi, checkout: FileSource, ref: string, folder: string): FileSource {
  const listedIds = new Map<string, string>();
  return {
    async read(inProject, maxBytes) {
      const path = posix.join(folder, inProject);
      const local = listedIds.has(path) ? await checkout.read(path, maxBytes) : undefined;
      if (local?.kind === "text" && blobHash(local.text) === listedIds.get(path)) return local;
      return readFile(api, ref, path, maxBytes);
    },
    async list(below) {
      type Entry = { id: string; type: string; path: string };
      const path = posix.join(folder, below);
      const query = { ref, recursive: "true", ...(path !== "." && { path }) };
      const entries = (await unlessMissing(api.list<Entry>("repository/tree", query))) ?? [];
      const files = entries.filter(({ type }) => type === "blob");
      for (const file of files) listedIds.set(file.path, file.id);
      return files.map((file) => posix.relative(folder, file.path));
    },
  };
}

export async function readFile(
  api: GitLabApi,
  ref: string,
  path: string,
  maxBytes = MAX_FILE_BYTES,
): Promise<FileRead> {
  if (path.startsWith("../")) return { kind: "outside" };
  type File = { size: number; content: string };
  const file = await unlessMissing(api.get<File>(`repository/files/${encodeURIComponent(path)}`, { ref }));
  if (file === undefined) return { kind: "missing" };
  if (file.size > maxBytes) return { kind: "too-large" };
  return { kind: "text", text: Buffer.from(file.content, "base64").toString() };
}
