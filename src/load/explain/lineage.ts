// Follows one column's observations back to the loads that read them, and forward to the runs that replaced them.
import { groupBy } from "../../diagnostics/collections.ts";
import { tableName } from "../../migrations/diff/origins.ts";
import type { ColumnLayout } from "../../warehouse/layout.ts";
import type { Mapping, Reason, Source } from "./explanation.ts";
import type { Observation } from "./instance.ts";
import { type LoggedRun, mappingAt, type Stage, stageOf, tableIn } from "./provenance.ts";

/** An observation, as far as it speaks of one column. */
export interface Word extends Observation {
  readonly dataKey: number;
  readonly value: string | null;
}

export interface Records {
  /** By load time. */
  readonly runs: ReadonlyMap<string, LoggedRun>;
  readonly stages: readonly Stage[];
  /** The tables' present or last names, by `data_key`. */
  readonly tableNames: ReadonlyMap<number, string>;
}

/** 10 and 10.0 are one number. */
export function isSameValue({ type }: ColumnLayout, one: string | null, other: string | null): boolean {
  const plain = (value: string | null) =>
    type === "NUMBER" && value?.includes(".") ? value.replace(/\.?0*$/, "") : value;
  return plain(one) === plain(other);
}

export function lineageOf(column: ColumnLayout, words: readonly Word[], { runs, stages, tableNames }: Records) {
  const instantOf = ({ dataKey, eff }: Word) => `${dataKey} ${eff}`;
  const byInstant = groupBy(words, instantOf);
  const beside = (word: Word) => (byInstant.get(instantOf(word)) ?? []).filter((other) => other !== word);
  const agree = (one: Word, other: Word) =>
    one.isClosing === other.isClosing && isSameValue(column, one.value, other.value);
  const mappings = new Map<string, Mapping>();

  function mappingOf(dataKey: number, run: LoggedRun | undefined): Mapping {
    const stage = run ? stageOf(stages, run) : -1;
    const id = `${dataKey} ${stage}`;
    const mapping = mappings.get(id) ?? mappingAt(stages, stage, dataKey, column.key);
    if (mapping) mappings.set(id, mapping);
    return mapping ?? { table: tableNames.get(dataKey) ?? "an unknown table" };
  }

  /** The copy of the same observation from which a mend made this one. In a tie, a merge keeps the survivor's own. */
  function copiedFrom(copy: Word): Word | undefined {
    const earlier = beside(copy).filter(
      ({ ver, origin, isClosing, replaced }) =>
        ver === copy.ver &&
        origin === copy.origin &&
        isClosing === copy.isClosing &&
        replaced !== null &&
        replaced <= copy.written,
    );
    const last = earlier
      .map(({ replaced }) => replaced)
      .sort()
      .at(-1);
    const latest = earlier.filter(({ replaced }) => replaced === last);
    return latest.find(({ key }) => key === copy.key) ?? latest[0];
  }

  function mendsOf(word: Word): Source["mends"] {
    const [before, mend] = [copiedFrom(word), runs.get(word.written)];
    if (!before || !mend) return [];
    const actions = [
      before.replaced !== word.written && ("brought back" as const),
      before.key !== word.key && ("merged" as const),
    ];
    const mends = [...mendsOf(before), ...actions.flatMap((action) => (action ? { run: mend.run, action } : []))];
    if (agree(before, word)) return mends;
    // A value is repaired once, so a second change takes the first back.
    const unrepaired = mends.filter(({ action }) => action !== "repaired");
    return unrepaired.length < mends.length ? unrepaired : [...mends, { run: mend.run, action: "repaired" }];
  }

  function sourceOf(word: Word): Source {
    const run = runs.get(word.ver);
    const loaded = { run: run?.run, loadTime: word.ver, loadedUnder: run?.migration };
    return { ...mappingOf(word.dataKey, run), ...loaded, mends: mendsOf(word) };
  }

  function wasRestated({ dataKey }: Word, run: LoggedRun): boolean {
    const { blueprint } = stages[stageOf(stages, run)] ?? stages.at(-1) ?? {};
    const mapped = tableIn(blueprint, dataKey);
    const name = mapped ? tableName(mapped.table) : tableNames.get(dataKey);
    return run.restated.some(
      ({ entity, restated }) => restated.includes(name ?? "") && (!mapped || entity === mapped.layout.id),
    );
  }

  /** Nothing when it has been brought back, or the row that took its place says the same of this column. */
  function lossOf(word: Word): { reason: Reason; byRun?: string } | undefined {
    const successors = beside(word).filter((other) => other.written === word.replaced || copiedFrom(other) === word);
    if (successors.some((successor) => agree(successor, word))) return undefined;
    const run = runs.get(word.replaced ?? "");
    return { reason: reasonOf(run, run && wasRestated(word, run), successors.length > 0), byRun: run?.run };
  }

  return { sourceOf, lossOf };
}

function reasonOf(run: LoggedRun | undefined, isRestated: boolean | undefined, hasSuccessor: boolean): Reason {
  if (run?.kind === "retract") return "retracted";
  if (run?.kind === "merge") return "merged";
  if (run?.kind) return run.takesBack ? "rolled back" : "repaired";
  if (isRestated) return "restated";
  return hasSuccessor ? "corrected" : "withdrawn";
}
