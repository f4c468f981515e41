// What a run needs on a cluster before it starts, and does before it ends.

import { join, sql } from "../../sql/fragment.ts";
import { liveById, outgoingOf } from "../../warehouse/layout.ts";
import { entityTables } from "../../warehouse/relations.ts";
import { hasAliases } from "../plan/mapping.ts";
import type { KnownEntity, Run } from "../plan/plan.ts";
import { mergedIdentifiers } from "../record/aliases.ts";
import { byKeyRow, query, type Work } from "../requests.ts";
import { gatherRows, shareRows } from "./tables.ts";

/** Every shard works in parallel already, and a source is read only once. */
const NEEDLESS_SHORTCUTS = ["parallel", "changed-rows"];

/** `chosen` are the entities that it loads or mends. */
export function* prepareCluster(run: Run, chosen: readonly string[]): Work<Run> {
  if (!run.topology.isDistributed) return run;
  const { layout, schemas, options } = run;
  const targets = chosen.flatMap((id) => outgoingOf(layout, liveById(layout.entities, id)).map(({ target }) => target));
  const pages = yield* readPages(run, chosen);
  const entities = new Map<string, KnownEntity>();
  for (const [id, known] of run.entities) {
    const { idfr, identifierColumn } = entityTables(schemas, id);
    // One identifier leads to another, under any key, so they are settled on the coordinator.
    const aliasCopy =
      hasHadAliases(known) && (chosen.includes(id) || targets.includes(id))
        ? yield* gatherRows(`aliases_${known.key}`, sql`TABLE ${idfr}`, identifierColumn)
        : undefined;
    entities.set(id, { ...known, aliasCopy, stored: { ...known.stored, pages: pages[known.key] ?? 0 } });
  }
  const tuning = { ...options.tuning, off: [...(options.tuning?.off ?? []), ...NEEDLESS_SHORTCUTS] };
  return { ...run, entities, options: { ...options, tuning } };
}

function hasHadAliases({ entity, state }: KnownEntity): boolean {
  const keys = Object.values(state.tables).flatMap(({ key, formerKey }) => [key, formerKey]);
  return hasAliases(entity) || state.hasPassedAliases === true || keys.some((key) => key?.kind === "identifiers");
}

/** The size of some entities' newest observations, by their numbers. To the coordinator a distributed table is empty. */
function* readPages({ schemas, entities }: Run, chosen: readonly string[]): Work<Record<number, number>> {
  const sizes = [...entities]
    .filter(([id]) => chosen.includes(id))
    .map(
      ([id, { key }]) =>
        sql`(${key}, (SELECT pg_relation_size(tableoid) / 8192 FROM ${entityTables(schemas, id).newest} LIMIT 1))`,
    );
  if (sizes.length === 0) return {};
  const found = yield* byKeyRow<{ pages: Record<number, number> }>(
    sql`SELECT json_object_agg(key, pages) AS pages FROM (VALUES ${join(sizes)}) sizes (key, pages)`,
  );
  return found.pages;
}

/** Writes what the run has added to its copies of `_idfr`. */
export function* saveAliases({ schemas, entities, now }: Run): Work {
  for (const [id, { aliasCopy }] of entities) {
    const { idfr } = entityTables(schemas, id);
    if (aliasCopy) yield* query(sql`INSERT INTO ${idfr} SELECT * FROM ${aliasCopy} WHERE ver_tmstp = ${now}`);
  }
}

/** The run's entities, with the identifiers that merges have moved where statements by key can read them. */
export function* withMergesShared(run: Run): Work<Run["entities"]> {
  const entities = new Map(run.entities);
  for (const [id, known] of run.entities) {
    if (!known.aliasCopy || !known.state.mergedAt) continue;
    const mergedCopy = yield* shareRows(run.schemas, `merged_${known.key}`, mergedIdentifiers(run, id));
    entities.set(id, { ...known, mergedCopy });
  }
  return entities;
}
