// Brings the timelines and links up to date with new observations: by appending where it can, else by deriving again.
import { join, nothing, type Sql, sql } from "../../sql/fragment.ts";
import { timestamp } from "../../sql/quote.ts";
import { END_SLOT } from "../../warehouse/slots.ts";
import { bare, isNothing } from "../columns.ts";
import { ADVANCES } from "../compare/actions.ts";
import type { News } from "../compare/news.ts";
import { combine, type Outcome, took } from "../outcome.ts";
import { bearsOnOtherLinks } from "../plan/lives.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { appendsDeletions, appendsLinks, appendsValues } from "../plan/shortcuts.ts";
import { byIndex } from "../planner.ts";
import { byKey, onlyRow, type Work } from "../requests.ts";
import { PLACED_EFF } from "../store/advance.ts";
import { AT_ITS_CLOCK } from "../store/encoding.ts";
import { STALE_LINKS, STALE_TIMELINES } from "../work-tables.ts";
import { appendToTimelines } from "./append.ts";
import { appendToLinks } from "./append-links.ts";
import { refreshLinks } from "./current-links.ts";
import { deriveStaleLinks, leavesOutIdleRepeats } from "./links.ts";
import { refreshOnlyTargets, STALE_KEYS } from "./only-targets.ts";
import { deriveStaleTimelines } from "./timeline.ts";

type Appended = { readonly deferred: number; readonly rowsWritten: number };

/** Follows up the news that were stored as repeats or advances. A merge marks its own keys as stale. */
export function* followNews(news: News): Work<Outcome> {
  const { plan, source, feed, counts, hasSeveralInstants } = news;
  if (hasSeveralInstants || counts.advances + counts.repeats === 0) return {};
  // While feeds compete for a column, even a repeat can take it back from another.
  const isContested = feed.contestedUntil ? sql`${PLACED_EFF} <= ${timestamp(feed.contestedUntil)}` : nothing;
  const exceptions = join([isContested, concernsEnds(news)], " OR ");
  const isException = isNothing(exceptions) ? sql`false` : sql`(${exceptions}) IS TRUE`;
  const stored = (condition: Sql) => sql`${news.news} d WHERE (${ADVANCES} OR action = 'repeat') AND ${condition}`;
  const appendable = stored(sql`NOT ${isException}`);
  const outcomes: Outcome[] = [];

  const values = appendsValues(plan, source.table, feed);
  if (!values || !isNothing(exceptions)) {
    const rows = stored(values ? isException : sql`true`);
    const { rowCount } = yield* byKey(sql`INSERT INTO ${STALE_TIMELINES} SELECT key, ${PLACED_EFF} FROM ${rows}`);
    outcomes.push({ hasStaleTimelines: rowCount > 0, hasChanged: rowCount > 0 });
  }
  if (values && counts.changes > 0) {
    const { deferred, rowsWritten } = onlyRow(yield* byIndex<Appended>(appendToTimelines(news, appendable)));
    outcomes.push({ rowsWritten, hasStaleTimelines: deferred > 0 }, took("append", deferred < counts.changes));
  }

  const sets = source.table.links.filter(({ layout }) => feed.setSlots.includes(layout.slot));
  const endsOtherLinks = feed.position === 0 && bearsOnOtherLinks(plan, source.table.dataKey, feed.covers);
  const links = appendsLinks(plan, feed) && !endsOtherLinks;
  if ((sets.length > 0 || endsOtherLinks) && (!links || !isNothing(exceptions))) {
    const { rowCount } = yield* byKey(
      sql`INSERT INTO ${STALE_LINKS} SELECT key FROM ${stored(links ? isException : sql`true`)}`,
    );
    outcomes.push({ hasStaleLinks: rowCount > 0 });
  }
  for (const { layout } of links && counts.relinks > 0 ? sets : []) {
    const { deferred, rowsWritten } = onlyRow(yield* byIndex<Appended>(appendToLinks(news, appendable, layout)));
    outcomes.push(
      { rowsWritten, hasStaleLinks: deferred > 0, hasRelinked: rowsWritten > 0 },
      took("append-links", rowsWritten > 0),
    );
  }
  if (counts.additions + counts.relinks > 0 && (values || links)) {
    yield* refreshOnlyTargets(plan, sql`SELECT key FROM ${stored(sql`(action = 'add' OR relinks)`)}`);
  }
  return combine(...outcomes);
}

/** Whether the row `d` has an end or may replace one, other than a plain deletion that nothing else bears on. */
function concernsEnds({ plan, feed }: News): Sql {
  if (feed.endSlots.length === 0) return nothing;
  const end = sql`d.${bare(END_SLOT)}`;
  const isPlain = appendsDeletions(plan, feed)
    ? sql`${end} = ${AT_ITS_CLOCK} AND d.eff <= ${plan.run.now}`
    : sql`false`;
  return sql`(action <> 'repeat' AND (d.eff <= d.newest_eff OR ${end} IS NOT NULL AND NOT (${isPlain})))`;
}

/** The general derivation, for the stale keys, or for all when what is stored was derived under other terms. */
export function* deriveStale(
  plan: EntityPlan,
  { hasStaleTimelines, hasStaleLinks }: Outcome,
  { isRare = false } = {},
): Work<Outcome> {
  const { tables, outdated, relationships } = plan;
  const outcomes: Outcome[] = [];
  if (outdated.timelines) {
    yield* byKey(sql`INSERT INTO ${STALE_TIMELINES} SELECT key, '-infinity' FROM ${tables.newest}`);
    outcomes.push(took("derive-all"), { hasChanged: true });
  }
  if (outdated.timelines || hasStaleTimelines) {
    outcomes.push(yield* deriveStaleTimelines(plan, isRare));
  }
  if (outdated.links) yield* byKey(sql`INSERT INTO ${STALE_LINKS} SELECT key FROM ${tables.newest}`);
  if (relationships.length > 0 && (outdated.links || hasStaleLinks)) {
    const { rowsWritten } = onlyRow(yield* byIndex<Appended>(deriveStaleLinks(plan)));
    if (rowsWritten > 0) yield* byIndex(refreshLinks(plan.run.schemas, tables.links, relationships));
    outcomes.push({ rowsWritten, hasRelinked: rowsWritten > 0 }, took("idle-repeats", leavesOutIdleRepeats(plan)));
  }
  if (outcomes.length > 0) yield* refreshOnlyTargets(plan, STALE_KEYS);
  return combine(...outcomes);
}
