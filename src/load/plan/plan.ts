// What the stages are told. Nothing here is ever changed: a stage that learns something returns a new value.

import type { Entity } from "../../language/definition.ts";
import type { Sql } from "../../sql/fragment.ts";
import type { Layout } from "../../warehouse/layout.ts";
import type { EntityTables, Schemas } from "../../warehouse/relations.ts";
import type { Topology } from "../topology.ts";
import { type FeedMapping, hasAliases, type TableMapping } from "./mapping.ts";
import type { LoadOptions } from "./options.ts";
import type { Outdated } from "./outdated.ts";
import type { Shape } from "./shapes.ts";
import { type Bookmarks, type EntityState, type TableState, withTableState } from "./state.ts";
import type { Supplied } from "./suppliers.ts";

export interface Run {
  readonly schemas: Schemas;
  readonly layout: Layout;
  readonly options: LoadOptions;
  readonly topology: Topology;
  readonly id: Sql;
  /** The load time, as text and as a timestamp. */
  readonly time: string;
  readonly now: Sql;
  /** The ends up to this time have come. It is the load time, and in a repair that of the entity's last load. */
  readonly endsUntil: Sql;
  /** A day after the load time. Rows dated up to then are ordinary, as local times east of UTC are. */
  readonly horizon: Sql;
  /** By id, also those that the run does not load. */
  readonly entities: ReadonlyMap<string, KnownEntity>;
  /** The names of the indexes that our tables had when the run began. */
  readonly indexes: ReadonlySet<string>;
  readonly bookmarks: Bookmarks;
}

export interface KnownEntity {
  readonly entity: Entity;
  readonly key: number;
  readonly dataKeys: readonly number[];
  readonly state: EntityState;
  /** Absent unless some instance was erased. */
  readonly bars?: Bars;
  readonly stored: Stored;
  /** On a cluster: the run's copy of `_idfr` on the coordinator, and a table of the identifiers that merges have moved. */
  readonly aliasCopy?: Sql;
  readonly mergedCopy?: Sql;
}

/** What keeps an entity's erased instances out. */
export interface Bars {
  readonly salt: Sql;
  /** How many keys and aliases erasures have barred. */
  readonly erasedNames: number;
  /** Each set of key expressions, by `data_key`, under which names were barred. */
  readonly keyedBy: readonly Readonly<Record<number, NonNullable<TableState["key"]>>>[];
}

/** What earlier loads have left of an entity. */
export interface Stored {
  readonly state: EntityState;
  readonly shapes: readonly Shape[];
  readonly sweeps: readonly Sweep[];
  /** The size of the newest observations, and whether there are any observations, if only withdrawn ones. */
  readonly pages: number;
  readonly hasRows: boolean;
}

/** A load in which a feed's clock moved to one instant for most of its keys. */
export interface Sweep {
  readonly shape: number;
  readonly eff: string;
  readonly ver: string;
  readonly rows: number;
}

export interface Feed extends FeedMapping {
  /** The numbers under which its observations are stored. */
  readonly id: number;
  readonly shape: number;
  /** The shapes under which its table has observed any of the same, on the same clock. Its own is among them. */
  readonly lineage: readonly number[];
  /** Whether some of those belong to another feed, as when an attribute has gained a filter. */
  readonly hasMoved: boolean;
  /** The instant up to which another feed may have the last word on its columns. Absent if none ever has. */
  readonly contestedUntil?: string;
}

export interface TablePlan extends TableMapping {
  readonly feeds: readonly [own: Feed, ...Feed[]];
  /** Every feed that the table has had. */
  readonly feedIds: readonly number[];
}

export interface EntityPlan extends Supplied {
  readonly run: Run;
  readonly entity: Entity;
  /** The entity's tables in the warehouse. */
  readonly tables: EntityTables;
  readonly mapped: readonly TablePlan[];
  /** The columns of the timeline, and those of the observations. */
  readonly valueSlots: readonly string[];
  readonly observedSlots: readonly string[];
  readonly stored: Stored;
  /** The last of each shape that has any, this run's included. */
  readonly sweeps: readonly Sweep[];
  readonly outdated: Outdated;
  /** The tables whose rows this load withdraws, and reads anew if they are still mapped. */
  readonly restated?: readonly { readonly dataKey: number; readonly label: string }[];
}

export function remembering(plan: EntityPlan, { dataKey }: TableMapping, changes: TableState): EntityPlan {
  return { ...plan, state: withTableState(plan.state, dataKey, changes) };
}

export function knownEntity(run: Run, id: string): KnownEntity {
  return run.entities.get(id) as KnownEntity;
}

/** Whether the entity's keys resolve through aliases. They still do when its tables with identifiers have left the mapping. */
export function keepsAliases(run: Run, id: string): boolean {
  const { entity, dataKeys, state } = knownEntity(run, id);
  const former = Object.entries(state.tables).filter(([dataKey]) => !dataKeys.includes(Number(dataKey)));
  return hasAliases(entity) || former.some(([, { key }]) => key?.kind === "identifiers");
}
