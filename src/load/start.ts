// Reads what earlier runs have left, and plans each entity of this one.

import { sql } from "../sql/fragment.ts";
import { literal, timestamp } from "../sql/quote.ts";
import { type Blueprint, liveById } from "../warehouse/layout.ts";
import type { Schemas } from "../warehouse/relations.ts";
import { prepareCluster } from "./cluster/run.ts";
import type { TableMapping } from "./plan/mapping.ts";
import type { LoadOptions } from "./plan/options.ts";
import { type EntityPlan, type KnownEntity, knownEntity, type Run, type Stored } from "./plan/plan.ts";
import { planEntity } from "./plan/plan-entity.ts";
import type { Bookmarks } from "./plan/state.ts";
import { TUNING } from "./planner.ts";
import { byKey, query, type Work } from "./requests.ts";
import { readBars } from "./store/bars.ts";
import { readIndexes } from "./store/indexes.ts";
import { readStored } from "./store/state.ts";
import { readTopology } from "./topology.ts";
import { createWorkTables } from "./work-tables.ts";

export interface RunRequest {
  readonly blueprint: Blueprint;
  readonly schemas: Schemas;
  /** The selected profile. */
  readonly profile: string;
  readonly run: string;
  readonly time: string;
  readonly options: LoadOptions;
  /** What the last load left, if nothing but loads has changed the warehouse since. */
  readonly bookmarks?: Bookmarks;
}

export function* planRun(
  request: RunRequest,
  tables: ReadonlyMap<string, readonly TableMapping[]>,
): Work<EntityPlan[]> {
  const { blueprint, schemas, options, time, bookmarks = {} } = request;
  const { layout, definition } = blueprint;
  yield* query(TUNING);
  const layouts = definition.entities.map(({ id }) => liveById(layout.entities, id));
  const stored = yield* readStored(schemas, layouts);
  const bars = yield* readBars(schemas);
  const entities = new Map(
    definition.entities.map((entity, index): [string, KnownEntity] => {
      const [{ key, dataKeys }, left] = [liveById(layouts, entity.id), stored[index] as Stored];
      return [entity.id, { entity, key, dataKeys, state: left.state, bars: bars.get(key), stored: left }];
    }),
  );
  const now = timestamp(time);
  const id = sql`${literal(request.run)}::bigint`;
  const horizon = sql`(${now} + interval '1 day')`;
  const given: Run = {
    schemas,
    layout,
    options,
    topology: yield* readTopology(schemas),
    id,
    time,
    now,
    endsUntil: now,
    horizon,
    entities,
    indexes: yield* readIndexes(schemas),
    bookmarks,
  };
  const run = yield* prepareCluster(given, [...tables.keys()]);
  const plans = [...tables].map(([entity, mapped]) => planEntity(run, entity, mapped, knownEntity(run, entity).stored));
  yield* byKey(createWorkTables(plans.flatMap(({ observedSlots }) => observedSlots)));
  return plans;
}
