// Writes files for the user without losing any of theirs.
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { Refusal } from "../diagnostics/refusal.ts";
import { type SCHEMAS, schemaText } from "../language/schemas/index.ts";
import type { Written } from "../report/authoring.ts";
import { pathFrom } from "./disk.ts";

export interface NewFile {
  /** Absolute. */
  readonly path: string;
  readonly text: string;
  /** The schema that its first line points editors to. */
  readonly schema?: keyof typeof SCHEMAS;
  /** A file that holds this was generated too, so it may be replaced. */
  readonly mark?: string;
}

const SCHEMA_FOLDER = ".dmdl/schemas";

/** Like `writeMissingFiles`, but refuses if that leaves nothing to write. */
export function writeNewFiles(files: readonly NewFile[], folder: string, force = false): Written {
  const { written, kept } = writeMissingFiles(files, folder, force);
  if (written.length > 0 || kept.length === 0) return { written, kept };
  throw new Refusal(`${kept.join(", ")} already ${kept.length === 1 ? "exists" : "exist"}`, {
    help: "Add --force to overwrite, or name another place with -o.",
  });
}

/** Keeps files that exist unless `force` is set. */
export function writeMissingFiles(files: readonly NewFile[], folder: string, force = false): Written {
  const schemaPath = (kind: string) => join(folder, SCHEMA_FOLDER, `${kind}.schema.json`);
  const headed = files.map((file) => {
    const schema = file.schema && pathFrom(dirname(file.path), schemaPath(file.schema));
    return schema ? { ...file, text: `# yaml-language-server: $schema=${schema}\n${file.text}` } : file;
  });
  const free = headed.filter((file) => force || !isTaken(file));
  const shown = ({ path }: NewFile) => relative(".", path);
  const kept = headed.filter((file) => !free.includes(file)).map(shown);
  for (const { path, text } of free) write(path, text);
  for (const kind of new Set(free.flatMap(({ schema }) => schema ?? []))) write(schemaPath(kind), schemaText(kind));
  return { written: free.map(shown), kept };
}

function isTaken({ path, text, mark }: NewFile): boolean {
  if (!existsSync(path) || !statSync(path).isFile()) return false;
  const present = readFileSync(path, "utf8");
  return present !== "" && present !== text && !(mark && present.includes(mark));
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
