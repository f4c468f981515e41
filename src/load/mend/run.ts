// A run that puts history right, and reads no source.

import { Refusal } from "../../diagnostics/refusal.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import { sql } from "../../sql/fragment.ts";
import { timestamp } from "../../sql/quote.ts";
import { copyAliases, saveAliases } from "../cluster/aliases.ts";
import { countOf, isNothing } from "../columns.ts";
import { deriveStale } from "../derive/later.ts";
import { combine } from "../outcome.ts";
import { mapTables } from "../plan/mapping.ts";
import { byKey, byKeyRow, query, type Work } from "../requests.ts";
import { planRun, type RunRequest } from "../start.ts";
import { saveState } from "../store/state.ts";
import type { MendedEntity } from "../summary.ts";
import { STALE_LINKS, STALE_TIMELINES } from "../work-tables.ts";
import { mergeInstances, releaseAlias } from "./identity.ts";
import { afterAmending, lastLoadOf, type Mended } from "./mending.ts";
import { retractRuns } from "./retract-runs.ts";
import { settleRepairs } from "./settle.ts";

export type MendRequest =
  | {
      readonly kind: "retract";
      readonly entity: string;
      readonly runs: { readonly first: string; readonly last: string };
      readonly keys?: readonly string[];
    }
  | { readonly kind: "merge"; readonly entity: string; readonly key: string; readonly into: string }
  | { readonly kind: "release"; readonly entity: string; readonly identifier: string };

/** What migrations ask of some entities. */
export type Settling = { readonly kind: "repair"; readonly entities: readonly string[] };

export function* mendAll(
  run: RunRequest,
  request: MendRequest | Settling,
): Work<{ changed: MendedEntity[]; takenBack?: number }> {
  const { blueprint, profile } = run;
  const { entities } = blueprint.definition;
  const named = request.kind === "repair" ? request.entities : [request.entity];
  const ids = entities.map(({ id }) => id);
  const unknown = named.find((id) => !ids.includes(id));
  if (unknown !== undefined) throw new Refusal(`Entity '${unknown}' not found${didYouMean(unknown, ids)}`);
  const linking = blueprint.layout.relationships.filter(
    ({ target }) => request.kind === "merge" && target === request.entity,
  );
  const chosen = entities.filter(({ id }) => named.includes(id) || linking.some(({ source }) => source === id));
  const plans = yield* planRun(
    run,
    new Map(chosen.map((entity) => [entity.id, mapTables(blueprint, entity, profile)])),
  );
  const [own, others] = [
    plans.filter(({ entity }) => named.includes(entity.id)),
    plans.filter(({ entity }) => !named.includes(entity.id)),
  ];

  const changed: MendedEntity[] = [];
  function* finish(mended: Mended): Work {
    changed.push(yield* derive(mended));
  }
  let takenBack = 0;
  for (const plan of own) {
    if (request.kind !== "repair") yield* copyAliases(plan.run, plan.entity.id);
    if (request.kind === "retract") yield* finish(yield* retractRuns(plan, request.runs, request.keys));
    if (request.kind === "release") yield* finish(yield* releaseAlias(plan, request.identifier));
    if (request.kind === "merge") yield* mergeInstances(plan, others, [request.key, request.into], finish);
    if (request.kind !== "repair") continue;
    const settled = yield* settleRepairs(plan);
    takenBack += settled.takenBack;
    yield* finish(settled);
  }
  if (plans[0]) yield* saveAliases(plans[0].run);
  return { changed, takenBack: takenBack || undefined };
}

function* derive({ plan, amended }: Mended): Work<MendedEntity> {
  const stale = sql`(SELECT key FROM ${STALE_TIMELINES} UNION SELECT key FROM ${STALE_LINKS}) k`;
  const { instances } = yield* byKeyRow<{ instances: number }>(sql`SELECT ${countOf(stale)} AS instances`);
  const lastLoad = yield* lastLoadOf(plan);
  const run = { ...plan.run, endsUntil: timestamp(lastLoad.time) };
  const { rowsWritten } = combine(amended, yield* deriveStale({ ...plan, run }, amended, { isRare: true }));
  const saving = saveState({ ...plan, state: afterAmending(plan, lastLoad.after) });
  yield* byKey(sql`TRUNCATE ${STALE_TIMELINES}, ${STALE_LINKS}`);
  if (!isNothing(saving)) yield* query(saving);
  return { entity: plan.entity.id, instances, withdrawn: amended.withdrawn, added: amended.added, rowsWritten };
}
