// What a run needs on a cluster before it starts.

import { join, sql } from "../../sql/fragment.ts";
import { liveById, outgoingOf } from "../../warehouse/layout.ts";
import { entityTables } from "../../warehouse/relations.ts";
import { hasAliases } from "../plan/mapping.ts";
import type { KnownEntity, Run } from "../plan/plan.ts";
import { byKeyRow, type Work } from "../requests.ts";
import { startAliasCopy } from "./aliases.ts";

/** Shards work in parallel already, a source is read only once, and no list of aliases reaches the workers. */
export const UNFIT_SHORTCUTS = ["parallel", "changed-rows", "own-keys"];

/** `chosen` are the entities that it loads or mends. */
export function* prepareCluster(run: Run, chosen: readonly string[]): Work<Run> {
  if (!run.topology.isDistributed) return run;
  const { layout, options } = run;
  const targets = chosen.flatMap((id) => outgoingOf(layout, liveById(layout.entities, id)).map(({ target }) => target));
  const pages = yield* readPages(run, chosen);
  const entities = new Map<string, KnownEntity>();
  for (const [id, known] of run.entities) {
    const aliasCopy =
      hasHadAliases(known) && (chosen.includes(id) || targets.includes(id))
        ? yield* startAliasCopy(run, id, known)
        : undefined;
    entities.set(id, { ...known, aliasCopy, stored: { ...known.stored, pages: pages[known.key] ?? 0 } });
  }
  const tuning = { ...options.tuning, off: [...(options.tuning?.off ?? []), ...UNFIT_SHORTCUTS] };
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
