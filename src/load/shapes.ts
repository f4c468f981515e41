import { flag, join, type Sql, sql, when } from "../sql/fragment.ts";
import { metadataObject } from "../warehouse/relations.ts";
import type { EntityLoad, LiveFeed, LiveTable, Run } from "./context.ts";
import type { Feed, TablePlan } from "./feeds.ts";
import type { Stored } from "./state.ts";

/**
 * A feed as it was mapped for some time. Each observation names its shape, which tells a NULL that was observed from
 * a column that was not yet mapped. A shape is never revived, since values may have changed in between.
 */
export interface Shape {
  readonly shape: number;
  readonly dataKey: number;
  readonly feed: number;
  readonly covers: readonly number[];
  readonly onLoadClock: boolean;
  /** The load time at which the mapping no longer had it. */
  readonly retired: string | null;
}

/** The shape of the observation that a table has closed a key. */
export function closingShape(dataKey: number): number {
  return -dataKey;
}

/** Finds each feed's shape, adding the new ones and retiring those that are left over. */
export function assignShapes(plans: readonly TablePlan[], stored: Stored, loadTime: string) {
  const added: Shape[] = [];
  const inUse = new Set<number>();

  function shapeOf({ dataKey, table }: TablePlan, feed: Feed): Shape {
    const onLoadClock = feed.clock === "load";
    // Stored ranks mean nothing under another tie_breaker.
    const ranksHold = stored.state.tables[dataKey]?.tieBreaker === table.tieBreaker;
    const existing = stored.shapes.find(
      (shape) =>
        ranksHold &&
        !shape.retired &&
        shape.dataKey === dataKey &&
        (shape.feed === dataKey) === (feed.position === 0) &&
        shape.onLoadClock === onLoadClock &&
        String(shape.covers) === String(feed.covers),
    );
    if (existing) return existing;
    const shape = Math.max(0, ...[...stored.shapes, ...added].map((other) => other.shape)) + 1;
    const id = feed.position === 0 ? dataKey : -shape;
    added.push({ shape, dataKey, feed: id, covers: feed.covers, onLoadClock, retired: null });
    return added.at(-1) as Shape;
  }

  const sources = plans.map((plan): LiveTable => {
    const numbered = (feed: Feed) => {
      const { shape, feed: id } = shapeOf(plan, feed);
      inUse.add(shape);
      return { ...feed, shape, id };
    };
    const [own, ...others] = plan.feeds;
    return { ...plan, feeds: [numbered(own), ...others.map(numbered)] };
  });
  const kept = stored.shapes.map((old) => (old.retired || inUse.has(old.shape) ? old : { ...old, retired: loadTime }));
  return { sources, shapes: [...kept, ...added] };
}

/** Empty when nothing changed. */
export function saveShapes(run: Run, { layout, shapes, stored }: EntityLoad): Sql {
  const table = metadataObject(run.schemas, "shapes");
  const retired = shapes.filter((shape) => shape.retired === run.time).map(({ shape }) => shape);
  const rows = shapes.slice(stored.shapes.length).map((added) => {
    const covers = sql`ARRAY[${join(added.covers)}]::integer[]`;
    const onLoadClock = flag(added.onLoadClock);
    return sql`(${join([layout.key, added.shape, added.dataKey, added.feed, covers, onLoadClock, run.now])})`;
  });
  const retire = sql`
    UPDATE ${table} SET retired = ${run.now} WHERE entity_key = ${layout.key} AND shape IN (${join(retired)});`;
  const add = sql`
    INSERT INTO ${table} (entity_key, shape, data_key, feed, covers, on_load_clock, ver)
    VALUES ${join(rows, ",\n")};`;
  return join([when(retired.length > 0, retire), when(rows.length > 0, add)], "\n");
}

/** The shapes of any table that have observed something that this feed observes, its own included. */
export function overlapping({ shapes }: EntityLoad, feed: LiveFeed): Shape[] {
  return shapes.filter((shape) => shape.feed === feed.id || shape.covers.some((key) => feed.covers.includes(key)));
}

/** Those of them that are the same table's. */
export function relatedShapes(load: EntityLoad, feed: LiveFeed, dataKey: number): number[] {
  return overlapping(load, feed).flatMap((shape) => (shape.dataKey === dataKey ? [shape.shape] : []));
}

/** Whether the feed's newest observation of a key may not be the last word on its columns. */
export function isContested(load: EntityLoad, feed: LiveFeed): boolean {
  return overlapping(load, feed).some((shape) => shape.feed !== feed.id);
}

export function feedsEverOf({ shapes }: EntityLoad, dataKey: number): number[] {
  return [...new Set(shapes.filter((shape) => shape.dataKey === dataKey).map(({ feed }) => feed))];
}
