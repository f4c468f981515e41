// From a key's events in time order to its state at each instant.
import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import { bare, cte, isIn, isNothing, named, nullOf, prefixed, sameIn, withSlots } from "../columns.ts";
import type { Fact, Supplier } from "../plan/suppliers.ts";
import { Layers } from "./layers.ts";

/** A slot's value at the instant before. */
export const was = prefixed("was");

export function hasChanged({ slots }: Fact): Sql {
  const names = slots.map(({ slot }) => slot);
  return sql`NOT (${sameIn(names, bare, was)})`;
}

/** Whether each instant has a column that says whose value the fact shows. */
export function hasRivals({ slots }: Fact): boolean {
  return (slots[0]?.suppliers.length ?? 0) > 1;
}

/** The `data_key` of the table whose value a fact shows. */
export function dataKeyOf(fact: Fact): Sql {
  const first = fact.slots[0]?.suppliers[0];
  return hasRivals(fact) ? identifier(`from_${fact.typeKey}`) : first ? sql`${first.dataKey}` : sql`NULL::integer`;
}

function isOf(kind: Sql, shapes: readonly number[]): Sql {
  return when(shapes.length > 0, sql`kind = ${kind} AND ${isIn(sql`origin`, shapes)}`);
}

function hasObserved({ shapes, endedBy, hiddenBy }: Supplier): Sql {
  const ends = [...endedBy, ...hiddenBy.flat()].filter((shape) => shapes.includes(shape));
  return sql`(${join([isOf(sql`'row'`, shapes), isOf(sql`'end'`, ends)], " OR ")})`;
}

/** Whether the event is the supplier's word on its columns. */
function speaksFor({ shapes, endedBy, hasClosed, dataKey }: Supplier): Sql {
  const closes = when(hasClosed, sql`kind = 'close' AND origin = ${dataKey}`);
  return sql`(${join([isOf(sql`'row'`, shapes), isOf(sql`'end'`, endedBy), closes, sql`kind = 'seed'`], " OR ")})`;
}

/** Empty for a supplier that no end can hide. */
function isHidden(layers: Layers, { hiddenBy }: Supplier): Sql {
  if (hiddenBy.length === 0) return nothing;
  const lastWords = hiddenBy.map((shapes) =>
    layers.recall(sql`kind`, sql`kind IN ('row', 'end') AND ${isIn(sql`origin`, shapes)}`),
  );
  return sql`(coalesce(${join(lastWords)}) = 'end') IS TRUE`;
}

/** Whether one that retired at a time, if at all, fed a column for longer than another that did retire. */
function outlasts(retired: string | undefined, other: string | undefined): boolean {
  return other !== undefined && (retired ?? "infinity") > other;
}

/** The events at which the tables that keep a relationship as periods take a key over from a retired supplier. */
function periodSuccessors({ typeKey, periodSources = [] }: Fact, supplier: Supplier): Sql[] {
  return periodSources
    .filter(({ retired }) => outlasts(retired, supplier.retired))
    .flatMap(({ dataKey, hasClosed }) => [
      sql`kind = 'link ${typeKey}' AND origin = ${dataKey}`,
      ...(hasClosed && dataKey !== supplier.dataKey ? [sql`kind = 'close' AND origin = ${dataKey}`] : []),
    ]);
}

/** Whether the supplier's last word is a value, and it has not given way. `others` are further events that it yields to. */
function stands(layers: Layers, supplier: Supplier, all: readonly Supplier[], others: readonly Sql[] = []): Sql {
  const { retired, left, dataKey } = supplier;
  const hidden = isHidden(layers, supplier);
  const holdsOut = (since: string | undefined, successors: readonly Sql[]) => {
    if (!since || successors.length === 0) return nothing;
    const isSucceeded = layers.add("located", sql`bool_or(${join(successors, " OR ")}) OVER in_time`);
    return sql`(eff < ${literal(since)} OR NOT ${isSucceeded})`;
  };
  // A table closes a key under all its clocks at once, which does not show that the new one has ever had it.
  const laterClocks = all.filter((other) => other.dataKey === dataKey && outlasts(other.retired, retired));
  const otherTables = all.filter((other) => other.dataKey !== dataKey && outlasts(other.left, left));
  const conditions = [
    sql`${layers.recall(sql`kind`, speaksFor(supplier))} IN ('row', 'seed')`,
    when(!isNothing(hidden), sql`NOT ${hidden}`),
    holdsOut(retired, laterClocks.map(hasObserved)),
    holdsOut(left, [...otherTables.map((other) => sql`${hasObserved(other)} OR ${speaksFor(other)}`), ...others]),
  ];
  return sql`coalesce(${join(conditions, " AND ")}, false)`;
}

/** When the supplier last made an observation that counts. On the load clock, the same value again is none. */
function lastSpoke(layers: Layers, supplier: Supplier, values: readonly Sql[]): Sql {
  let counts = speaksFor(supplier);
  if (supplier.loadClockShapes.length > 0) {
    const before = (value: Sql) => sql`lag(${value}) OVER in_time`;
    const wasOpen = sql`coalesce(${before(layers.recall(sql`kind`, counts))} = 'row', false)`;
    const isSame = sql`(${join(values)}) IS NOT DISTINCT FROM (${join(values.map(before))})`;
    counts = layers.add(
      "sifted",
      sql`${counts} AND NOT (${isOf(sql`'row'`, supplier.loadClockShapes)} AND ${wasOpen} AND ${isSame})`,
    );
  }
  return layers.add("dated", sql`max(eff) FILTER (WHERE ${counts}) OVER in_time`);
}

/**
 * A condition for each supplier, of which the first that holds is the winner. Within a priority that is the latest, then
 * one with a value. If that has no value, the next priority is asked.
 */
function contest(layers: Layers, fact: Fact, suppliers: readonly Supplier[]): Sql[] {
  const entries = suppliers.map((supplier) => {
    const isSame = ({ dataKey, clockChanges }: Supplier) =>
      dataKey === supplier.dataKey && clockChanges === supplier.clockChanges;
    const values = fact.slots.flatMap(({ slot, suppliers: own }) =>
      own.filter(isSame).map((same) => layers.recall(bare(slot), speaksFor(same))),
    );
    const open = stands(layers, supplier, suppliers, periodSuccessors(fact, supplier));
    const hasValue = sql`num_nonnulls(${join(values)}) > 0`;
    return { ...supplier, open, hasValue, score: sql`(${open}, ${lastSpoke(layers, supplier, values)}, ${hasValue})` };
  });
  return entries.map(({ open, hasValue, score, priority }, index) => {
    const isLowest = priority === entries.at(-1)?.priority;
    const beaten = entries.flatMap((rival, other) => {
      if (rival.priority !== priority || other === index || (other < index && isLowest)) return [];
      return [other < index ? sql`${score} > ${rival.score}` : sql`${score} >= ${rival.score}`];
    });
    return join([open, when(!isLowest, hasValue), ...beaten], " AND ");
  });
}

function stateColumns(layers: Layers, fact: Fact, shown: (value: Sql) => Sql): Sql[] {
  return fact.slots.flatMap(({ slot, suppliers }, position) => {
    const [first, second] = suppliers;
    const lastValue = (supplier: Supplier) => layers.recall(bare(slot), speaksFor(supplier));
    if (!first) return [named(nullOf)(slot)];
    if (!second && !fact.periodSources && first.hiddenBy.length === 0)
      return [sql`${shown(lastValue(first))} AS ${bare(slot)}`];
    const wins = contest(layers, fact, suppliers);
    const pick = (value: (supplier: Supplier) => Sql) => {
      const cases = suppliers.map((supplier, index) => sql`WHEN ${wins[index] as Sql} THEN ${value(supplier)}`);
      return sql`CASE ${join(cases, "\n")} END`;
    };
    const from = when(position === 0 && second, sql`${pick(({ dataKey }) => sql`${dataKey}`)} AS ${dataKeyOf(fact)}`);
    return [sql`${shown(pick(lastValue))} AS ${bare(slot)}`, from];
  });
}

function canLoseKeys({ hasClosed, hiddenBy }: Supplier): boolean {
  return hasClosed || hiddenBy.length > 0;
}

function isPresent(layers: Layers, suppliers: readonly Supplier[]): Sql {
  if (!suppliers.some(canLoseKeys)) return layers.add("located", sql`bool_or(kind <> 'ask') OVER in_time`);
  return sql`(${join(
    suppliers.map((supplier) => stands(layers, supplier, suppliers)),
    " OR ",
  )})`;
}

/**
 * Reads the CTE `events` and defines `compared`: a row for each instant with its last event's `ver` and `kind`,
 * `present`, the slots, and `was_…` for the instant before. With `isOneToOne`, each event is an instant of its own and
 * speaks for every slot.
 */
export function comparedInstants(facts: readonly Fact[], presence: readonly Supplier[], isOneToOne = false): Sql[] {
  const slots = facts.flatMap((fact) => fact.slots.map(({ slot }) => slot));
  const layers = new Layers();
  const present = isPresent(layers, presence);
  // A table that has left the mapping never closes a key, but its values must not outlive the instance.
  const mayOutlive = presence.some(({ retired }) => retired) && presence.some(canLoseKeys);
  const shown = (value: Sql) => (mayOutlive ? sql`CASE WHEN ${present} THEN ${value} END` : value);
  const state = [sql`${present} AS present`, ...facts.flatMap((fact) => stateColumns(layers, fact, shown))];
  const instants = isOneToOne
    ? sql`SELECT ${withSlots(sql`key, eff, ver, kind, true AS present`, slots)} FROM events`
    : sql`
        SELECT ${join([sql`key, eff, ver, kind`, ...state], ",\n")}
        FROM ${layers.over(sql`events`)}
        WHERE next_eff IS DISTINCT FROM eff`;
  return [cte(sql`instants`, instants), cte(sql`compared`, withInstantBefore(sql`instants`, slots))];
}

/** Adds `was_present` and the slots' `was_…` to a `FROM` item. */
export function withInstantBefore(instants: Sql, slots: readonly string[]): Sql {
  const before = named((slot) => sql`lag(${bare(slot)}) OVER in_time`, was);
  return sql`
    SELECT ${withSlots(sql`*, lag(present, 1, false) OVER in_time AS was_present`, slots, before)}
    FROM ${instants} WINDOW in_time AS (PARTITION BY key ORDER BY eff)`;
}
