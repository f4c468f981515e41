// A whole load: plan, read, then compare, store, derive and record each entity.
import { live } from "../warehouse/layout.ts";
import { countDangling } from "./derive/current-links.ts";
import { type Loaded, loadEntity } from "./entity.ts";
import { withRestatements } from "./mend/restate.ts";
import { mapTables, type TableMapping } from "./plan/mapping.ts";
import { chooseEntities } from "./plan/options.ts";
import type { Bookmarks } from "./plan/state.ts";
import { byNarrowScan } from "./planner.ts";
import { naming } from "./read/diagnose.ts";
import { aroundSnapshot, OPEN_TRANSACTIONS, type OpenTransactions } from "./read/open-transactions.ts";
import { beforeSnapshot, type Relation, requireWhole, retryingFailures } from "./read/snapshot.ts";
import { describeAll, openAll } from "./read/sources.ts";
import { type Answer, onlyRow, queryRow, type Work } from "./requests.ts";
import { planRun, type RunRequest } from "./start.ts";
import type { EntitySummary } from "./summary.ts";

export interface LoadRequest extends RunRequest {
  /** The transactions that were open in the warehouse's database before the load's began. */
  readonly openBefore?: OpenTransactions;
  /** What earlier attempts found replaced, and whether this attempt's failure is final. */
  readonly replaced: readonly Relation[];
  readonly isLastAttempt: boolean;
}

export interface LoadResult {
  readonly entities: EntitySummary[];
  readonly bookmarks: Bookmarks;
}

/** Runs in a transaction that began with `beforeSnapshot`. Throws `SourceReplaced` or `SourceBusy` to be run again. */
export function* loadAll(request: LoadRequest): Work<LoadResult> {
  const { blueprint, options } = request;
  const tables = new Map(
    chooseEntities(blueprint.definition, options).map((entity) => [
      entity.id,
      mapTables(blueprint, entity, request.profile),
    ]),
  );
  const open = yield* takeSnapshots(request, [...tables.values()].flat());
  const profiles = [...open.keys()];

  function* load(): Work<LoadResult> {
    const described = yield* describeAll((yield* planRun(request, tables)).map(withRestatements));
    const checked: string[][] = [];
    for (const profile of profiles) checked.push(yield* requireWhole(profile));
    const loaded: Loaded[] = [];
    for (const { plan, sources, progress } of yield* openAll(described, open))
      loaded.push(yield* loadEntity(plan, sources, progress));
    for (const [index, profile] of profiles.entries()) yield* requireWhole(profile, checked[index]);
    const bookmarks = Object.assign({ ...request.bookmarks }, ...loaded.map((one) => one.bookmarks));
    return { entities: yield* summarize(loaded), bookmarks };
  }
  return yield* request.isLastAttempt ? load() : retryingFailures(profiles, load());
}

/** Gives the transactions that are open in each database that the run reads. Only watermarks need to know them. */
function* takeSnapshots(
  request: LoadRequest,
  tables: readonly TableMapping[],
): Work<Map<string | undefined, OpenTransactions>> {
  const none = { ids: [], oldest: null };
  const hasMarks = (profile?: string) => tables.some((table) => table.profile === profile && table.defined.watermark);
  function* around(before: OpenTransactions, profile?: string) {
    return hasMarks(profile)
      ? aroundSnapshot(before, yield* queryRow<OpenTransactions>(OPEN_TRANSACTIONS, profile))
      : none;
  }
  function* connect(profile: string): Work<OpenTransactions> {
    const before = hasMarks(profile)
      ? onlyRow((yield { kind: "preview", statement: OPEN_TRANSACTIONS, profile }) as Answer<OpenTransactions>)
      : none;
    yield* beforeSnapshot(request.replaced, profile);
    return yield* around(before, profile);
  }
  const open = new Map<string | undefined, OpenTransactions>([[undefined, yield* around(request.openBefore ?? none)]]);
  for (const table of tables) {
    if (table.profile === undefined || open.has(table.profile)) continue;
    open.set(table.profile, yield* naming(request.options, table, connect(table.profile)));
  }
  return open;
}

function* summarize(loaded: readonly Loaded[]): Work<EntitySummary[]> {
  const byId = new Map(loaded.map((one) => [one.plan.entity.id, one]));
  const summaries: EntitySummary[] = [];
  for (const { plan, tables, outcome } of loaded) {
    const { id } = plan.entity;
    const restated = (plan.restated ?? []).map(({ label }) => label);
    const dangling = [];
    // Links are reported with their source, or with their target when only that was loaded.
    for (const relationship of live(plan.run.layout.relationships)) {
      const [source, target] = [byId.get(relationship.source), byId.get(relationship.target)];
      if ((source ?? target)?.plan.entity.id !== id || !(source?.outcome.hasRelinked || mayLackTargets(target)))
        continue;
      const { links } = onlyRow(yield* byNarrowScan<{ links: number }>(countDangling(plan.run.schemas, relationship)));
      if (links > 0) dangling.push({ relationship: relationship.id, links });
    }
    summaries.push({
      entity: id,
      tables,
      rowsWritten: outcome.rowsWritten,
      dangling,
      paths: outcome.paths,
      ...(restated.length > 0 && { restated }),
    });
  }
  return summaries;
}

/** Whether instances that links point to may have gone: by a closing, a rebuild or a changed mapping. */
function mayLackTargets(target: Loaded | undefined): boolean {
  if (!target?.outcome.hasChanged) return false;
  return target.outcome.closed > 0 || !target.plan.stored.hasRows || target.plan.outdated.timelines;
}
