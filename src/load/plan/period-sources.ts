// The tables that keep a relationship's links one by one, and since when others no longer do.
import type { TableMapping } from "./mapping.ts";
import { type EntityState, type PeriodSource, tableStateOf, withTableState } from "./state.ts";

export function isSameSource(one: PeriodSource, other: PeriodSource): boolean {
  return one.dataKey === other.dataKey && one.typeKey === other.typeKey;
}

/** A table's past is left out: its links stay as they are, whether or not it is still mapped. */
export function livePeriodSources(tables: readonly TableMapping[]): PeriodSource[] {
  return tables
    .filter(({ pastOf }) => pastOf === undefined)
    .flatMap(({ dataKey, links }) =>
      links.flatMap(({ layout: { typeKey }, mode }): PeriodSource[] =>
        mode === "set" ? [] : [mode === "rows" ? { dataKey, typeKey, asRows: true } : { dataKey, typeKey }],
      ),
    );
}

/** Dates the retirement of the sources that the mapping no longer has, and forgets that of those which it has again. */
export function withRetiredPeriods(state: EntityState, tables: readonly TableMapping[], time: string): EntityState {
  const live = livePeriodSources(tables);
  return [...state.pairSources, ...live].reduce((before, source) => {
    const { [source.typeKey]: since = time, ...others } = tableStateOf(before, source.dataKey).periodsRetired ?? {};
    const all = live.some((one) => isSameSource(one, source)) ? others : { ...others, [source.typeKey]: since };
    return withTableState(before, source.dataKey, { periodsRetired: Object.keys(all).length > 0 ? all : undefined });
  }, state);
}
