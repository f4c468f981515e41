import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  schemaText
} from "./chunk-ZN4VJFJU.js";
import {
  pathFrom
} from "./chunk-SMATHPIH.js";
import {
  counted
} from "./chunk-QZ26JPQQ.js";
import {
  Refusal
} from "./chunk-AUAKGQKR.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/report/authoring.ts
init_define_navigator();
function renderWritten({ written, kept }) {
  return [
    ...written.map((file) => `Wrote ${file}`),
    ...kept.map((file) => `Kept ${file}, which exists (--force overwrites it)`)
  ].join("\n");
}
function renderMappingTemplates(result) {
  if (result.written.length === 0) {
    return `${renderWritten(result)}
Every entity has a mapping. To add new attributes to them, run: dmdl merge mapping`;
  }
  const listing = result.unlisted.length > 0 ? `add ${result.unlisted.join(", ")} to the workflow's mappings, ` : "";
  return `${renderWritten(result)}
Next, ${listing}finish the lines marked TODO and run: dmdl check
\u2713 Mapping ${result.written.length === 1 ? "template" : "templates"} generated successfully`;
}
function renderMerged({ files, unmapped }, showDiff) {
  return [
    ...files.flatMap(({ file, added, diff }) => [
      ...showDiff ? [diff] : [],
      `Added ${counted(added.length, "placeholder")} to ${file}: ${added.join(", ")}`
    ]),
    ...unmapped.map(
      (entity) => `${entity} has no mapping yet. Start one with: dmdl generate mapping --entity ${entity}`
    ),
    files.length > 0 ? "Next, finish the lines marked TODO and run: dmdl check" : "Nothing to add"
  ].join("\n");
}
function renderInit({
  folder,
  written,
  next
}) {
  const steps = next.map((step) => `  ${step}`).join("\n");
  return `Wrote ${counted(written.length, "file")} to ${folder}. Next:

${steps}`;
}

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
  writeMissingFiles,
  renderWritten,
  renderMappingTemplates,
  renderMerged,
  renderInit
};
