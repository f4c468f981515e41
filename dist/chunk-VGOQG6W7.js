import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  counted
} from "./chunk-6I7CVRPZ.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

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
function renderInit({ folder, written, kept, source, next }) {
  return [
    ...kept.map((file) => `Kept ${file}, which exists. Delete it to get a new one.`),
    ...source ? [`The pipeline that init writes runs dmdl from ${source}. --source names another.`] : [],
    `Wrote ${counted(written.length, "file")} ${folder === "." ? "here" : `to ${folder}`}. Next:
`,
    ...next.map((step) => `  ${step}`)
  ].join("\n");
}

export {
  renderWritten,
  renderMappingTemplates,
  renderMerged,
  renderInit
};
