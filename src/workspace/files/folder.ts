import { createHash } from "node:crypto";
import { type BigIntStats, createReadStream } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { digest } from "../../diagnostics/digest.ts";
import { Refusal } from "../../diagnostics/refusal.ts";
import type { ListedFile } from "../../load/requests.ts";
import { writeWhole } from "../export.ts";
import { type ByteRange, changedWhileRead, explainedLocally, type FileStore, type Folder } from "./store.ts";

export function openFolder({ path: root }: Folder): FileStore {
  const statOf = (path: string) => stat(join(root, path), { bigint: true }).catch(unlessAbsent);

  async function check(use: "read" | "write"): Promise<string> {
    if ((await statOf(""))?.isDirectory() ?? use === "write") return `the folder ${root}`;
    throw new Refusal(`There is no folder ${root}`, { help: "Create it, or correct the profile's location." });
  }

  async function* read({ path, version }: ListedFile, range?: ByteRange): AsyncIterable<Uint8Array> {
    const stream = createReadStream(
      join(root, path),
      range && { start: range.start, end: range.end - 1, highWaterMark: 2 ** 20 },
    );
    try {
      yield* stream;
    } catch (error) {
      unlessAbsent(error);
    }
    const now = await statOf(path);
    if (!now || versionOf(now) !== version) throw changedWhileRead();
  }

  return {
    check,
    read,

    async list({ start, isDeep, matches }) {
      await check("read");
      const files: ListedFile[] = [];
      /** `above` are the real paths of the folders on the way here, to which a link could lead back. */
      async function search(folder: string, above: readonly string[]): Promise<void> {
        const real = await realpath(join(root, folder)).catch(unlessAbsent);
        if (real === undefined || above.includes(real)) return;
        for (const name of (await readdir(real).catch(unlessAbsent)) ?? []) {
          const path = folder + name;
          const stats = matches(path) || (isDeep && !name.startsWith(".")) ? await statOf(path) : undefined;
          if (isDeep && stats?.isDirectory()) await search(`${path}/`, [...above, real]);
          if (!stats?.isFile() || !matches(path)) continue;
          files.push({
            path,
            size: Number(stats.size),
            modified: stats.mtime.toISOString(),
            version: versionOf(stats),
          });
        }
      }
      await search(start.slice(0, start.lastIndexOf("/") + 1), []);
      return files;
    },

    // A checkout or a copy gives every file new times, so where those differ the content decides.
    async fingerprint(file, last) {
      const [version, content] = last?.split(" ") ?? [];
      if (last && version === file.version) return last;
      const hash = createHash("sha256");
      for await (const chunk of read(file)) hash.update(chunk);
      const found = hash.digest("hex").slice(0, 16);
      return last && found === content ? last : `${file.version} ${found}`;
    },

    async stamp(path) {
      const stats = await statOf(path);
      return digest([root, path, stats && versionOf(stats)]);
    },

    write: (path, fill) => writeWhole(join(root, path), fill).catch((error) => Promise.reject(explainedLocally(error))),
    close: async () => {},
  };
}

/** The time of the last change of status also moves when a writer sets the other time back. */
function versionOf({ size, mtimeNs, ctimeNs }: BigIntStats): string {
  return digest([size, mtimeNs, ctimeNs].map(String));
}

function unlessAbsent(error: unknown): undefined {
  const { code } = error as NodeJS.ErrnoException;
  if (code !== "ENOENT" && code !== "ENOTDIR") throw explainedLocally(error);
}
