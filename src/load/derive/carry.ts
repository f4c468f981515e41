// From a key's observations in time order to its state at each instant.
import { join, type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import { bare, cte, isIn, named, nullOf, prefixed, sameIn, withSlots } from "../columns.ts";
import { closingShape } from "../shapes.ts";
import type { Fact, Track } from "./tracks.ts";

/** The shape of an event that repeats a timeline row: it speaks for every column. */
export const SEED_SHAPE = 0;

export const was = prefixed("was");

/** The `data_key` of the table whose value a fact shows. */
export function supplierOf({ typeKey, slots }: Fact): Sql {
  const [first, second] = slots[0]?.tracks ?? [];
  return second ? identifier(`from_${typeKey}`) : first ? sql`${first.dataKey}` : sql`NULL::integer`;
}

/** Columns that are added to the events in turn. Each layer may use those before it, and all share one sort. */
class Layers {
  readonly #layers = { located: [], carried: [], sifted: [], dated: [] } as Record<string, Sql[]>;
  readonly #names = new Map<string, Sql>();

  add(layer: "located" | "carried" | "sifted" | "dated", value: Sql): Sql {
    let name = this.#names.get(String(value));
    if (!name) {
      name = identifier(`${layer}_${this.#names.size}`);
      this.#names.set(String(value), name);
      this.#layers[layer]?.push(sql`${value} AS ${name}`);
    }
    return name;
  }

  /** PostgreSQL 15 has no IGNORE NULLS, so this finds how far back the track last spoke and looks there. */
  carry(value: Sql, track: Track): Sql {
    const back = this.add("located", sql`(n - max(n) FILTER (WHERE ${speaksFor(track)}) OVER in_time)::integer`);
    return this.add("carried", sql`lag(${value}, ${back}) OVER in_time`);
  }

  over(events: Sql): Sql {
    const numbered = [sql`row_number() OVER in_time AS n`, sql`lead(eff) OVER in_time AS next_eff`];
    return [numbered, ...Object.values(this.#layers)]
      .filter((columns) => columns.length > 0)
      .reduce(
        (from, columns) => sql`
          (
            SELECT ${join([sql`*`, ...columns], ",\n")}
            FROM ${from}
            WINDOW in_time AS (PARTITION BY key ORDER BY eff, ver, shape ROWS UNBOUNDED PRECEDING)
          ) e`,
        events,
      );
  }
}

function speaksFor({ shapes, hasClosed, dataKey }: Track): Sql {
  return isIn(sql`shape`, [SEED_SHAPE, ...shapes, ...(hasClosed ? [closingShape(dataKey)] : [])]);
}

/** Whether the track's last word is a value, and it has not given way. */
function isOpen(layers: Layers, track: Track, all: readonly Track[]): Sql {
  const lastShape = (of: Track) => layers.carry(sql`shape`, of);
  const open = sql`${lastShape(track)} >= 0`;
  if (!track.retired) return open;
  const others = all.filter(({ retired }) => !retired).map((live) => sql`${lastShape(live)} IS NULL`);
  const stands = join([sql`true`, ...others], " AND ");
  return sql`${open} AND (eff < ${literal(track.retired)} OR ${stands})`;
}

/** When the track last made an observation that counts. On the load clock, the same value again is none. */
function lastSpoke(layers: Layers, track: Track, values: readonly Sql[]): Sql {
  let counts = speaksFor(track);
  if (track.loadClockShapes.length > 0) {
    const before = (value: Sql) => sql`lag(${value}) OVER in_time`;
    const wasOpen = sql`coalesce(${before(layers.carry(sql`shape`, track))} >= 0, false)`;
    // A dated row that arrived later was not what the table had last delivered.
    const cameFirst = sql`${before(layers.carry(sql`ver`, track))} < ver`;
    const same = sql`(${join(values)}) IS NOT DISTINCT FROM (${join(values.map(before))})`;
    counts = layers.add(
      "sifted",
      sql`${counts} AND NOT (${isIn(sql`shape`, track.loadClockShapes)} AND ${wasOpen} AND ${cameFirst} AND ${same})`,
    );
  }
  return layers.add("dated", sql`max(eff) FILTER (WHERE ${counts}) OVER in_time`);
}

/** A condition for each track. The first that holds is the winner: the latest, then one with a value. */
function contest(layers: Layers, fact: Fact, tracks: readonly Track[]): Sql[] {
  const entries = tracks.map((track) => {
    const values = fact.slots.flatMap(({ slot, tracks: own }) =>
      own.filter(({ dataKey }) => dataKey === track.dataKey).map((same) => layers.carry(bare(slot), same)),
    );
    const open = sql`coalesce(${isOpen(layers, track, fact.pairs ? [...tracks, fact.pairs] : tracks)}, false)`;
    return { open, score: sql`(${open}, ${lastSpoke(layers, track, values)}, num_nonnulls(${join(values)}) > 0)` };
  });
  return entries.map(({ open, score }, index) =>
    join([open, ...entries.slice(index + 1).map((rival) => sql`${score} >= ${rival.score}`)], " AND "),
  );
}

function stateColumns(layers: Layers, fact: Fact, shown: (value: Sql) => Sql): Sql[] {
  return fact.slots.flatMap(({ slot, tracks }, position) => {
    const [first, second] = tracks;
    if (!first) return [named(nullOf)(slot)];
    if (!second && !fact.pairs) return [sql`${shown(layers.carry(bare(slot), first))} AS ${bare(slot)}`];
    const wins = contest(layers, fact, tracks);
    const pick = (value: (track: Track) => Sql) => {
      const cases = tracks.map((track, index) => sql`WHEN ${wins[index] as Sql} THEN ${value(track)}`);
      return sql`CASE ${join(cases, "\n")} END`;
    };
    const supplier = when(
      position === 0 && second,
      sql`${pick(({ dataKey }) => sql`${dataKey}`)} AS ${supplierOf(fact)}`,
    );
    return [sql`${shown(pick((track) => layers.carry(bare(slot), track)))} AS ${bare(slot)}`, supplier];
  });
}

function isPresent(layers: Layers, tracks: readonly Track[]): Sql {
  if (!tracks.some(({ hasClosed }) => hasClosed)) return layers.add("located", sql`count(shape) OVER in_time > 0`);
  return sql`coalesce(${join(
    tracks.map((track) => sql`(${isOpen(layers, track, tracks)})`),
    " OR ",
  )}, false)`;
}

export interface Carrying {
  readonly facts: readonly Fact[];
  readonly presence: readonly Track[];
  /** Whether each event is an instant of its own, and speaks for every slot. */
  readonly isOneToOne: boolean;
}

/**
 * Reads `events` (`key` in the C collation, `eff`, `ver`, `shape` and slots) and defines `compared`: a row for each
 * instant with its last event's `ver` and `shape`, `present`, the slots, and `was_…` for the instant before. An event
 * without a shape says nothing, and only asks for its instant.
 */
export function carryForward({ facts, presence, isOneToOne }: Carrying): Sql[] {
  const slots = facts.flatMap((fact) => fact.slots.map(({ slot }) => slot));
  const layers = new Layers();
  const present = isPresent(layers, presence);
  // A former table never closes a key, but what it left must not outlive the instance.
  const mayOutlive = presence.some(({ retired }) => retired) && presence.some(({ hasClosed }) => hasClosed);
  const shown = (value: Sql) => (mayOutlive ? sql`CASE WHEN ${present} THEN ${value} END` : value);
  const state = [sql`${present} AS present`, ...facts.flatMap((fact) => stateColumns(layers, fact, shown))];
  const instants = isOneToOne
    ? sql`SELECT *, true AS present FROM events`
    : sql`
        SELECT ${join([sql`key, eff, ver, shape`, ...state], ",\n")}
        FROM ${layers.over(sql`events`)}
        WHERE next_eff IS DISTINCT FROM eff`;
  const before = named((slot) => sql`lag(${bare(slot)}) OVER in_time`, was);
  const compared = sql`
    SELECT ${withSlots(sql`*, lag(present, 1, false) OVER in_time AS was_present`, slots, before)}
    FROM instants WINDOW in_time AS (PARTITION BY key ORDER BY eff)`;
  return [cte(sql`instants`, instants), cte(sql`compared`, compared, true)];
}

export function hasChanged({ slots }: Fact): Sql {
  return sql`NOT (${sameIn(
    slots.map(({ slot }) => slot),
    bare,
    was,
  )})`;
}
