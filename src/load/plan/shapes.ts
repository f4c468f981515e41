import type { Expression } from "../../sql/quote.ts";
import type { FeedMapping, TableMapping } from "./mapping.ts";
import { type EntityState, isVoid, tableStateOf, withTableState } from "./state.ts";

/**
 * A feed as it was mapped for some time. Each observation names its shape, which tells a NULL that was observed from
 * a column that was not yet mapped. A shape is not revived, since values may have changed in between,
 * unless all that its table has delivered since is taken back.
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
  /** The load time at which the mapping first had it. Absent until it is stored. */
  readonly since?: string;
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

interface StoredShapes {
  readonly shapes: readonly Shape[];
  readonly state: EntityState;
}

/** Finds each feed's shape, adding the new ones and retiring those that are left over. */
export function assignShapes(tables: readonly TableMapping[], stored: StoredShapes, loadTime: string): Shapes {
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
        (old) =>
          !old.retired &&
          !isVoid(stored.state, old.shape) &&
          haveOneClock(old, clocked) &&
          String(old.covers) === String(covers),
      );
      const shape = same?.shape ?? ++last;
      const keepsOwnFeed = position === 0 && haveOneClock(before.at(-1) ?? clocked, clocked);
      const feed = same?.feed ?? (keepsOwnFeed ? ownFeed : -shape);
      live.set(mapping, { shape, dataKey, feed, covers, ...clocked, retired: null });
    }
  }
  const inUse = new Set([...live.values()].map(({ shape }) => shape));
  const former = stored.shapes
    .filter(({ shape }) => !inUse.has(shape))
    .map((old) => (isVoid(stored.state, old.shape) ? { ...old, covers: [] } : old));
  const all = [...former.map((old) => ({ ...old, retired: old.retired ?? loadTime })), ...live.values()];
  return { all: all.sort((one, other) => one.shape - other.shape), live };
}

/** As if the table's mapping had not changed from this load time on. */
export function withShapesBefore({ shapes, state }: StoredShapes, dataKey: number, time: string): StoredShapes {
  const isSince = (when?: string | null) => typeof when === "string" && when >= time;
  const own = shapes.filter((shape) => shape.dataKey === dataKey);
  const [later, earlier] = [own.filter(({ since }) => isSince(since)), own.filter(({ since }) => !isSince(since))];
  if (earlier.length === 0) return { shapes, state };
  const mends = Object.entries(state.mends ?? {}).map(([id, done]) => [
    id,
    done.time === time ? { ...done, emptied: [] } : done,
  ]);
  const laterFeeds = tableStateOf(state, dataKey).laterFeeds?.filter((id) => earlier.some(({ feed }) => feed === id));
  const voidShapes = [...(state.voidShapes ?? []), ...later.map(({ shape }) => shape)];
  return {
    shapes: shapes.map((shape) =>
      earlier.includes(shape) && isSince(shape.retired) ? { ...shape, retired: null } : shape,
    ),
    state: withTableState({ ...state, voidShapes, mends: Object.fromEntries(mends) }, dataKey, { laterFeeds }),
  };
}
