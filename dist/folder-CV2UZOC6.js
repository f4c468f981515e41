import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  writeWhole
} from "./chunk-AMB53K6T.js";
import "./chunk-PFTJMTEW.js";
import {
  changedWhileRead,
  explainedLocally
} from "./chunk-2UUGMOMQ.js";
import "./chunk-23AZP4U3.js";
import "./chunk-VFSKRRV7.js";
import "./chunk-TJZMHQJK.js";
import "./chunk-CG5OHJHY.js";
import "./chunk-J7MBPBO7.js";
import "./chunk-6I7CVRPZ.js";
import {
  Refusal,
  digest
} from "./chunk-M4AH3HLL.js";
import "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/workspace/files/folder.ts
init_define_navigator();

// src/workspace/files/folder.ts
init_define_navigator();
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
function openFolder({ path: root }) {
  const statOf = (path) => stat(join(root, path), { bigint: true }).catch(unlessAbsent);
  async function check(use) {
    if ((await statOf(""))?.isDirectory() ?? use === "write") return `the folder ${root}`;
    throw new Refusal(`There is no folder ${root}`, { help: "Create it, or correct the profile's location." });
  }
  async function* read({ path, version }, range) {
    const stream = createReadStream(
      join(root, path),
      range && { start: range.start, end: range.end - 1, highWaterMark: 2 ** 20 }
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
      const files = [];
      async function search(folder, above) {
        const real = await realpath(join(root, folder)).catch(unlessAbsent);
        if (real === void 0 || above.includes(real)) return;
        for (const name of await readdir(real).catch(unlessAbsent) ?? []) {
          const path = folder + name;
          const stats = matches(path) || isDeep && !name.startsWith(".") ? await statOf(path) : void 0;
          if (isDeep && stats?.isDirectory()) await search(`${path}/`, [...above, real]);
          if (!stats?.isFile() || !matches(path)) continue;
          files.push({
            path,
            size: Number(stats.size),
            modified: stats.mtime.toISOString(),
            version: versionOf(stats)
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
    close: async () => {
    }
  };
}
function versionOf({ size, mtimeNs, ctimeNs }) {
  return digest([size, mtimeNs, ctimeNs].map(String));
}
function unlessAbsent(error) {
  const { code } = error;
  if (code !== "ENOENT" && code !== "ENOTDIR") throw explainedLocally(error);
}
export {
  openFolder
};
