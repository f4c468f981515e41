// Which observations speak for which columns.
import type { EntityLayout, RelationshipLayout } from "../../warehouse/layout.ts";
import { haveOneClock, type Shape } from "./shapes.ts";
import { type EntityState, tableStateOf } from "./state.ts";

/** A table, under one clock, that has said something of a column, a relationship or the instance's presence. */
export interface Supplier {
  readonly dataKey: number;
  /** How often the table's clock has changed since. */
  readonly clockChanges: number;
  readonly shapes: readonly number[];
  readonly onLoadClock: boolean;
  readonly hasClosed: boolean;
  /** The load time from which it no longer fed the column. From then on it gives way to those that fed it for longer. */
  readonly retired?: string;
}

/** Slots that are versioned as one: an attribute, a group or a set of targets. */
export interface Fact {
  readonly typeKey: number;
  /** Each with its suppliers, in the order that settles ties. */
  readonly slots: readonly { readonly slot: string; readonly suppliers: readonly Supplier[] }[];
  /** Whether a retired supplier also gives way to the tables that keep the relationship's links as periods. */
  readonly yieldsToPeriods?: boolean;
}

export interface Supplied {
  readonly layout: EntityLayout;
  readonly relationships: readonly RelationshipLayout[];
  readonly shapes: readonly Shape[];
  readonly state: EntityState;
}

/** The mapped tables in their order, with each former one kept behind the table that it used to follow. */
export function tieOrder(before: readonly number[], mapped: readonly number[]): number[] {
  const order = [...mapped];
  for (const [index, dataKey] of before.entries()) {
    if (!order.includes(dataKey)) order.splice(order.indexOf(before[index - 1] ?? Number.NaN) + 1, 0, dataKey);
  }
  return order;
}

/** Splits one table's shapes wherever the clock changed. The newest come first. */
export function byClock(shapes: readonly Shape[]): Shape[][] {
  const runs: Shape[][] = [];
  for (const shape of shapes) {
    const run = runs[0];
    if (run?.every((other) => haveOneClock(other, shape))) run.push(shape);
    else runs.unshift([shape]);
  }
  return runs;
}

function suppliersAmong({ state }: Supplied, shapes: readonly Shape[], split: typeof byClock): Supplier[] {
  return state.tieOrder.flatMap((dataKey) => {
    const own = shapes.filter((shape) => shape.dataKey === dataKey);
    return (own.length > 0 ? split(own) : []).map((run, clockChanges) => ({
      dataKey,
      clockChanges,
      shapes: run.map(({ shape }) => shape),
      onLoadClock: run.every(({ onLoadClock }) => onLoadClock),
      hasClosed: tableStateOf(state, dataKey).hasClosed ?? false,
      retired: run.every(({ retired }) => retired) ? (run.at(-1)?.retired as string) : undefined,
    }));
  });
}

/** `key` is that of a column or a relationship. */
export function suppliersOf(plan: Supplied, key: number): Supplier[] {
  const covering = plan.shapes.filter(({ covers }) => covers.includes(key));
  return suppliersAmong(plan, covering, byClock);
}

/** An instance is there while any table has it, under whichever clock. */
export function presenceSuppliers(plan: Supplied): Supplier[] {
  return suppliersAmong(plan, plan.shapes, (shapes) => [[...shapes]]);
}

/** `removed` has a fact for each removed column, whose values are carried along but not recorded. */
export function valueFacts(plan: Supplied): { contexts: Fact[]; removed: Fact[] } {
  const { columns } = plan.layout;
  const factOf = (typeKey: number, members: typeof columns): Fact => ({
    typeKey,
    slots: members.map(({ slot, key }) => ({ slot, suppliers: suppliersOf(plan, key) })),
  });
  const live = columns.filter(({ removed }) => !removed);
  const membersOf = (typeKey: number) => live.filter((column) => column.typeKey === typeKey);
  return {
    contexts: [...new Set(live.map(({ typeKey }) => typeKey))].map((typeKey) => factOf(typeKey, membersOf(typeKey))),
    removed: columns.filter(({ removed }) => removed).map((column) => factOf(column.typeKey, [column])),
  };
}

export function linkFacts(plan: Supplied): Fact[] {
  return plan.relationships.map(({ typeKey, slot }) => {
    const suppliers = suppliersOf(plan, typeKey);
    return { typeKey, slots: [{ slot, suppliers }], yieldsToPeriods: suppliers.some(({ retired }) => retired) };
  });
}

export function isContested({ slots, yieldsToPeriods = false }: Fact): boolean {
  return yieldsToPeriods || slots.some(({ suppliers }) => suppliers.length > 1);
}
