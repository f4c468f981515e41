import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  totalOf
} from "./chunk-PN5RZHCH.js";
import {
  counted,
  figure
} from "./chunk-QZ26JPQQ.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/report/load.ts
init_define_navigator();
var LOAD_COLUMNS = ["Entity", "Read", "Written", "Corrections", "Vanished", "Closed", "Dangling links"];
function loadFigures({ tables, rowsWritten, dangling }) {
  return [
    totalOf(tables, "rowsRead"),
    rowsWritten,
    totalOf(tables, "corrections"),
    totalOf(tables, "vanished"),
    totalOf(tables, "closed"),
    dangling.reduce((sum, { links }) => sum + links, 0)
  ];
}
function loadNotes({ entities }) {
  return entities.flatMap(({ entity, tables, dangling }) => [
    ...tables.flatMap(({ table, profile, vanished }) => [
      ...profile ? [`${table} was read from another database, on profile '${profile}'.`] : [],
      ...vanished ? [`${table} has lost at least ${counted(vanished, "key")} of ${entity}, whose last values stay.`] : []
    ]),
    ...dangling.map(
      ({ relationship, links }) => `${relationship} has ${counted(links, "link")} whose target does not exist.`
    )
  ]);
}
function renderLoad(summary) {
  const rows = [LOAD_COLUMNS, ...summary.entities.map((entity) => [entity.entity, ...loadFigures(entity).map(figure)])];
  const widths = LOAD_COLUMNS.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const pad = (cell, column) => cell[column === 0 ? "padEnd" : "padStart"](widths[column] ?? 0);
  const { run, dryRun, rowsRead, rowsWritten, seconds } = summary;
  const read = `read ${counted(rowsRead, "row")} and ${dryRun ? "would write" : "wrote"} ${figure(rowsWritten)}`;
  return [
    ...rows.map((row) => row.map(pad).join("  ")),
    "",
    ...loadNotes(summary),
    `${dryRun ? "The dry run" : `Run ${run}`} ${read} in ${seconds.toFixed(2)} s.`,
    dryRun ? "\u2713 Dry run completed, and nothing was saved" : "\u2713 Workflow execution completed successfully"
  ].join("\n");
}
function renderUndo({ runs, rowsRemoved }) {
  return [
    ...Object.entries(rowsRemoved).map(([entity, rows]) => `${entity}: ${counted(rows, "row")} removed`),
    `\u2713 Undid ${runs.length === 1 ? "run" : "runs"} ${runs.join(", ")}. The next load reads those source rows again.`
  ].join("\n");
}
function renderErase({ entity, keys, instances, rows }) {
  const unknown = instances < keys ? ` ${counted(keys - instances, "key")} named no other stored instance.` : "";
  return `\u2713 Erased ${counted(instances, "instance")} of ${entity} from ${counted(rows, "row")}.${unknown} Later loads skip every key that you gave.`;
}

export {
  LOAD_COLUMNS,
  loadFigures,
  loadNotes,
  renderLoad,
  renderUndo,
  renderErase
};
