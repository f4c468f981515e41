// Stores what one mapped table delivers.
import { readingOf } from "./compare/reading.ts";
import type { Engine } from "./engine.ts";
import { combine, type Outcome, took } from "./outcome.ts";
import { type EntityPlan, type Feed, remembering } from "./plan/plan.ts";
import { acceptKey } from "./read/rekey.ts";
import { skipsGoneRows } from "./read/rows.ts";
import { isUnchanged, rowsCompared, type Source, withUnchangedRows } from "./read/source.ts";
import type { Work } from "./requests.ts";
import { closeWhatVanished, countBefore, guardLinks } from "./snapshots.ts";
import { withdrawRejected } from "./store/closings.ts";
import { countEnded } from "./store/ends.ts";
import { storeLinkRows } from "./store/link-rows.ts";
import { recordSweep } from "./store/sweeps.ts";

/** What a stage did, and the plan with what it learned. */
export interface Advanced {
  readonly plan: EntityPlan;
  readonly outcome: Outcome;
}

export function* loadTable(start: EntityPlan, source: Source, engine: Engine): Work<Advanced> {
  const { table } = source;
  const [own, ...others] = table.feeds;
  const accepted = remembering(start, table, { ...source.learned, ...(yield* acceptKey(start, source)) });
  const before = yield* countBefore(accepted, source);

  const ownFeed = yield* loadFeed(accepted, source, own, engine, before.keys);
  const outcomes = [source.outcome, before.outcome, ownFeed.outcome];
  let { plan } = ownFeed;
  for (const feed of others) {
    const loaded = yield* loadFeed(plan, source, feed, engine);
    outcomes.push(loaded.outcome);
    plan = loaded.plan;
  }

  const closed = yield* closeWhatVanished(plan, source, before, ownFeed);
  outcomes.push(closed.outcome);
  const links = isUnchanged(source) ? [] : table.links.filter(({ mode }) => mode !== "set");
  const linking = links.some(({ mode }) => mode !== "add") ? yield* withUnchangedRows(source) : source;
  for (const link of links) {
    outcomes.push(yield* (link.mode === "rows" ? storeLinkRows : engine.storePeriods)(closed.plan, linking, link));
  }
  const outcome = combine(...outcomes);
  return { plan: yield* guardLinks(closed.plan, source, before, outcome), outcome };
}

/** `newKeys` is absent when it would have to be counted. `keys` are those that a snapshot's own feed held open. */
function* loadFeed(
  plan: EntityPlan,
  source: Source,
  feed: Feed,
  engine: Engine,
  keys?: number,
): Work<Advanced & { newKeys?: number }> {
  if (rowsCompared(source) === 0) return { plan, outcome: {}, newKeys: 0 };
  const mayReject = feed.where !== undefined || skipsGoneRows(feed);
  const withdrawn: Outcome = mayReject && feed.policy.isSnapshot ? yield* withdrawRejected(plan, source, feed) : {};
  const news = yield* engine.storeRows(readingOf(plan, source, feed));
  const isMerged = news.hasSeveralInstants || news.counts.merges > 0;
  const isCounted = !isMerged && !withdrawn.hasChanged && feed.id === source.table.dataKey;
  const newKeys = isCounted ? news.counts.additions : undefined;
  const openKeys = feed.policy.isSnapshot && isCounted && keys !== undefined ? keys + news.counts.additions : undefined;
  const sweep = yield* recordSweep(news, openKeys);
  const sweeps = sweep ? [...plan.sweeps.filter(({ shape }) => shape !== sweep.shape), sweep] : plan.sweeps;
  const { ends, nextEnd } = news.counts;
  const ended = {
    closed: ends > 0 ? yield* countEnded({ ...plan, sweeps }, feed, news.news, ends) : 0,
    // Rows that were merged in vain must leave the state alone, as a repeated load writes nothing.
    nextEnds:
      nextEnd && (news.outcome.hasChanged || (news.counts.repeats > 0 && !news.hasSeveralInstants)) ? [nextEnd] : [],
  };
  const outcome = combine(withdrawn, news.outcome, ended, took("sweep", sweep !== undefined));
  const seen = {
    ...(news.hasSeveralInstants && feed.policy.isSnapshot && { hasDatedRows: true }),
    ...(news.hasManyTies && { hasManyTies: true }),
  };
  return {
    // A repeated load must write nothing, so what the table is like is remembered only beside a change.
    plan: remembering({ ...plan, sweeps }, source.table, outcome.hasChanged ? seen : {}),
    outcome,
    newKeys,
  };
}
