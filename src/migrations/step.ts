import { groupBy } from "../diagnostics/collections.ts";
import { some } from "../diagnostics/words.ts";
import type { Mart } from "../language/definition.ts";
import type { Sql } from "../sql/fragment.ts";

/** Statements of a migration that do one thing, and what they risk. */
export interface Step {
  readonly sql: Sql;
  /** It only keeps dmdl's own records, so a reviewer need not read it. */
  readonly isBookkeeping: boolean;
  readonly hazards: readonly Hazard[];
  /** The mart that it builds. */
  readonly mart?: Mart;
}

export interface Hazard {
  readonly kind: HazardKind;
  /** The tables, views or attributes concerned. */
  readonly objects: readonly string[];
  /** In the migration's file, if it was found by reading SQL. */
  readonly line?: number;
}

/** What stands before and after a hazard's objects. The gravest come first. */
const WORDING = {
  deletes: ["Deletes the data of", " for good"],
  cascades: ["Drops whatever depends on", ", unasked"],
  archives: ["Moves all rows of", " to archives, and the views are empty until the next load"],
  withdraws: ["At the next load, withdraws all that came from", ": what the source no longer has leaves the views"],
  repairs: ["Changes the history of", " during the deploy, in time that grows with the rows concerned"],
  rewrites: ["Rewrites", " under an exclusive lock: readers wait for as long as that takes"],
  scans: ["Reads all of", " while it holds a lock"],
  fills: ["Fills", " before the deploy commits. If its columns change, its readers wait until then"],
  updates: ["Updates rows in", ", in time that grows with their number"],
  drops: ["Drops", ", and stops if an object of yours depends on that"],
  renames: ["Renames", ", so queries that use an old name fail"],
  relabels: ["Renames columns of", ", so queries that use an old name fail"],
  unindexes: ["Drops the key index of", " until the next load"],
  locks: ["Locks readers out of", " until the deploy commits"],
  hides: ["Runs", ", whose statements are not checked"],
} as const;

export type HazardKind = keyof typeof WORDING;

export function step(sql: Sql, ...hazards: readonly Hazard[]): Step {
  return { sql, isBookkeeping: false, hazards };
}

export function bookkeeping(sql: Sql, hazards: readonly Hazard[] = []): Step {
  return { sql, isBookkeeping: true, hazards };
}

export function hazard(kind: HazardKind, objects: readonly string[]): Hazard {
  return { kind, objects };
}

/** One hazard of each kind. A lock goes without saying where an object is rewritten, dropped or renamed. */
export function hazardsOf(steps: readonly Step[]): Hazard[] {
  const all = steps.filter(({ sql }) => String(sql) !== "").flatMap(({ hazards }) => hazards);
  const byKind = groupBy(all, ({ kind }) => kind);
  const objectsOf = (kind: HazardKind) => (byKind.get(kind) ?? []).flatMap(({ objects }) => objects);
  const implied = new Set((["rewrites", "drops", "renames", "relabels"] as const).flatMap(objectsOf));
  return (Object.keys(WORDING) as HazardKind[])
    .map((kind) =>
      hazard(
        kind,
        [...new Set(objectsOf(kind))].filter((name) => kind !== "locks" || !implied.has(name)),
      ),
    )
    .filter(({ objects }) => objects.length > 0);
}

const MOST_NAMED = 4;

/** A sentence without its full stop. `quote` makes a name safe for where it is shown. */
export function describeHazard({ kind, objects }: Hazard, quote = (name: string) => name): string {
  const [before, after] = WORDING[kind];
  return `${before} ${some(objects.map(quote), MOST_NAMED)}${after}`;
}
