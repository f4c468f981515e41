import type { LoadPath, TableCounts } from "./summary.ts";

/** What a stage did, and what it leaves for later stages to do. A stage gives only the fields that concern it. */
export interface Outcome extends Partial<TableCounts> {
  readonly paths?: readonly LoadPath[];
  /** In the tables of record. */
  readonly rowsWritten?: number;
  /** Observations were stored, so the current rows must be tested. */
  readonly hasChanged?: boolean;
  /** Some keys need the general derivation. Except in a first load, they are listed in the work tables of these names. */
  readonly hasStaleTimelines?: boolean;
  readonly hasStaleLinks?: boolean;
  /** The current links changed, so some may dangle. */
  readonly hasRelinked?: boolean;
  /** Stored ends that wait for their time: the earliest of each stage. */
  readonly nextEnds?: readonly string[];
}

export function combine(...outcomes: readonly Outcome[]): Required<Outcome> {
  const sum = (count: keyof TableCounts | "rowsWritten") =>
    outcomes.reduce((total, outcome) => total + (outcome[count] ?? 0), 0);
  return {
    paths: [...new Set(outcomes.flatMap(({ paths = [] }) => paths))],
    nextEnds: outcomes.flatMap(({ nextEnds = [] }) => nextEnds),
    rowsRead: sum("rowsRead"),
    rowsWritten: sum("rowsWritten"),
    corrections: sum("corrections"),
    vanished: sum("vanished"),
    closed: sum("closed"),
    skipped: sum("skipped"),
    hasChanged: outcomes.some(({ hasChanged }) => hasChanged),
    hasStaleTimelines: outcomes.some(({ hasStaleTimelines }) => hasStaleTimelines),
    hasStaleLinks: outcomes.some(({ hasStaleLinks }) => hasStaleLinks),
    hasRelinked: outcomes.some(({ hasRelinked }) => hasRelinked),
  };
}

export function took(path: LoadPath, condition = true): Outcome {
  return condition ? { paths: [path] } : {};
}
