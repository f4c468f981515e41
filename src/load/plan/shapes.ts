import type { Expression } from "../../sql/quote.ts";
import type { FeedMapping, TableMapping } from "./mapping.ts";
import { type EntityState, tableStateOf } from "./state.ts";

/**
 * A feed as it was mapped for some time. Each observation names its shape, which tells a NULL that was observed from
 * a column that was not yet mapped. A shape is never revived, since values may have changed in between.
 */
export interface Shape {
  readonly shape: number;
  readonly dataKey: number;
  /** Each key has one newest observation for each feed. A table's own feed outlives its shapes, but not its clock. */
  readonly feed: number;
  readonly covers: readonly number[];
  readonly onLoadClock: boolean;
  /** Absent on the load clock, and where it was not recorded. */
  readonly clock?: Expression;
  /** The load time at which the mapping no longer had it. */
  readonly retired: string | null;
}

type Clocked = Pick<Shape, "onLoadClock" | "clock">;

export function haveOneClock(one: Clocked, other: Clocked): boolean {
  return one.onLoadClock === other.onLoadClock && (one.clock ?? other.clock) === (other.clock ?? one.clock);
}

export interface Shapes {
  /** Every shape that the entity's observations may have, oldest first. */
  readonly all: readonly Shape[];
  readonly live: ReadonlyMap<FeedMapping, Shape>;
}

/** Finds each feed's shape, adding the new ones and retiring those that are left over. */
export function assignShapes(
  tables: readonly TableMapping[],
  stored: { readonly shapes: readonly Shape[]; readonly state: EntityState },
  loadTime: string,
): Shapes {
  const live = new Map<FeedMapping, Shape>();
  let last = Math.max(0, ...stored.shapes.map(({ shape }) => shape));
  for (const { dataKey, defined, feeds } of tables) {
    const { tieBreaker, laterFeeds } = tableStateOf(stored.state, dataKey);
    const ownFeed = laterFeeds?.at(-1) ?? dataKey;
    for (const mapping of feeds) {
      const { covers, policy, position } = mapping;
      const clocked = { onLoadClock: !policy.clock, clock: policy.clock };
      const before = stored.shapes.filter(
        (old) => old.dataKey === dataKey && (old.feed === ownFeed) === (position === 0),
      );
      // Stored ranks mean nothing under another tie_breaker.
      const same = (tieBreaker === defined.tieBreaker ? before : []).find(
        (old) => !old.retired && haveOneClock(old, clocked) && String(old.covers) === String(covers),
      );
      const shape = same?.shape ?? ++last;
      const keepsOwnFeed = position === 0 && haveOneClock(before.at(-1) ?? clocked, clocked);
      const feed = same?.feed ?? (keepsOwnFeed ? ownFeed : -shape);
      live.set(mapping, { shape, dataKey, feed, covers, ...clocked, retired: null });
    }
  }
  const inUse = new Set([...live.values()].map(({ shape }) => shape));
  const former = stored.shapes.filter(({ shape }) => !inUse.has(shape));
  const all = [...former.map((old) => ({ ...old, retired: old.retired ?? loadTime })), ...live.values()];
  return { all: all.sort((one, other) => one.shape - other.shape), live };
}
