// Which observations speak for which columns.
import type { EntityLayout, RelationshipLayout } from "../../warehouse/layout.ts";
import { isPast, type Life, livesOf, numbersOf, speakerOf } from "./lives.ts";
import type { TableMapping } from "./mapping.ts";
import { livePeriodSources } from "./period-sources.ts";
import { haveOneClock, type Shape } from "./shapes.ts";
import { type EntityState, tableStateOf } from "./state.ts";

/** A table, under one clock, that has said something of a column, a relationship or the instance's presence. */
export interface Supplier {
  readonly dataKey: number;
  /** How often the table's clock has changed since. */
  readonly clockChanges: number;
  readonly shapes: readonly number[];
  readonly loadClockShapes: readonly number[];
  readonly priority: number;
  readonly hasClosed: boolean;
  /** The shapes whose stated ends end its values, as a closing does. */
  readonly endedBy: readonly number[];
  /**
   * For values outside the table's own feed: the shapes whose ends hide them, until those shapes have another row. There
   * is a list for each of the table's clocks, newest first, and the first that has had the key decides.
   */
  readonly hiddenBy: readonly (readonly number[])[];
  /** The load time from which it no longer fed the column. From then on it gives way to those that fed it for longer. */
  readonly retired?: string;
  /** The same, as other tables' suppliers see it. For presence that is when the table left, and not when its clock changed. */
  readonly left?: string;
}

/** Slots that are versioned as one: an attribute, a group or a set of targets. */
export interface Fact {
  readonly typeKey: number;
  /** Each with its suppliers, by priority and then in the order that settles ties. */
  readonly slots: readonly { readonly slot: string; readonly suppliers: readonly Supplier[] }[];
  /** The tables that keep or kept the relationship's links as periods. Only set if a retired supplier may give way to them. */
  readonly periodSources?: readonly Pick<Supplier, "dataKey" | "hasClosed" | "retired">[];
}

export interface Supplied {
  readonly layout: EntityLayout;
  readonly relationships: readonly RelationshipLayout[];
  readonly shapes: readonly Shape[];
  readonly state: EntityState;
}

export interface Mapped extends Supplied {
  readonly mapped: readonly TableMapping[];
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

/** `own` are the table's shapes and `past` those of its earlier history, which never retire. */
function supplierOf({ state }: Supplied, dataKey: number, own: readonly Shape[], past: readonly Shape[]) {
  const retired = own.every((shape) => shape.retired) ? (own.at(-1)?.retired ?? undefined) : undefined;
  return {
    dataKey,
    shapes: numbersOf(own, past),
    loadClockShapes: numbersOf(own.filter(({ onLoadClock }) => onLoadClock)),
    hasClosed: tableStateOf(state, dataKey).hasClosed ?? false,
    retired,
    left: retired,
  };
}

/** Each table that has any of the shapes, in the order that settles ties. */
function bySpeaker(plan: Supplied, shapes: readonly Shape[]) {
  return plan.state.tieOrder.flatMap((dataKey) => {
    const spoken = shapes.filter((shape) => speakerOf(plan, shape) === dataKey);
    const past = spoken.filter((shape) => isPast(plan, shape));
    return spoken.length > 0 ? [{ dataKey, own: spoken.filter((shape) => !past.includes(shape)), past }] : [];
  });
}

export function priorityOf(plan: Supplied, dataKey: number, key: number): number {
  const { priorities, priority } = tableStateOf(plan.state, speakerOf(plan, { dataKey }));
  return priorities?.[key] ?? priority ?? 0;
}

/** `key` is that of a column or a relationship. The highest priority comes first. */
export function suppliersOf(plan: Supplied, key: number): Supplier[] {
  const covering = plan.shapes.filter(({ covers }) => covers.includes(key));
  const suppliers = bySpeaker(plan, covering).flatMap(({ dataKey, own, past }) =>
    (own.length > 0 ? byClock(own) : [[]]).map((run, clockChanges, runs) => {
      const supplier = supplierOf(plan, dataKey, run, clockChanges === runs.length - 1 ? past : []);
      const ends = endsOf(livesOf(plan, dataKey), run, supplier.shapes);
      return { ...supplier, ...ends, clockChanges, priority: priorityOf(plan, dataKey, key) };
    }),
  );
  return suppliers.sort((one, other) => other.priority - one.priority);
}

function shapesOf({ own, past }: Life): number[] {
  return numbersOf(own, past);
}

/** `own` are the table's own shapes among `all` of a supplier's. The last of them says which feed it belongs to. */
function endsOf(
  lives: readonly Life[],
  own: readonly Shape[],
  all: readonly number[],
): Pick<Supplier, "endedBy" | "hiddenBy"> {
  const [last, newestFirst] = [own.at(-1), lives.toReversed()];
  if (!last) return { endedBy: lives.flatMap(shapesOf), hiddenBy: [] };
  const within = newestFirst.findIndex((life) => life.own.includes(last));
  const hiddenBy = newestFirst.slice(Math.max(within, 0)).map(shapesOf);
  const [latest = []] = hiddenBy;
  if (within >= 0) return { endedBy: latest, hiddenBy: all.every((shape) => latest.includes(shape)) ? [] : hiddenBy };
  const sharesClock = newestFirst[0]?.own.some((shape) => haveOneClock(shape, last));
  return { endedBy: sharesClock ? latest : [], hiddenBy };
}

/** An instance is there while any table has it. Where rows state ends, each of a table's clocks speaks for itself. */
export function presenceSuppliers(plan: Supplied): Supplier[] {
  return bySpeaker(plan, plan.shapes).flatMap(({ dataKey, own, past }) => {
    const lives = livesOf(plan, dataKey).toReversed();
    const plain = { clockChanges: 0, priority: 0, endedBy: [], hiddenBy: [] };
    const whole = supplierOf(plan, dataKey, own, past);
    if (lives.length === 0) return [{ ...whole, ...plain }];
    const others = own.filter((shape) => !lives.some((life) => life.own.includes(shape)));
    return lives.map((life, clockChanges) => ({
      ...supplierOf(
        plan,
        dataKey,
        clockChanges === 0 ? [...others, ...life.own] : life.own,
        life.past.length > 0 ? past : [],
      ),
      ...plain,
      left: whole.left,
      clockChanges,
      hiddenBy: (clockChanges === 0 && others.length > 0 ? lives : [life]).map(shapesOf),
    }));
  });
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

export function linkFacts(plan: Mapped): Fact[] {
  return plan.relationships.map(({ typeKey, slot }) => {
    const suppliers = suppliersOf(plan, typeKey);
    const periodSources = suppliers.some(({ retired }) => retired) ? periodSourcesOf(plan, typeKey) : undefined;
    return { typeKey, slots: [{ slot, suppliers }], periodSources };
  });
}

function periodSourcesOf({ state, mapped }: Mapped, typeKey: number): NonNullable<Fact["periodSources"]> {
  const live = livePeriodSources(mapped).filter((source) => source.typeKey === typeKey);
  return state.tieOrder.flatMap((dataKey) => {
    const { hasClosed = false, periodsRetired, pastOf, links } = tableStateOf(state, dataKey);
    const retired = periodsRetired?.[typeKey];
    const isPastWithRows = pastOf !== undefined && links?.[typeKey]?.hadRows;
    return retired || isPastWithRows || live.some((one) => one.dataKey === dataKey)
      ? [{ dataKey, hasClosed, retired }]
      : [];
  });
}

export function isContested({ slots, periodSources }: Fact): boolean {
  return periodSources !== undefined || slots.some(({ suppliers }) => suppliers.length > 1);
}
