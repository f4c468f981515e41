// One entity's load, after its sources are open: store the observations, derive what they change, and test it.

import { sql } from "../sql/fragment.ts";
import { isNothing } from "./columns.ts";
import { engineFor } from "./engine.ts";
import { refuseShortRestatements, withdrawRestated } from "./mend/restate.ts";
import { combine, type Outcome } from "./outcome.ts";
import type { EntityPlan } from "./plan/plan.ts";
import { type Bookmarks, tableStateOf, withTableState } from "./plan/state.ts";
import { bookmarkAfter } from "./read/changed-rows.ts";
import { blaming } from "./read/diagnose.ts";
import { dropLanded } from "./read/landing.ts";
import type { Source } from "./read/source.ts";
import { acrossKeys, byKey, type Progress, query, type Work } from "./requests.ts";
import { answerPast, closeWhatOnlyPastHas } from "./snapshots.ts";
import { takeDueEnds } from "./store/ends.ts";
import { endReplacedPeriods } from "./store/retired-periods.ts";
import { saveState } from "./store/state.ts";
import type { BrokenTest, TableSummary } from "./summary.ts";
import { loadTable } from "./table.ts";
import { testAttributes } from "./tests/attributes.ts";
import { ageOf, readNewest } from "./tests/freshness.ts";
import { STALE_LINKS, STALE_TIMELINES } from "./work-tables.ts";

export interface Loaded {
  readonly plan: EntityPlan;
  readonly tables: readonly TableSummary[];
  readonly outcome: Required<Outcome>;
  readonly broken: readonly BrokenTest[];
  readonly bookmarks: Bookmarks;
}

export function* loadEntity(start: EntityPlan, sources: readonly Source[], progress: Progress): Work<Loaded> {
  const engine = engineFor(start);
  yield* engine.prepare(start);
  const restating = yield* withdrawRestated(start);
  const { pairSources, outcome: ended } = yield* endReplacedPeriods(start);
  const byTable = new Map<Source, Outcome>();
  let plan = start;
  for (const source of sources) {
    yield { kind: "progress", ...progress, table: source.table.label };
    const loaded = yield* blaming(source, loadTable(plan, source, engine));
    byTable.set(source, loaded.outcome);
    plan = loaded.plan;
  }
  yield* refuseShortRestatements(plan, restating.had);
  const due = yield* takeDueEnds(plan);
  for (const [source, loaded] of byTable) {
    const { dataKey, feeds } = source.table;
    const hasPastChanged = sources.some((other) => other.table.pastOf === dataKey && byTable.get(other)?.hasChanged);
    const closed = yield* closeWhatOnlyPastHas(plan, source, loaded, hasPastChanged);
    const answered = yield* answerPast(closed.plan, source, hasPastChanged || Boolean(due.outcome.hasChanged));
    byTable.set(source, combine(loaded, closed.outcome, answered.outcome, { closed: due.closed[feeds[0].id] }));
    plan = answered.plan;
  }

  const stored = combine(restating.outcome, ended, due.outcome, ...byTable.values());
  const outcome = combine(stored, yield* engine.derive(plan, stored));
  if (stored.hasStaleTimelines || stored.hasStaleLinks || plan.outdated.timelines || plan.outdated.links) {
    yield* byKey(sql`TRUNCATE ${STALE_TIMELINES}, ${STALE_LINKS}`);
  }
  const { passed: tests, broken } = yield* acrossKeys(testAttributes(plan, sources, outcome.hasChanged));
  for (const source of sources.filter(({ table }) => table.defined.freshness)) {
    const newest = yield* blaming(source, readNewest(plan, source));
    plan = { ...plan, state: withTableState(plan.state, source.table.dataKey, { newest: newest ?? null }) };
  }
  // A repeated load must write nothing, though it may have counted other things than the load before it.
  const { keyCounts } = (outcome.hasChanged || stored.hasStaleLinks ? plan : start).state;
  const saving = saveState({
    ...plan,
    state: { ...plan.state, keyCounts, pairSources, tests, nextEnd: stored.nextEnds.toSorted()[0] },
  });
  if (!isNothing(saving)) yield* query(saving);
  yield* dropLanded(plan);
  const bookmarks = [...byTable].map(([source, { skipped }]) => [source.table.dataKey, bookmarkAfter(source, skipped)]);
  const tables = [...byTable].map(([source, ofTable]) => summaryOf(plan, source, ofTable));
  return { plan, outcome, tables, broken, bookmarks: Object.fromEntries(bookmarks) };
}

/** Whether its views may show anything else than before. */
export function hasNewRows({ plan, outcome }: Loaded): boolean {
  const { hasChanged, hasRelinked, hasStaleTimelines, hasStaleLinks, rowsWritten } = outcome;
  const { timelines, links } = plan.outdated;
  return Boolean(hasChanged || hasRelinked || hasStaleTimelines || hasStaleLinks || rowsWritten || timelines || links);
}

function summaryOf({ run, state }: EntityPlan, { table }: Source, outcome: Outcome): TableSummary {
  const { rowsRead, corrections, vanished, closed, skipped } = combine(outcome);
  // A batch is a backfill, and says nothing of the present.
  const limits = run.options.batch ? undefined : table.defined.freshness;
  const age = limits && { age: ageOf(limits, tableStateOf(state, table.dataKey).newest, run.time) };
  const notes = { ...age, ...(table.staged?.isBlank && { hasNoFile: true as const }) };
  return { table: table.label, profile: table.profile, rowsRead, corrections, vanished, closed, skipped, ...notes };
}
