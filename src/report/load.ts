import { counted, figure } from "../diagnostics/words.ts";
import { type EntitySummary, type LoadSummary, type MendSummary, totalOf } from "../load/summary.ts";
import { describeMend } from "./mend.ts";

export interface UndoResult {
  /** Newest first. */
  readonly runs: readonly string[];
  /** Those of them that were no loads. */
  readonly mends: readonly MendSummary[];
  /** By entity. */
  readonly rowsRemoved: Readonly<Record<string, number>>;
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

/** What someone should know of a load that succeeded. They hold no keys or values. */
export function loadNotes({ entities }: LoadSummary): string[] {
  return entities.flatMap(({ entity, tables, dangling, restated = [] }) => [
    ...restated.map((table) => `Restated ${table} for ${entity}: all that it had delivered was withdrawn first.`),
    ...tables.flatMap(({ table, profile, vanished, skipped }) => [
      ...(profile ? [`${table} was read from another database, on profile '${profile}'.`] : []),
      ...(vanished
        ? [`${table} has lost at least ${counted(vanished, "key")} of ${entity}, whose last values stay.`]
        : []),
      ...(skipped ? [`Skipped ${counted(skipped, "row")} of ${table}, for erased instances of ${entity}.`] : []),
    ]),
    ...dangling.map(
      ({ relationship, links }) => `${relationship} has ${counted(links, "link")} whose target does not exist.`,
    ),
  ]);
}

export function renderLoad(summary: LoadSummary): string {
  const rows = [LOAD_COLUMNS, ...summary.entities.map((entity) => [entity.entity, ...loadFigures(entity).map(figure)])];
  const widths = LOAD_COLUMNS.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number) => cell[column === 0 ? "padEnd" : "padStart"](widths[column] ?? 0);
  const { run, dryRun, rowsRead, rowsWritten, seconds } = summary;
  const read = `read ${counted(rowsRead, "row")} and ${dryRun ? "would write" : "wrote"} ${figure(rowsWritten)}`;
  return [
    ...rows.map((row) => row.map(pad).join("  ")),
    "",
    ...loadNotes(summary),
    `${dryRun ? "The dry run" : `Run ${run}`} ${read} in ${seconds.toFixed(2)} s.`,
    dryRun ? "✓ Dry run completed, and nothing was saved" : "✓ Workflow execution completed successfully",
  ].join("\n");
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
    `✓ Undid ${undoneRuns(result)}.${next.filter(Boolean).join("")}`,
  ].join("\n");
}
