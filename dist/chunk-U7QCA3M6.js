import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  asWarning,
  describeMend,
  describeUnloaded,
  exportLines,
  isIncomplete,
  loadNotes,
  loadWarnings,
  martLines,
  mendLines,
  testWarnings
} from "./chunk-CCWVLDWD.js";
import {
  totalOf
} from "./chunk-VFSKRRV7.js";
import {
  counted,
  figure
} from "./chunk-6I7CVRPZ.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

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
function renderLoad(summary) {
  const rows = [LOAD_COLUMNS, ...summary.entities.map((entity) => [entity.entity, ...loadFigures(entity).map(figure)])];
  const widths = LOAD_COLUMNS.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const pad = (cell, column) => cell[column === 0 ? "padEnd" : "padStart"](widths[column] ?? 0);
  const { run, dryRun, rowsRead, rowsWritten, seconds } = summary;
  const read = `read ${counted(rowsRead, "row")} and ${dryRun ? "would write" : "wrote"} ${figure(rowsWritten)}`;
  return [
    ...mendLines(summary.mended),
    ...rows.map((row) => row.map(pad).join("  ")),
    "",
    ...martLines(summary.marts),
    ...exportLines(summary),
    ...loadNotes(summary),
    ...loadWarnings(summary).map(asWarning),
    ...(summary.unloaded ?? []).map((one) => `${describeUnloaded(one)}, and is as it was.`),
    `${dryRun ? "The dry run" : `Run ${run}`} ${read} in ${seconds.toFixed(2)} s.`,
    verdict(summary)
  ].join("\n");
}
function verdict(summary) {
  if (isIncomplete(summary))
    return summary.dryRun ? "\u2717 The dry run found errors, and nothing was saved" : "\u2717 That is saved, but the run has errors";
  return summary.dryRun ? "\u2713 Dry run completed, and nothing was saved" : "\u2713 Workflow execution completed successfully";
}
function undoneRuns({ runs, mends }) {
  const named = runs.map((run) => {
    const mend = mends.find((one) => one.run === run);
    return mend ? `${run} (a ${describeMend(mend)})` : run;
  });
  return `${runs.length === 1 ? "run" : "runs"} ${named.join(", ")}`;
}
function renderUndo(result) {
  const { runs, mends, rowsRemoved } = result;
  const next = [
    runs.length > mends.length && " The next load reads those source rows again.",
    mends.some(({ kind }) => kind === "repair") && " The next load does again what the applied migrations ask for."
  ];
  return [
    ...Object.entries(rowsRemoved).map(([entity, rows]) => `${entity}: ${counted(rows, "row")} removed`),
    ...martLines(result.marts),
    ...testWarnings(result.marts).map(asWarning),
    `\u2713 Undid ${undoneRuns(result)}.${next.filter(Boolean).join("")}`
  ].join("\n");
}

export {
  LOAD_COLUMNS,
  loadFigures,
  renderLoad,
  undoneRuns,
  renderUndo
};
