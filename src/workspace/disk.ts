import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, posix, relative, resolve, sep } from "node:path";
import { type FileRead, type FileSource, MAX_FILE_BYTES } from "../language/files.ts";

/**
 * The files around a project folder. None outside its repository can be read, through links either, except the
 * `trusted` ones, which the user named. Reads are synchronous, since that is several times faster for small files.
 */
export function diskFiles(folder: string, trusted: readonly string[] = []): FileSource {
  const root = boundaryOf(resolve(folder));
  const realRoot = existsSync(root) ? realpathSync.native(root) : root;
  const isOutside = (path: string) =>
    existsSync(path) ? !contains(realRoot, realpathSync.native(path)) : !contains(root, path);

  const list = (path: string): string[] =>
    readdirSync(resolve(folder, path), { withFileTypes: true }).flatMap((entry) => {
      const child = posix.join(path, entry.name);
      if (!entry.isDirectory()) return [child];
      return entry.name.startsWith(".") || entry.name === "node_modules" ? [] : list(child);
    });

  return {
    async read(path, maxBytes = MAX_FILE_BYTES): Promise<FileRead> {
      const absolute = resolve(folder, path);
      if (!trusted.includes(path) && isOutside(absolute)) return { kind: "outside" };
      const stats = existsSync(absolute) ? statSync(absolute) : undefined;
      if (!stats?.isFile()) return { kind: "missing" };
      return stats.size > maxBytes ? { kind: "too-large" } : { kind: "text", text: readFileSync(absolute, "utf8") };
    },
    async list(path) {
      const absolute = resolve(folder, path);
      return existsSync(absolute) && statSync(absolute).isDirectory() && !isOutside(absolute) ? list(path) : [];
    },
  };
}

/** The repository's root. Outside a repository, the current folder if the project is in it, or else the project's. */
function boundaryOf(folder: string): string {
  for (let current = folder; current !== dirname(current); current = dirname(current)) {
    if (existsSync(join(current, ".git"))) return current;
  }
  return contains(process.cwd(), folder) ? process.cwd() : folder;
}

function contains(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** A path as spans and file sources have it: relative to the folder, with `/`. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).split(sep).join("/");
}

/** Turns a path in the project folder into the one that the user would type. */
export function shownFrom(folder: string): (file: string) => string {
  return (file) => pathFrom(".", resolve(folder, file));
}
