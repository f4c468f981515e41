import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  schemaText
} from "./chunk-TJZMHQJK.js";
import {
  Refusal,
  pathFrom
} from "./chunk-M4AH3HLL.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/workspace/new-files.ts
init_define_navigator();
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
var SCHEMA_FOLDER = ".dmdl/schemas";
function writeNewFiles(files, folder, force = false) {
  const { written, kept } = writeMissingFiles(files, folder, force);
  if (written.length > 0 || kept.length === 0) return { written, kept };
  throw new Refusal(`${kept.join(", ")} already ${kept.length === 1 ? "exists" : "exist"}`, {
    help: "Add --force to overwrite, or name another place with -o."
  });
}
function writeMissingFiles(files, folder, force = false) {
  const schemaPath = (kind) => join(folder, SCHEMA_FOLDER, `${kind}.schema.json`);
  const headed = files.map((file) => {
    const schema = file.schema && pathFrom(dirname(file.path), schemaPath(file.schema));
    return schema ? { ...file, text: `# yaml-language-server: $schema=${schema}
${file.text}` } : file;
  });
  const free = headed.filter((file) => force || !isTaken(file));
  const shown = ({ path }) => relative(".", path);
  const kept = headed.filter((file) => !free.includes(file)).map(shown);
  for (const { path, text } of free) write(path, text);
  for (const kind of new Set(free.flatMap(({ schema }) => schema ?? []))) write(schemaPath(kind), schemaText(kind));
  return { written: free.map(shown), kept };
}
function isTaken({ path, text, mark }) {
  if (!existsSync(path) || !statSync(path).isFile()) return false;
  const present = readFileSync(path, "utf8");
  return present !== "" && present !== text && !(mark && present.includes(mark));
}
function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

export {
  writeNewFiles,
  writeMissingFiles
};
