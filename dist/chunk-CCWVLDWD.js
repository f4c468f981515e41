import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  describeAge
} from "./chunk-VFSKRRV7.js";
import {
  counted,
  figure
} from "./chunk-6I7CVRPZ.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/report/mend.ts
init_define_navigator();

// src/report/load-notes.ts
init_define_navigator();
function loadNotes({ entities }) {
  return entities.flatMap(({ entity, tables, dangling, broken = [], restated = [] }) => [
    ...restated.map((table) => `Restated ${table} for ${entity}: all that it had delivered was withdrawn first.`),
    ...tables.flatMap(({ table, profile, hasNoFile, vanished, skipped }) => [
      ...hasNoFile ? [`No file matches the glob of ${table} yet.`] : [],
      ...profile ? [`${table} was read from another database, on profile '${profile}'.`] : [],
      ...vanished ? [`${table} has lost at least ${counted(vanished, "key")} of ${entity}, whose last values stay.`] : [],
      ...skipped ? [`Skipped ${counted(skipped, "row")} of ${table}, for erased instances of ${entity}.`] : []
    ]),
    ...dangling.filter(({ relationship }) => !broken.some(({ subject }) => subject === relationship)).map(({ relationship, links }) => `${relationship} has ${counted(links, "link")} whose target does not exist.`)
  ]);
}
function loadWarnings({ entities, marts }) {
  const tables = entities.flatMap((entity) => entity.tables);
  const stale = tables.flatMap(({ table, age }) => age?.past === "warn_after" ? `${describeAge(table, age)}.` : []);
  return [...new Set(stale), ...testWarnings([...entities, ...marts ?? []])];
}
function testWarnings(tested = []) {
  return tested.flatMap(({ broken = [] }) => broken).map(({ subject, test, rows }) => `${subject} fails its ${test} for ${counted(rows, "row")}.`);
}
function asWarning(text) {
  return `warning: ${text}`;
}
function martLines(marts = []) {
  return marts.flatMap(
    ({ mart, rowsWritten }) => rowsWritten === void 0 ? [] : `Mart ${mart}: ${rowsWritten ? `${counted(rowsWritten, "row")} written` : "unchanged"}`
  );
}
function exportLines({ exports = [] } = {}) {
  return exports.map(({ mart, connection, file, status, rows = 0 }) => {
    const outcomes = {
      written: `${counted(rows, "row")} written`,
      current: "up to date",
      held: "held back",
      failed: "failed"
    };
    return `Export of ${mart} to ${file} on profile '${connection}': ${outcomes[status]}`;
  });
}
function describeUnloaded({ kind, id, because }) {
  const subject = kind === "mart" ? `Mart ${id}` : id;
  return because === void 0 ? `${subject} failed` : `${subject} was held back, because ${because} failed`;
}
function isIncomplete({ entities, unloaded, exports }) {
  if (exports?.some(({ status }) => status === "failed")) return true;
  return unloaded !== void 0 || entities.some(({ tables }) => tables.some(({ age }) => age?.past === "error_after"));
}

// src/report/mend.ts
var NOUNS = { retract: "retraction from", merge: "merge in", release: "release of an alias of" };
function describeMend({ kind, entity, takenBack }) {
  if (kind !== "repair") return `${NOUNS[kind]} ${entity}`;
  return takenBack ? "reversal of a repair or restatement" : "repair";
}
function rowsMended({ changed }) {
  return changed.reduce((sum, { rowsWritten }) => sum + rowsWritten, 0);
}
function mendHeadline(summary) {
  const rows = counted(rowsMended(summary), "row");
  return summary.dryRun ? `Dry run: this ${describeMend(summary)} would write ${rows}` : `Run ${summary.run}, a ${describeMend(summary)}, wrote ${rows}`;
}
function mendDetails({ changed, kind, marts }) {
  const entities = (kind === "release" ? [] : changed).map(
    ({ entity, instances, withdrawn, added }) => `${entity}: ${counted(withdrawn, "observation")} withdrawn and ${figure(added)} added, in ${counted(instances, "instance")}`
  );
  return [...entities, ...martLines(marts), ...testWarnings(marts).map(asWarning)];
}
function mendLines(summary) {
  return summary ? [mendHeadline(summary), ...mendDetails(summary).map((line) => `  ${line}`)] : [];
}
function renderMend(summary) {
  const next = "The next load reads its tables whole, and `dmdl undo` takes this back.";
  return [
    ...mendDetails(summary),
    `\u2713 ${mendHeadline(summary)}. ${summary.dryRun ? "Nothing was changed." : next}`
  ].join("\n");
}

export {
  loadNotes,
  loadWarnings,
  testWarnings,
  asWarning,
  martLines,
  exportLines,
  describeUnloaded,
  isIncomplete,
  describeMend,
  rowsMended,
  mendHeadline,
  mendLines,
  renderMend
};
