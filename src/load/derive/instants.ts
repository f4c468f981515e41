// From a key's events in time order to its state at each instant.
import { join, type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import { bare, cte, isIn, named, nullOf, prefixed, sameIn, withSlots } from "../columns.ts";
import type { Fact, Supplier } from "../plan/suppliers.ts";
import { Layers } from "./layers.ts";

/** A slot's value at the instant before. */
export const was = prefixed("was");

export function hasChanged({ slots }: Fact): Sql {
  const names = slots.map(({ slot }) => slot);
  return sql`NOT (${sameIn(names, bare, was)})`;
}

/** The `data_key` of the table whose value a fact shows. */
export function dataKeyOf({ typeKey, slots }: Fact): Sql {
  const [first, second] = slots[0]?.suppliers ?? [];
  return second ? identifier(`from_${typeKey}`) : first ? sql`${first.dataKey}` : sql`NULL::integer`;
}

function isRowOf({ shapes }: Supplier): Sql {
  return sql`kind = 'row' AND ${isIn(sql`origin`, shapes)}`;
}

/** Whether the event is the supplier's word on its columns. */
function speaksFor(supplier: Supplier): Sql {
  const closes = when(supplier.hasClosed, sql`kind = 'end' AND origin = ${supplier.dataKey}`);
  return sql`(${join([isRowOf(supplier), closes, sql`kind = 'seed'`], " OR ")})`;
}

/** Whether the supplier's last word is a value, and it has not given way. `others` are further events that it yields to. */
function stands(layers: Layers, supplier: Supplier, all: readonly Supplier[], others: readonly Sql[] = []): Sql {
  const { retired } = supplier;
  const isOpen = sql`${layers.recall(sql`kind`, speaksFor(supplier))} <> 'end'`;
  // A table closes a key under all its clocks at once, which does not show that the new one has ever had it.
  const hasHadKey = (other: Supplier) => (other.dataKey === supplier.dataKey ? isRowOf(other) : speaksFor(other));
  const successors = [
    ...all.filter((other) => retired && (other.retired ?? "infinity") > retired).map(hasHadKey),
    ...others,
  ];
  if (!retired || successors.length === 0) return sql`coalesce(${isOpen}, false)`;
  const isSucceeded = layers.add("located", sql`bool_or(${join(successors, " OR ")}) OVER in_time`);
  return sql`coalesce(${isOpen} AND (eff < ${literal(retired)} OR NOT ${isSucceeded}), false)`;
}

/** When the supplier last made an observation that counts. On the load clock, the same value again is none. */
function lastSpoke(layers: Layers, supplier: Supplier, values: readonly Sql[]): Sql {
  let counts = speaksFor(supplier);
  if (supplier.onLoadClock) {
    const before = (value: Sql) => sql`lag(${value}) OVER in_time`;
    const wasOpen = sql`coalesce(${before(layers.recall(sql`kind`, counts))} = 'row', false)`;
    const isSame = sql`(${join(values)}) IS NOT DISTINCT FROM (${join(values.map(before))})`;
    counts = layers.add("sifted", sql`${counts} AND NOT (kind = 'row' AND ${wasOpen} AND ${isSame})`);
  }
  return layers.add("dated", sql`max(eff) FILTER (WHERE ${counts}) OVER in_time`);
}

/** A condition for each supplier. The first that holds is the winner: the latest, then one with a value. */
function contest(layers: Layers, fact: Fact, suppliers: readonly Supplier[]): Sql[] {
  const periods = fact.yieldsToPeriods ? [sql`kind = 'link' AND origin = ${fact.typeKey}`] : [];
  const entries = suppliers.map((supplier) => {
    const isSame = ({ dataKey, clockChanges }: Supplier) =>
      dataKey === supplier.dataKey && clockChanges === supplier.clockChanges;
    const values = fact.slots.flatMap(({ slot, suppliers: own }) =>
      own.filter(isSame).map((same) => layers.recall(bare(slot), speaksFor(same))),
    );
    const open = stands(layers, supplier, suppliers, periods);
    return { open, score: sql`(${open}, ${lastSpoke(layers, supplier, values)}, num_nonnulls(${join(values)}) > 0)` };
  });
  return entries.map(({ open, score }, index) =>
    join([open, ...entries.slice(index + 1).map((rival) => sql`${score} >= ${rival.score}`)], " AND "),
  );
}

function stateColumns(layers: Layers, fact: Fact, shown: (value: Sql) => Sql): Sql[] {
  return fact.slots.flatMap(({ slot, suppliers }, position) => {
    const [first, second] = suppliers;
    const lastValue = (supplier: Supplier) => layers.recall(bare(slot), speaksFor(supplier));
    if (!first) return [named(nullOf)(slot)];
    if (!second && !fact.yieldsToPeriods) return [sql`${shown(lastValue(first))} AS ${bare(slot)}`];
    const wins = contest(layers, fact, suppliers);
    const pick = (value: (supplier: Supplier) => Sql) => {
      const cases = suppliers.map((supplier, index) => sql`WHEN ${wins[index] as Sql} THEN ${value(supplier)}`);
      return sql`CASE ${join(cases, "\n")} END`;
    };
    const from = when(position === 0 && second, sql`${pick(({ dataKey }) => sql`${dataKey}`)} AS ${dataKeyOf(fact)}`);
    return [sql`${shown(pick(lastValue))} AS ${bare(slot)}`, from];
  });
}

function isPresent(layers: Layers, suppliers: readonly Supplier[]): Sql {
  if (!suppliers.some(({ hasClosed }) => hasClosed))
    return layers.add("located", sql`bool_or(kind <> 'ask') OVER in_time`);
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
  const mayOutlive = presence.some(({ retired }) => retired) && presence.some(({ hasClosed }) => hasClosed);
  const shown = (value: Sql) => (mayOutlive ? sql`CASE WHEN ${present} THEN ${value} END` : value);
  const state = [sql`${present} AS present`, ...facts.flatMap((fact) => stateColumns(layers, fact, shown))];
  const instants = isOneToOne
    ? sql`SELECT ${withSlots(sql`key, eff, ver, kind, true AS present`, slots)} FROM events`
    : sql`
        SELECT ${join([sql`key, eff, ver, kind`, ...state], ",\n")}
        FROM ${layers.over(sql`events`)}
        WHERE next_eff IS DISTINCT FROM eff`;
  const before = named((slot) => sql`lag(${bare(slot)}) OVER in_time`, was);
  const compared = sql`
    SELECT ${withSlots(sql`*, lag(present, 1, false) OVER in_time AS was_present`, slots, before)}
    FROM instants WINDOW in_time AS (PARTITION BY key ORDER BY eff)`;
  return [cte(sql`instants`, instants), cte(sql`compared`, compared, true)];
}
