import { counted, figure } from "../diagnostics/words.ts";
import { type EntitySummary, type LoadSummary, type MartSummary, type MendSummary, totalOf } from "../load/summary.ts";
import {
  asWarning,
  describeUnloaded,
  exportLines,
  isIncomplete,
  loadNotes,
  loadWarnings,
  martLines,
  testWarnings,
} from "./load-notes.ts";
import { describeMend, mendLines } from "./mend.ts";

export interface UndoResult {
  /** Newest first. */
  readonly runs: readonly string[];
  /** Those of them that were no loads. */
  readonly mends: readonly MendSummary[];
  /** By entity. */
  readonly rowsRemoved: Readonly<Record<string, number>>;
  readonly marts?: readonly MartSummary[];
}

export const LOAD_COLUMNS = ["Entity", "Read", "Written", "Corrections", "Vanished", "Closed", "Dangling links"];

/** The figures under `LOAD_COLUMNS`. */
export function loadFigures({ tables, rowsWritten, dangling }: EntitySummary): number[] {
  return [
    totalOf(tables, "rowsRead"),
    rowsWritten,
    totalOf(tables, "corrections"),
    totalOf(tables, "vanished"),
    totalOf(tables, "closed"),
    dangling.reduce((sum, { links }) => sum + links, 0),
  ];
}

export function renderLoad(summary: LoadSummary): string {
  const rows = [LOAD_COLUMNS, ...summary.entities.map((entity) => [entity.entity, ...loadFigures(entity).map(figure)])];
  const widths = LOAD_COLUMNS.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number) => cell[column === 0 ? "padEnd" : "padStart"](widths[column] ?? 0);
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
    verdict(summary),
  ].join("\n");
}

function verdict(summary: LoadSummary): string {
  if (isIncomplete(summary))
    return summary.dryRun
      ? "✗ The dry run found errors, and nothing was saved"
      : "✗ That is saved, but the run has errors";
  return summary.dryRun ? "✓ Dry run completed, and nothing was saved" : "✓ Workflow execution completed successfully";
}

/** `runs 7 (a merge in OWNER), 6` */
export function undoneRuns({ runs, mends }: UndoResult): string {
  const named = runs.map((run) => {
    const mend = mends.find((one) => one.run === run);
    return mend ? `${run} (a ${describeMend(mend)})` : run;
  });
  return `${runs.length === 1 ? "run" : "runs"} ${named.join(", ")}`;
}

export function renderUndo(result: UndoResult): string {
  const { runs, mends, rowsRemoved } = result;
  const next = [
    runs.length > mends.length && " The next load reads those source rows again.",
    mends.some(({ kind }) => kind === "repair") && " The next load does again what the applied migrations ask for.",
  ];
  return [
    ...Object.entries(rowsRemoved).map(([entity, rows]) => `${entity}: ${counted(rows, "row")} removed`),
    ...martLines(result.marts),
    ...testWarnings(result.marts).map(asWarning),
    `✓ Undid ${undoneRuns(result)}.${next.filter(Boolean).join("")}`,
  ].join("\n");
}
