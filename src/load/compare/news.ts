// Fills a work table with a feed's news: valid, one row per key and instant, and complete for each key that needs it.

import { type Sql, sql } from "../../sql/fragment.ts";
import { countOf, withSlots } from "../columns.ts";
import { combine, type Outcome, took } from "../outcome.ts";
import { knownEntity } from "../plan/plan.ts";
import { areManyTies, isFirstLoad, startsSweeps } from "../plan/shortcuts.ts";
import { byNarrowScan, byScan } from "../planner.ts";
import { feedRows, selectRows } from "../read/rows.ts";
import { hasOneRowPerKey } from "../read/source.ts";
import { byKey, byKeyRow, onlyRow, type Work } from "../requests.ts";
import { isBarred } from "../store/bars.ts";
import { sharedInstant } from "../store/shared-instant.ts";
import { createdInParallel, NEWS_COLUMNS } from "../work-tables.ts";
import { withActions } from "./actions.ts";
import { type Counts, countNews, isIncomplete, NO_NEWS } from "./counts.ts";
import { isNews } from "./known.ts";
import { newestEff, type Reading } from "./reading.ts";
import { collapseTies, withTiesSettled } from "./ties.ts";
import { IS_VALID } from "./validity.ts";
import { wholeRows } from "./whole-rows.ts";

export interface News extends Reading {
  readonly counts: Counts;
  /** Whether some key has news at several instants. No row's action holds then, and all are merged. */
  readonly hasSeveralInstants: boolean;
  readonly hasManyTies: boolean;
  readonly outcome: Outcome;
}

/** The one pass over the source. A key may have several rows among the news for one instant, and others that are not. */
export function* findNews(reading: Reading): Work<News> {
  const { plan, source, feed, shortcuts } = reading;
  const rows = feedRows(plan, source, feed);
  const news = { ...reading, hasSeveralInstants: false, hasManyTies: false };
  if (shortcuts.settlesTiesFirst) {
    const { count, outcome } = yield* fill(reading, withTiesSettled(reading, rows), true);
    // A refusal must count the source's own rows.
    if ((yield* byKey(sql`SELECT FROM ${reading.news} WHERE NOT ${IS_VALID} LIMIT 1`)).rowCount === 0) {
      return {
        ...news,
        counts: count > 0 ? yield* countNews(reading) : NO_NEWS,
        outcome: combine(outcome, took("ties-first")),
      };
    }
  }
  const whole = shortcuts.namesWholeRows ? yield* wholeRows(reading) : undefined;
  const { count, outcome } = yield* fill(reading, whole?.rows ?? rows, areSetsWhole(reading), whole?.naming);
  return {
    ...news,
    counts: count > 0 ? yield* countNews(reading) : NO_NEWS,
    outcome: combine(outcome, took("whole-rows", shortcuts.namesWholeRows)),
  };
}

function areSetsWhole({ source, feed }: Reading): boolean {
  return feed.setSlots.length === 0 || hasOneRowPerKey(source);
}

function* fill(
  reading: Reading,
  rows: Sql,
  areSetsWhole: boolean,
  first?: Sql,
): Work<{ count: number; outcome: Outcome }> {
  const { plan, source, feed, shortcuts, news } = reading;
  const { hashes, inParallel, isDatedSnapshot } = shortcuts;
  const hasValues = feed.slots.length > 0;
  const found = withActions(reading, rows, { areSetsWhole, hashes, filter: isNews(reading, areSetsWhole), first });
  const statement = inParallel ? createdInParallel(news, found) : sql`TRUNCATE ${news}; ${insertInto(reading, found)}`;
  const { rowCount } = yield* (hashes ? (hasValues ? byScan : byNarrowScan) : byKey)(statement);
  const uncovered = isDatedSnapshot && hasValues ? (yield* byScan(keysThatLostTheirNewest(reading))).rowCount : 0;
  const { dropped, skipped } = rowCount > 0 ? yield* dropErased(reading) : { dropped: 0, skipped: 0 };
  const outcome = combine(
    { skipped: feed.position === 0 ? skipped : 0 },
    took("hash-compare", hashes && !isFirstLoad(plan)),
    took("parallel", inParallel),
    took("dated-snapshot", isDatedSnapshot),
    took("unique-key", source.isKeyUnique),
  );
  return { count: rowCount + uncovered - dropped, outcome };
}

function insertInto({ news, feed }: Reading, rows: Sql): Sql {
  return sql`
    INSERT INTO ${news} (${withSlots(NEWS_COLUMNS, feed.slots)})
    ${rows}`;
}

/** An erased instance has no observations, so its rows are always among the news, and only those need hashing. */
function* dropErased({ plan, source, feed, news, shortcuts }: Reading): Work<{ dropped: number; skipped: number }> {
  const { run, entity } = plan;
  if (!knownEntity(run, entity.id).bars) return { dropped: 0, skipped: 0 };
  const inSource = sql`(${selectRows(plan, source, feed)}) s WHERE key IN (TABLE dropped)`;
  const answer = yield* byNarrowScan<{ dropped: number; skipped: number }>(sql`
    WITH dropped AS (DELETE FROM ${news} WHERE newest_eff IS NULL AND ${isBarred(run, entity.id, sql`key`)} RETURNING key)
    SELECT ${countOf(sql`dropped`)} AS dropped, ${countOf(shortcuts.settlesTiesFirst ? inSource : sql`dropped`)} AS skipped`);
  return onlyRow(answer);
}

/** An older row that was dropped as known may now be the truth about its key. This marks those keys as incomplete. */
function keysThatLostTheirNewest(reading: Reading): Sql {
  const { plan, source, feed, news } = reading;
  return sql`
    INSERT INTO ${news} (key, eff, newest_eff)
    SELECT s.key, s.eff, ${newestEff(reading)} FROM (
      SELECT key, max(eff) AS eff FROM (
        ${selectRows(plan, source, feed)}
      ) s GROUP BY key
    ) s JOIN ${plan.tables.newest} o ON o.key = s.key AND o.feed = ${feed.id} AND s.eff < ${newestEff(reading)}`;
}

/** Fetches the rows that the keys' news must be judged with, and makes one row of each instant's. */
export function* completeNews(news: News): Work<News> {
  const { plan, source, counts: found } = news;
  if (found.rows === 0) return news;
  const complete = hasOneRowPerKey(source) ? news : yield* withAllRowsSettled(news);
  const { later, repeats } = complete.counts;
  const shared = sharedInstant(later);
  return !news.sweep && shared && startsSweeps(plan, shared.rows, repeats) ? { ...complete, sweep: shared } : complete;
}

function* withAllRowsSettled(news: News): Work<News> {
  const { incomplete, gathering } = news.counts;
  if (incomplete > 0) yield* byScan(refetch(news));
  const { hasTies, hasSeveralInstants } = yield* findRepeatedKeys(news);
  const collapses = hasTies || gathering > 0 || (incomplete > 0 && !areSetsWhole(news));
  const hasManyTies = collapses && areManyTies(yield* collapseTies(news), news.source.rowsRead);
  const counts = collapses || incomplete > 0 ? yield* countNews(news) : news.counts;
  return { ...news, counts, hasSeveralInstants, hasManyTies };
}

/** Replaces the rows of the incomplete keys by all that the source has for them. */
function refetch(reading: Reading): Sql {
  const { plan, source, feed, news } = reading;
  const keys = sql`SELECT key FROM ${news} WHERE ${isIncomplete(reading)}`;
  const rows = sql`
    SELECT * FROM (
      ${feedRows(plan, source, feed)}
    ) f WHERE key IN (${keys})
    OFFSET 0`;
  return sql`
    WITH dmdl_dropped AS (DELETE FROM ${news} WHERE key IN (${keys}))
    ${insertInto(reading, withActions(reading, rows, { areSetsWhole: areSetsWhole(reading) }))}`;
}

/** Asks the cheaper question first, since most keys have one row. */
function* findRepeatedKeys({ news }: Reading): Work<{ hasTies: boolean; hasSeveralInstants: boolean }> {
  const { isSpread } = yield* byKeyRow<{ isSpread: boolean | null }>(sql`
    SELECT bool_or(is_spread) AS "isSpread"
    FROM (SELECT min(eff) < max(eff) AS is_spread FROM ${news} GROUP BY key HAVING count(*) > 1) k`);
  if (!isSpread) return { hasTies: isSpread !== null, hasSeveralInstants: false };
  const ties = yield* byKey(sql`SELECT FROM ${news} GROUP BY key, eff HAVING count(*) > 1 LIMIT 1`);
  return { hasTies: ties.rowCount > 0, hasSeveralInstants: true };
}
