// Which of a source's rows the stored observations already account for.
import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { timestamp } from "../../sql/quote.ts";
import { END_SLOT } from "../../warehouse/slots.ts";
import { inRow, isNothing, type Row, sameIn } from "../columns.ts";
import { thresholds } from "../plan/shortcuts.ts";
import { isPartial } from "../read/rows.ts";
import { hasOneRowPerKey } from "../read/source.ts";
import {
  earlierInstants,
  FIRST_EFF,
  followsSweepsOf,
  hasInstant,
  wasSweptAt,
  withoutNullTarget,
} from "../store/encoding.ts";
import { delivered, hasSameRank, newestEff, observed, type Reading } from "./reading.ts";

/** `areSetsWhole` says that each row has all the targets of its key and instant. */
export function isNews(reading: Reading, areSetsWhole: boolean): Sql {
  const { shortcuts, feed } = reading;
  const looksBack = feed.policy.repeatsOldRows || shortcuts.isDatedSnapshot;
  const isTooLarge = (stored: Row) => when(!areSetsWhole, hasLargeSet(reading, stored));
  const unless = (condition: Sql, then: Sql) => when(!isNothing(condition), sql`WHEN ${condition} THEN ${then}`);
  const isEarlier = sql`CASE ${unless(isTooLarge(inRow(sql`e`)), sql`false`)} WHEN true THEN ${isAccountedFor(reading)} END`;
  // CASE keeps the dearer checks from running on rows that an earlier one settles.
  const isUnknown = sql`
    CASE
      ${unless(isTooLarge(observed), sql`true`)}
      ${unless(isSwept(reading), sql`false`)}
      WHEN ${isKnown(reading, looksBack)} THEN false
      ${when(looksBack && !shortcuts.hashes, sql`WHEN s.eff < o.eff AND ${byLookup(reading, isEarlier)} THEN false`)}
      ELSE true
    END`;
  return join([isUnknown, when(looksBack && shortcuts.hashes, sql`NOT ${byHashing(reading, isEarlier)}`)], "\nAND ");
}

/** Comparing each of a set's rows with the whole stored set would cost the square of its size. Empty without sets. */
export function hasLargeSet({ plan, feed }: Reading, stored: Row): Sql {
  const limit = thresholds(plan.run).setBytes;
  return join(
    feed.setSlots.map((slot) => sql`pg_column_size(${stored(slot)}) > ${limit}`),
    " OR ",
  );
}

/** Among sets of targets, in which NULL counts as one. `<@` compares each pair, so large sets are looked up as JSON keys. */
function isPartOf(part: Sql, whole: Sql): Sql {
  const hasNull = (set: Sql) => sql`(${set} IS NULL OR array_position(${set}, NULL) IS NOT NULL)`;
  const [targets, all] = [sql`array_remove(${part}, NULL)`, sql`array_remove(${whole}, NULL)`];
  const isContained = sql`
    CASE WHEN cardinality(${part}) > 2 THEN jsonb_object(${all}, ${all}) ?& ${targets} ELSE ${targets} <@ ${whole} END`;
  return sql`(coalesce(${isContained}, ${part} IS NULL) AND (${hasNull(whole)} OR NOT ${hasNull(part)}))`;
}

/** Whether a stored observation leaves nothing to do for a row of the same instant, or for any on the load clock. */
export function isSettled({ feed, source }: Reading, row: Row, stored: Row): Sql {
  // A watermark can cut through the rows of one instant, so a part of its set of targets is no correction.
  const sets = feed.setSlots.map((slot) =>
    isPartial(source, feed) ? isPartOf(row(slot), stored(slot)) : sameIn([slot], row, stored),
  );
  const same = join([sameIn([...feed.valueSlots, ...feed.endSlots], row, stored), ...sets], " AND ");
  if (!feed.policy.keepsRank) return same;
  const [rank, storedRank] = [row("rank"), sql`coalesce(${stored("rank")}, '-Infinity')`];
  if (feed.policy.clock) return sql`(${rank} < ${storedRank} OR (${rank} = ${storedRank} AND ${same}))`;
  return isPartial(source, feed) ? sql`(${rank} < ${storedRank} OR (${same}))` : same;
}

/** Whether the newest observation has the feed's shape, and cannot be withdrawn. */
function isAtRest({ plan, feed }: Reading): Sql {
  return join(
    [sql`o.shape = ${feed.shape}`, when(feed.policy.withdrawsRowsAhead, sql`o.eff <= ${plan.run.horizon}`)],
    " AND ",
  );
}

/** Whether a row can be dropped unseen, whatever other rows its key has. */
function isKnown(reading: Reading, looksBack: boolean): Sql {
  return join([isAtRest(reading), coversInstant(reading, looksBack), isSettled(reading, delivered, observed)], " AND ");
}

/** Whether the newest observation stands for the row's instant. */
function coversInstant(reading: Reading, looksBack: boolean): Sql {
  const { plan, feed, source, shortcuts } = reading;
  if (!feed.policy.clock) return nothing;
  if (feed.policy.isSnapshot && hasOneRowPerKey(source)) return sql`s.eff <= ${newestEff(reading)}`;
  if (shortcuts.keepsSpans) return sql`s.eff BETWEEN ${FIRST_EFF} AND ${newestEff(reading)}`;
  if (!looksBack) return sql`s.eff = ${newestEff(reading)}`;
  return sql`(${join([hasInstant(sql`o`, sql`s.eff`), wasSweptAt(plan, feed.shape, sql`s.eff`)], " OR ")})`;
}

/** Whether the load's sweep stands for the row. If its key has other news, it is fetched again. */
function isSwept(reading: Reading): Sql {
  const { plan, feed, sweep } = reading;
  if (!sweep) return nothing;
  const isRepeat = [
    // An end that must wait for its instant is found among the news.
    ...(sweep.eff > plan.run.time ? feed.endSlots.map((slot) => sql`${delivered(slot)} IS NULL`) : []),
    sql`s.eff = ${timestamp(sweep.eff)}`,
    hasSameRank(reading),
    sameIn(feed.slots, delivered, observed),
  ];
  return join([followsSweepsOf(feed.shape), ...isRepeat], " AND ");
}

/** Whether the earlier observation `e` accounts for the row. A snapshot's may still move, unless its key is at rest. */
function isAccountedFor(reading: Reading): Sql {
  return join(
    [isSettled(reading, delivered, inRow(sql`e`)), when(reading.feed.policy.isSnapshot, isAtRest(reading))],
    " AND ",
  );
}

/** Looks at one earlier observation only. A known row that this misses is merged, which finds it. */
function byLookup({ plan, feed }: Reading, isEarlier: Sql): Sql {
  return sql`
    (SELECT ${hasInstant(sql`e`, sql`s.eff`)} AND ${isEarlier}
     FROM ${plan.tables.earlier} e
     WHERE e.key = s.key AND e.eff >= s.eff AND e.shape = ${feed.shape} AND e.replaced IS NULL
     ORDER BY e.key USING ~<~, e.eff LIMIT 1)`;
}

/** Hashes on the instant too, or a key with many versions would cost their square. */
function byHashing({ plan, feed }: Reading, isEarlier: Sql): Sql {
  return sql`
    EXISTS (
      SELECT FROM (
        ${earlierInstants(plan, feed.shape, feed.slots)}
      ) e
      WHERE e.key = s.key AND e.eff = s.eff AND ${isEarlier}
    )`;
}

/** Whether a row differs from the stored one of its instant only by having gained an end, which is no correction. */
export function onlyGainsEnd(slots: readonly string[], eff: Sql, row: Row, stored: Row): Sql {
  if (!slots.includes(END_SLOT)) return sql`false`;
  const others = slots.filter((slot) => slot !== END_SLOT);
  const isSame = sameIn(others, withoutNullTarget(row), withoutNullTarget(stored));
  return sql`(${stored(END_SLOT)} IS NULL AND ${row(END_SLOT)} IS NOT NULL AND (${row(END_SLOT)} <= ${eff} OR ${isSame}))`;
}
