import type { Entity } from "../language/definition.ts";
import { sql } from "../sql/fragment.ts";
import { literal, timestamp } from "../sql/quote.ts";
import { type Blueprint, type EntityLayout, live, liveById, observedSlotsOf, outgoingOf } from "../warehouse/layout.ts";
import { entityTables, type Schemas } from "../warehouse/relations.ts";
import { chooseEntities } from "./choose.ts";
import type { EntityLoad, LoadOptions, Run } from "./context.ts";
import { countDangling } from "./derive/current-links.ts";
import { tieOrder } from "./derive/tracks.ts";
import { loadEntity } from "./entity.ts";
import { readErasures } from "./erasures.ts";
import { planTables } from "./feeds.ts";
import { readIndexes } from "./indexes.ts";
import { readSweeps } from "./observations.ts";
import { assignShapes } from "./shapes.ts";
import { blaming, SAVE_START } from "./source/diagnose.ts";
import { carryErasures, erasedKeyTerms, hasErasedUnderOtherKeys } from "./source/erased-keys.ts";
import { resolveIdentifiers } from "./source/identifiers.ts";
import { dropLanded } from "./source/landing.ts";
import { openSource, type Source } from "./source/open.ts";
import { oldKeyTerms } from "./source/rekey.ts";
import { hasAliases } from "./source/rows.ts";
import { readStored, type Stored } from "./state.ts";
import { byNarrowScan, query, type Steps } from "./steps.ts";
import type { EntitySummary } from "./summary.ts";
import { createWorkTables } from "./work-tables.ts";

export interface LoadRequest {
  readonly blueprint: Blueprint;
  readonly schemas: Schemas;
  /** The selected profile. */
  readonly profile: string;
  readonly run: string;
  readonly time: string;
  readonly options: LoadOptions;
}

/** Compiling a statement costs more than it saves here, and news are few however many rows are compared. */
const TUNING = sql`
  SET LOCAL jit = off;
  SET LOCAL parallel_tuple_cost = 0;
  SET LOCAL random_page_cost = 1.1;
  SET LOCAL synchronize_seqscans = off;
  SET LOCAL client_min_messages = warning;`;

export function* loadSteps(request: LoadRequest): Steps<EntitySummary[]> {
  const { schemas } = request;
  const run = yield* startRun(request);
  const chosen = chooseEntities(request.blueprint.definition, request.options).flatMap(
    ({ id }) => run.entities.get(id) ?? [],
  );
  const stored = yield* readStored(
    schemas,
    chosen.map(({ layout }) => layout),
  );
  const sweeps = yield* readSweeps(schemas);
  const loads = chosen.map(({ entity, layout }, index) => ({
    ...prepare(request, run, entity, layout, stored[index] as Stored),
    sweeps: sweeps.get(layout.key) ?? [],
    progress: { entity: entity.id, position: index + 1, entities: chosen.length },
  }));
  const indexes = yield* readIndexes(schemas);
  yield* query(sql`
    ${createWorkTables(loads.flatMap(({ observedSlots }) => observedSlots))};
    ${SAVE_START}`);

  // Aliases and erased keys come first, because other entities' links are resolved through them.
  const opened = new Map<EntityLoad, Source[]>();
  for (const load of loads.filter((one) => hasAliases(one.entity) || hasErasedUnderOtherKeys(one))) {
    yield { kind: "progress", ...load.progress };
    opened.set(load, yield* openSources(load, indexes));
  }
  for (const load of loads) {
    yield { kind: "progress", ...load.progress };
    yield* loadEntity(load, opened.get(load) ?? (yield* openSources(load, indexes)), indexes);
    yield* dropLanded(load);
  }

  for (const { relationships, summary } of loads.filter(({ pending }) => pending.relinked)) {
    for (const relationship of relationships) {
      const { rows } = yield* byNarrowScan<{ links: number }>(countDangling(schemas, relationship));
      if (rows[0]?.links) summary.dangling.push({ relationship: relationship.id, links: rows[0].links });
    }
  }
  return loads.map(({ summary }) => summary);
}

function* startRun({ blueprint, schemas, options, run, time }: LoadRequest): Steps<Run> {
  const entities = new Map(
    blueprint.definition.entities.map((entity) => [
      entity.id,
      { entity, layout: liveById(blueprint.layout.entities, entity.id) },
    ]),
  );
  yield* query(TUNING);
  const erasures = yield* readErasures(schemas, blueprint.layout.entities);
  const now = timestamp(time);
  return { schemas, options, id: sql`${literal(run)}::bigint`, time, now, entities, erasures };
}

function prepare(
  { blueprint, profile }: LoadRequest,
  run: Run,
  entity: Entity,
  layout: EntityLayout,
  stored: Stored,
): Omit<EntityLoad, "progress" | "sweeps"> {
  const { id } = entity;
  const state = structuredClone(stored.state);
  state.tieOrder = tieOrder(state.tieOrder, layout.dataKeys);
  state.keepsFocal ||= hasAliases(entity) || entity.tables.some(({ onMissing }) => onMissing === "close");
  return {
    run,
    entity,
    layout,
    tables: entityTables(run.schemas, id),
    ...assignShapes(planTables(blueprint, entity, layout, profile), stored, run.time),
    relationships: live(outgoingOf(blueprint.layout, layout)),
    valueSlots: layout.columns.map(({ slot }) => slot),
    observedSlots: observedSlotsOf(blueprint.layout, layout),
    stored,
    state,
    summary: { entity: id, tables: [], rowsWritten: 0, dangling: [], paths: [] },
    pending: { timeline: false, links: false, changed: false, relinked: false },
  };
}

function* openSources(load: EntityLoad, indexes: Set<string>): Steps<Source[]> {
  const sources: Source[] = [];
  for (const plan of load.sources) {
    const formerKeys = [...(yield* oldKeyTerms(load, plan)), ...(yield* erasedKeyTerms(load, plan))];
    const source = yield* openSource(load, plan, formerKeys);
    yield* blaming(load.run.options, source, carryErasures(load, source));
    const strays = hasAliases(load.entity)
      ? yield* blaming(load.run.options, source, resolveIdentifiers(load, source, indexes))
      : 0;
    sources.push({ ...source, strays });
  }
  return sources;
}
