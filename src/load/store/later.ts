// Stores a feed's news beside the observations that are already there.
import { type Sql, sql, when } from "../../sql/fragment.ts";
import { inRow, withSlots } from "../columns.ts";
import { isSettled } from "../compare/known.ts";
import { completeNews, findNews, type News } from "../compare/news.ts";
import type { Reading } from "../compare/reading.ts";
import { combine, type Outcome, took } from "../outcome.ts";
import { allows, hashes } from "../plan/shortcuts.ts";
import { byIndex, byScan } from "../planner.ts";
import { byKey, type Work } from "../requests.ts";
import { STALE_LINKS, STALE_TIMELINES } from "../work-tables.ts";
import { advanceNewest, rankOf, repeatNewest } from "./advance.ts";
import { storeHistories } from "./first.ts";
import { merge } from "./merge.ts";
import { outsideSpans, placeSnapshot } from "./placement.ts";

export function* storeLaterRows(reading: Reading): Work<News> {
  const news = yield* completeNews(yield* findNews(reading));
  const { plan, counts, hasSeveralInstants } = news;
  const outcomes = [news.outcome];
  if (!hasSeveralInstants && counts.repeats > 0) {
    yield* (hashes(plan, counts.repeats) ? byScan : byIndex)(repeatNewest(news));
    outcomes.push(took("repeat"));
  }
  if (!hasSeveralInstants && counts.advances > 0) {
    yield* byIndex(advanceNewest(news));
    outcomes.push(took("advance"), { corrections: counts.corrections, hasChanged: true });
  }
  if (hasSeveralInstants && counts.additions === counts.rows && allows(plan.run, "new-keys")) {
    outcomes.push(yield* storeNewKeys(news));
  } else if (hasSeveralInstants || counts.merges > 0) outcomes.push(yield* mergeNews(news));
  return { ...news, outcome: combine(...outcomes) };
}

/** As when a history is added: with nothing stored for their keys, the rows are stored as a first load stores them. */
function* storeNewKeys(news: News): Work<Outcome> {
  const stale = sql`INSERT INTO ${STALE_TIMELINES} SELECT key, min(eff) FROM ${news.news} GROUP BY key;`;
  const relinked = sql`INSERT INTO ${STALE_LINKS} SELECT DISTINCT key FROM ${news.news};`;
  yield* byKey(sql`
    ${storeHistories(news)};
    ${when(!news.plan.outdated.timelines, stale)}
    ${when(news.plan.relationships.length > 0, relinked)}`);
  return combine(took("new-keys"), { hasChanged: true, hasStaleTimelines: true, hasStaleLinks: true });
}

function* mergeNews(news: News): Work<Outcome> {
  const { plan, source, feed, shortcuts } = news;
  const { isSnapshot } = feed.policy;
  const rows = sql`
    SELECT ${withSlots(sql`key, ${feed.id} AS feed, ${feed.shape} AS shape, eff, ${rankOf(news)} AS rank`, feed.slots)}
    FROM ${news.news} d ${when(!news.hasSeveralInstants, sql`WHERE action = 'merge'`)}`;
  const placed: Sql = isSnapshot ? placeSnapshot(plan, source.table, feed) : sql`TABLE offered`;
  const merged = yield* merge(plan, {
    rows,
    slots: feed.slots,
    feeds: isSnapshot ? source.table.feedIds : [feed.id],
    withdraws: isSnapshot ? feed.lineage : undefined,
    looksBack: shortcuts.keepsSpans,
    placed: shortcuts.keepsSpans ? outsideSpans(plan, feed, placed) : placed,
    isSettled: isSettled(news, inRow(sql`n`), inRow(sql`o`)),
  });
  return combine(merged, took("spans", shortcuts.keepsSpans));
}
