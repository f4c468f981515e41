import { posix } from "node:path";
import { type FileRead, type FileSource, MAX_FILE_BYTES } from "../../language/files.ts";
import { unlessMissing } from "../retry.ts";
import type { GitLabApi } from "./api.ts";

export function gitLabFiles(api: GitLabApi, ref: string, folder: string): FileSource {
  return {
    read: (path, maxBytes) => readFile(api, ref, posix.join(folder, path), maxBytes),
    async list(below) {
      const path = posix.join(folder, below);
      const query = { ref, recursive: "true", ...(path !== "." && { path }) };
      const entries = (await unlessMissing(api.list<{ type: string; path: string }>("repository/tree", query))) ?? [];
      return entries.filter(({ type }) => type === "blob").map((entry) => posix.relative(folder, entry.path));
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
