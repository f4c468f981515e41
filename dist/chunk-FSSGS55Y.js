import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  MAX_FILE_BYTES
} from "./chunk-MHV5JLI4.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/workspace/disk.ts
init_define_navigator();
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, posix, relative, resolve, sep } from "node:path";
function diskFiles(folder, trusted = []) {
  const root = boundaryOf(resolve(folder));
  const realRoot = existsSync(root) ? realpathSync.native(root) : root;
  const isOutside = (path) => existsSync(path) ? !contains(realRoot, realpathSync.native(path)) : !contains(root, path);
  const list = (path) => readdirSync(resolve(folder, path), { withFileTypes: true }).flatMap((entry) => {
    const child = posix.join(path, entry.name);
    if (!entry.isDirectory()) return [child];
    return entry.name.startsWith(".") || entry.name === "node_modules" ? [] : list(child);
  });
  return {
    async read(path, maxBytes = MAX_FILE_BYTES) {
      const absolute = resolve(folder, path);
      if (!trusted.includes(path) && isOutside(absolute)) return { kind: "outside" };
      const stats = existsSync(absolute) ? statSync(absolute) : void 0;
      if (!stats?.isFile()) return { kind: "missing" };
      return stats.size > maxBytes ? { kind: "too-large" } : { kind: "text", text: readFileSync(absolute, "utf8") };
    },
    async list(path) {
      const absolute = resolve(folder, path);
      return existsSync(absolute) && statSync(absolute).isDirectory() && !isOutside(absolute) ? list(path) : [];
    }
  };
}
function boundaryOf(folder) {
  for (let current = folder; current !== dirname(current); current = dirname(current)) {
    if (existsSync(join(current, ".git"))) return current;
  }
  return contains(process.cwd(), folder) ? process.cwd() : folder;
}
function contains(folder, path) {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}
function pathFrom(folder, path) {
  return relative(folder, path).split(sep).join("/");
}
function shownFrom(folder) {
  return (file) => pathFrom(".", resolve(folder, file));
}

export {
  diskFiles,
  pathFrom,
  shownFrom
};
