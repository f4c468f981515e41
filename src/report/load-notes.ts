// What someone should know of a run that was committed. Nothing here holds keys or values.
import { counted } from "../diagnostics/words.ts";
import type { BrokenTest, LoadSummary, MartSummary, Unloaded } from "../load/summary.ts";
import { describeAge } from "../load/tests/freshness.ts";

export function loadNotes({ entities }: LoadSummary): string[] {
  return entities.flatMap(({ entity, tables, dangling, broken = [], restated = [] }) => [
    ...restated.map((table) => `Restated ${table} for ${entity}: all that it had delivered was withdrawn first.`),
    ...tables.flatMap(({ table, profile, hasNoFile, vanished, skipped }) => [
      ...(hasNoFile ? [`No file matches the glob of ${table} yet.`] : []),
      ...(profile ? [`${table} was read from another database, on profile '${profile}'.`] : []),
      ...(vanished
        ? [`${table} has lost at least ${counted(vanished, "key")} of ${entity}, whose last values stay.`]
        : []),
      ...(skipped ? [`Skipped ${counted(skipped, "row")} of ${table}, for erased instances of ${entity}.`] : []),
    ]),
    ...dangling
      .filter(({ relationship }) => !broken.some(({ subject }) => subject === relationship))
      .map(({ relationship, links }) => `${relationship} has ${counted(links, "link")} whose target does not exist.`),
  ]);
}

/** What the project has asked to be warned of. */
export function loadWarnings({ entities, marts }: LoadSummary): string[] {
  const tables = entities.flatMap((entity) => entity.tables);
  const stale = tables.flatMap(({ table, age }) => (age?.past === "warn_after" ? `${describeAge(table, age)}.` : []));
  return [...new Set(stale), ...testWarnings([...entities, ...(marts ?? [])])];
}

export function testWarnings(tested: readonly { readonly broken?: readonly BrokenTest[] }[] = []): string[] {
  return tested
    .flatMap(({ broken = [] }) => broken)
    .map(({ subject, test, rows }) => `${subject} fails its ${test} for ${counted(rows, "row")}.`);
}

export function asWarning(text: string): string {
  return `warning: ${text}`;
}

/** For those that are tables. */
export function martLines(marts: readonly MartSummary[] = []): string[] {
  return marts.flatMap(({ mart, rowsWritten }) =>
    rowsWritten === undefined
      ? []
      : `Mart ${mart}: ${rowsWritten ? `${counted(rowsWritten, "row")} written` : "unchanged"}`,
  );
}

export function exportLines({ exports = [] }: Partial<LoadSummary> = {}): string[] {
  return exports.map(({ mart, connection, file, status, rows = 0 }) => {
    const outcomes = {
      written: `${counted(rows, "row")} written`,
      current: "up to date",
      held: "held back",
      failed: "failed",
    };
    return `Export of ${mart} to ${file} on profile '${connection}': ${outcomes[status]}`;
  });
}

export function describeUnloaded({ kind, id, because }: Unloaded): string {
  const subject = kind === "mart" ? `Mart ${id}` : id;
  return because === undefined ? `${subject} failed` : `${subject} was held back, because ${because} failed`;
}

/** Whether the run ends with status 1. */
export function isIncomplete({ entities, unloaded, exports }: LoadSummary): boolean {
  if (exports?.some(({ status }) => status === "failed")) return true;
  return unloaded !== undefined || entities.some(({ tables }) => tables.some(({ age }) => age?.past === "error_after"));
}
