import type { Span } from "../diagnostics/finding.ts";
import type { Entity } from "../language/definition.ts";
import type { Place } from "../language/project.ts";
import type { Sql } from "../sql/fragment.ts";
import type { EntityLayout, RelationshipLayout } from "../warehouse/layout.ts";
import type { EntityTables, Schemas } from "../warehouse/relations.ts";
import type { Erasures } from "./erasures.ts";
import type { Feed, TablePlan } from "./feeds.ts";
import type { Sweep } from "./observations.ts";
import type { Shape } from "./shapes.ts";
import type { EntityState, Stored } from "./state.ts";
import type { Progress } from "./steps.ts";
import type { EntitySummary } from "./summary.ts";

export interface LoadOptions {
  /** Default: all. */
  readonly entities?: readonly string[];
  /** Ignore the watermarks. */
  readonly full?: boolean;
  readonly batch?: { readonly start: string; readonly end: string };
  readonly allowMassClose?: boolean;
  /** Finds a line for a failure to name. Absent when the files are not at hand. */
  readonly locate?: (place: Place) => Span | undefined;
}

export interface Run {
  readonly schemas: Schemas;
  readonly options: LoadOptions;
  readonly id: Sql;
  /** The load time, as text and as a timestamp. */
  readonly time: string;
  readonly now: Sql;
  readonly entities: ReadonlyMap<string, { readonly entity: Entity; readonly layout: EntityLayout }>;
  readonly erasures: ReadonlyMap<string, Erasures>;
}

/** A feed, with the numbers under which its observations are stored. */
export interface LiveFeed extends Feed {
  readonly id: number;
  readonly shape: number;
}

export interface LiveTable extends TablePlan {
  readonly feeds: readonly [own: LiveFeed, ...LiveFeed[]];
}

export interface EntityLoad {
  readonly run: Run;
  readonly entity: Entity;
  readonly layout: EntityLayout;
  readonly tables: EntityTables;
  readonly sources: readonly LiveTable[];
  /** Every shape that the entity's observations may have. */
  readonly shapes: readonly Shape[];
  /** Those of which the entity is the source, without removed ones. */
  readonly relationships: readonly RelationshipLayout[];
  /** The columns of the timeline, and those of the observations. */
  readonly valueSlots: readonly string[];
  readonly observedSlots: readonly string[];
  readonly stored: Stored;
  /** The last of each shape that has any, this run's included. */
  sweeps: readonly Sweep[];
  /** Starts as a copy of the stored state, and is saved at the end if it changed. */
  readonly state: EntityState;
  readonly summary: EntitySummary;
  readonly progress: Progress;
  /** What the observations written so far leave to be derived, tested, and checked for dangling links. */
  readonly pending: { timeline: boolean; links: boolean; changed: boolean; relinked: boolean };
}
