// Stores the rows of an entity that has none yet, and no indexes.
import { type Sql, sql, when } from "../../sql/fragment.ts";
import { cte, withCtes, withSlots } from "../columns.ts";
import { NO_NEWS } from "../compare/counts.ts";
import { completeNews, findNews, type News } from "../compare/news.ts";
import type { Reading } from "../compare/reading.ts";
import { IS_VALID } from "../compare/validity.ts";
import { combine, type Outcome, took } from "../outcome.ts";
import type { LinkMapping } from "../plan/mapping.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { feedRows, linkRows } from "../read/rows.ts";
import type { Source } from "../read/source.ts";
import { byKey, type Work } from "../requests.ts";
import { addNewest, rankOf } from "./advance.ts";
import { isBarred } from "./bars.ts";
import { joinsSweeps } from "./sweeps.ts";

export function* storeFirstRows(reading: Reading): Work<News> {
  const stored = (news: News, additions: number, outcome: Outcome): News => ({
    ...news,
    counts: { ...news.counts, additions },
    outcome: combine(news.outcome, outcome, { hasChanged: additions > 0 }),
  });
  if (reading.shortcuts.storesDirectly && (yield* storeDirectly(reading))) {
    const news = { ...reading, counts: NO_NEWS, hasSeveralInstants: false, hasManyTies: false, outcome: {} };
    return stored(news, reading.source.rowsRead, took("direct-store"));
  }
  const found = yield* findNews(reading);
  if (found.counts.rows === 0) return found;
  if (reading.shortcuts.keepsSpans && found.counts.ahead === 0) {
    return stored(found, (yield* byKey(storeSpans(reading))).rowCount, took("spans"));
  }
  const news = yield* completeNews(found);
  const { rowCount } = yield* byKey(
    news.hasSeveralInstants ? storeHistories(news) : addNewest(news, sql`${news.news} d`),
  );
  return stored(news, rowCount, { hasStaleTimelines: news.hasSeveralInstants || news.counts.ends > 0 });
}

/** Stores nothing if a row is invalid, and the usual checks must then say which. */
function* storeDirectly(reading: Reading): Work<boolean> {
  const { plan, source, feed } = reading;
  const valid = sql`
    (
      ${feedRows(plan, source, feed)}
      OFFSET 0
    ) d WHERE ${IS_VALID}`;
  if ((yield* byKey(addNewest(reading, valid))).rowCount === source.rowsRead) return true;
  yield* byKey(sql`DELETE FROM ${plan.tables.newest} WHERE feed = ${feed.id}`);
  return false;
}

/** Each key's first and last instant, in one row. */
function storeSpans(reading: Reading): Sql {
  const { plan, feed, news } = reading;
  const { now } = plan.run;
  return sql`
    INSERT INTO ${plan.tables.newest} (eff, ver, feed, shape, key, repeat_effs, repeat_vers, follows_sweeps)
    SELECT last, ${now}, ${feed.id}, ${feed.shape}, key,
      CASE WHEN first < last THEN ARRAY[first] END, CASE WHEN first < last THEN ARRAY[${now}] END,
      ${joinsSweeps(reading, sql`last`)}
    FROM (SELECT key, min(eff) AS first, max(eff) AS last FROM ${news} GROUP BY key) k`;
}

/** For keys that the feed has never had. Its row count is the number of keys. */
export function storeHistories(reading: Reading): Sql {
  const { plan, feed, news } = reading;
  const insert = (table: Sql, condition: Sql) => sql`
    INSERT INTO ${table} (${withSlots(sql`eff, ver, feed, shape, key, rank`, feed.slots)})
    SELECT ${withSlots(sql`eff, ${plan.run.now}, ${feed.id}, ${feed.shape}, key, rank`, feed.slots)} FROM ordered WHERE ${condition}`;
  const ordered = sql`
    SELECT ${withSlots(sql`key, eff, ${rankOf(reading)} AS rank`, feed.slots)},
      lead(eff) OVER (PARTITION BY key COLLATE "C" ORDER BY eff) IS NULL AS is_newest
    FROM ${news} d`;
  return withCtes(
    [cte(sql`ordered`, ordered, true), cte(sql`into_earlier`, insert(plan.tables.earlier, sql`NOT is_newest`))],
    insert(plan.tables.newest, sql`is_newest`),
  );
}

export function* storeFirstPeriods(plan: EntityPlan, source: Source, link: LinkMapping): Work<Outcome> {
  const { run, entity, tables } = plan;
  yield* byKey(sql`
    INSERT INTO ${tables.linkPeriods} (type_key, data_key, key, target, eff, ver)
    SELECT ${link.layout.typeKey}, ${source.table.dataKey}, key, target, min(eff), ${run.now} FROM (
      ${linkRows(plan, source, link)}
    ) s WHERE NOT ${isBarred(run, entity.id, sql`key`)} ${when(link.mode === "add", sql`AND target IS NOT NULL`)}
    GROUP BY key, target`);
  return {};
}
