// Which observations speak for which columns.
import type { EntityLoad } from "../context.ts";
import type { Shape } from "../shapes.ts";

/** What one table has said of a column, a relationship or the instance's presence. */
export interface Track {
  readonly dataKey: number;
  readonly shapes: readonly number[];
  readonly loadClockShapes: readonly number[];
  readonly hasClosed: boolean;
  /** The load time from which the table no longer fed it. From then on it gives way to the others. */
  readonly retired?: string;
}

/** Slots that are versioned as one: a context, or a removed column, whose values are only carried along. */
export interface Fact {
  readonly typeKey: number;
  /** Each with its tracks, in the order that settles ties. */
  readonly slots: readonly { readonly slot: string; readonly tracks: readonly Track[] }[];
  /** For a relationship with a retired track: the tables that store it pair by pair, to which that gives way too. */
  readonly pairs?: Track;
}

/** The mapped tables in their order, with each former one kept behind the table that it used to follow. */
export function tieOrder(before: readonly number[], mapped: readonly number[]): number[] {
  const order = [...mapped];
  for (const [index, dataKey] of before.entries()) {
    if (!order.includes(dataKey)) order.splice(order.indexOf(before[index - 1] ?? Number.NaN) + 1, 0, dataKey);
  }
  return order;
}

function tracksOf({ shapes, state }: EntityLoad, speaks: (shape: Shape) => boolean): Track[] {
  const speaking = shapes.filter(speaks);
  const dataKeys = new Set(speaking.map(({ dataKey }) => dataKey));
  return state.tieOrder
    .filter((dataKey) => dataKeys.has(dataKey))
    .map((dataKey): Track => {
      const own = speaking.filter((shape) => shape.dataKey === dataKey);
      return {
        dataKey,
        shapes: own.map(({ shape }) => shape),
        loadClockShapes: own.filter(({ onLoadClock }) => onLoadClock).map(({ shape }) => shape),
        hasClosed: state.tables[dataKey]?.hasClosed ?? false,
        retired: own.every(({ retired }) => retired) ? (own.at(-1)?.retired as string) : undefined,
      };
    });
}

export function presenceTracks(load: EntityLoad): Track[] {
  return tracksOf(load, () => true);
}

export function valueFacts(load: EntityLoad): { contexts: Fact[]; removed: Fact[] } {
  const { columns } = load.layout;
  const factOf = (typeKey: number, members: typeof columns): Fact => ({
    typeKey,
    slots: members.map(({ slot, key }) => ({ slot, tracks: tracksOf(load, ({ covers }) => covers.includes(key)) })),
  });
  const live = columns.filter(({ removed }) => !removed);
  return {
    contexts: [...new Set(live.map(({ typeKey }) => typeKey))].map((typeKey) =>
      factOf(
        typeKey,
        live.filter((column) => column.typeKey === typeKey),
      ),
    ),
    removed: columns.filter(({ removed }) => removed).map((column) => factOf(column.typeKey, [column])),
  };
}

/** The shape of the event that a key has its first pair of a relationship. Stored shapes never get this high. */
export function pairsShape(typeKey: number): number {
  return 1_000_000_000 + typeKey;
}

export function linkFacts(load: EntityLoad): Fact[] {
  return load.relationships.map(({ typeKey, slot }) => {
    const tracks = tracksOf(load, ({ covers }) => covers.includes(typeKey));
    const pairs = { dataKey: 0, shapes: [pairsShape(typeKey)], loadClockShapes: [], hasClosed: false };
    return { typeKey, slots: [{ slot, tracks }], pairs: tracks.some(({ retired }) => retired) ? pairs : undefined };
  });
}

/** Whether the timeline's row before an instant is too little to go on from: it does not say who else has a value. */
export function needsWholeHistory(facts: readonly Fact[], presence: readonly Track[]): boolean {
  const isShared = facts.some(({ slots }) => slots.some(({ tracks }) => tracks.length > 1));
  return isShared || (presence.length > 1 && presence.some(({ hasClosed }) => hasClosed));
}

/** What each stored result depends on besides the observations. When that changes, every key is derived again. */
export function derivationOf(load: EntityLoad): { values: Record<string, string>; links: Record<string, string> } {
  const order = (tracks: readonly Track[], matters = tracks.length > 1) =>
    matters ? tracks.map(({ dataKey, retired }) => [dataKey, retired]) : [];
  const values = load.layout.columns.map(({ key, typeKey, type, removed }) => [
    key,
    JSON.stringify([typeKey, type, removed, order(tracksOf(load, ({ covers }) => covers.includes(key)))]),
  ]);
  const gone = presenceTracks(load).filter(({ retired }) => retired);
  const links = linkFacts(load).map(({ typeKey, slots, pairs }) => {
    const tracks = slots.flatMap((slot) => slot.tracks);
    return [typeKey, JSON.stringify(order(tracks, tracks.length > 1 || pairs !== undefined))];
  });
  return {
    values: { ...Object.fromEntries(values), presence: JSON.stringify([order(gone, true), load.state.keepsFocal]) },
    links: Object.fromEntries(links),
  };
}

/** Whether what is stored was derived under other terms than these. */
export function isOutdated({ stored }: EntityLoad, terms: Record<string, string>): boolean {
  return Object.entries(terms).some(([key, value]) => (stored.state.derivation[key] ?? value) !== value);
}
