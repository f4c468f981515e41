// A whole load: plan, read, then compare, store, derive and record each entity.

import { hasNewRows, type Loaded, loadEntity } from "./entity.ts";
import { Failures } from "./failures.ts";
import { refreshMarts } from "./marts/refresh.ts";
import { withRestatements } from "./mend/restate.ts";
import { mapTables } from "./plan/mapping.ts";
import { chooseEntities, withChosenMarts } from "./plan/options.ts";
import type { Bookmarks } from "./plan/state.ts";
import { type SnapshotRequest, takeSnapshots } from "./read/databases.ts";
import { requireWhole, retryingFailures, takingLocks } from "./read/snapshot.ts";
import { describeAll, forEachEntity, openAll } from "./read/sources.ts";
import type { Work } from "./requests.ts";
import { planRun, type RunRequest } from "./start.ts";
import type { EntitySummary, MartSummary, Unloaded } from "./summary.ts";
import { type Dangling, testLinks } from "./tests/links.ts";

export interface LoadRequest extends RunRequest, SnapshotRequest {
  /** Whether this attempt's failure is final. */
  readonly isLastAttempt: boolean;
  /** What earlier failures of this run have ruled out. */
  readonly unloaded: readonly Unloaded[];
}

export interface LoadResult {
  readonly entities: EntitySummary[];
  readonly marts?: MartSummary[];
  readonly bookmarks: Bookmarks;
  /** The numbers of the entities, which outlive their ids. */
  readonly entityKeys: readonly number[];
}

/** Runs in a transaction that began with `beforeSnapshot`. Throws `SourceReplaced` or `SourceBusy` to be run again. */
export function* loadAll(request: LoadRequest): Work<LoadResult> {
  const { blueprint, schemas, options, unloaded } = request;
  const { definition } = blueprint;
  const leftOut = (kind: Unloaded["kind"]) => unloaded.filter((one) => one.kind === kind).map(({ id }) => id);
  const tables = new Map(
    chooseEntities(definition, options)
      .filter(({ id }) => !leftOut("entity").includes(id))
      .map((entity) => [entity.id, mapTables(blueprint, entity, request.profile)]),
  );
  const unreadable = new Failures(options.keepGoing);
  // After a first failure, one pass finds all the others, so that the load does not start again for each.
  const findsAll = unloaded.length > 0;
  const open = yield* takeSnapshots(request, [...tables.values()].flat(), unreadable);
  const profiles = [...open.keys()];

  function* load(): Work<LoadResult> {
    const plans = (yield* planRun(request, tables)).map(withRestatements);
    const described = yield* takingLocks(profiles, describeAll(plans, open, unreadable));
    const checked: string[][] = [];
    for (const profile of profiles) checked.push(yield* requireWhole(profile));
    const opened = yield* openAll(described, open, findsAll);
    const loaded = yield* forEachEntity(opened, findsAll, ({ plan, sources, progress }) =>
      loadEntity(plan, sources, progress),
    );
    const dangling = yield* testLinks(loaded, definition.relationships);
    const changed = loaded.filter(hasNewRows).map(({ plan }) => plan.entity.id);
    const marts =
      definition.marts &&
      (yield* refreshMarts({
        definition: withChosenMarts(definition, options),
        schemas,
        changed,
        load: { options, held: leftOut("mart") },
      }));
    for (const [index, profile] of profiles.entries()) yield* requireWhole(profile, checked[index]);
    const bookmarks = Object.assign({ ...request.bookmarks }, ...loaded.map((one) => one.bookmarks));
    const entityKeys = loaded.map(({ plan }) => plan.layout.key);
    return { entities: loaded.map((one) => summarize(one, dangling)), marts, bookmarks, entityKeys };
  }
  return yield* request.isLastAttempt ? load() : retryingFailures(profiles, load());
}

function summarize({ plan, tables, outcome, broken: ofAttributes }: Loaded, all: readonly Dangling[]): EntitySummary {
  const dangling = all.filter(({ entity }) => entity === plan.entity.id);
  const ofLinks = dangling.filter(({ isTested }) => isTested);
  const broken = [
    ...ofAttributes,
    ...ofLinks.map(({ relationship, links }) => ({ subject: relationship, test: "target_exists test", rows: links })),
  ];
  const restated = (plan.restated ?? []).map(({ label }) => label);
  return {
    entity: plan.entity.id,
    tables,
    rowsWritten: outcome.rowsWritten,
    dangling: dangling.map(({ relationship, links }) => ({ relationship, links })),
    paths: outcome.paths,
    ...(broken.length > 0 && { broken }),
    ...(restated.length > 0 && { restated }),
  };
}
