// What a snapshot delivered before and no longer has.
import { type Sql, sql, when } from "../../sql/fragment.ts";
import { countOf, isIn } from "../columns.ts";
import { combine, type Outcome } from "../outcome.ts";
import { livesOf, numbersOf } from "../plan/lives.ts";
import type { EntityPlan, Feed, TablePlan } from "../plan/plan.ts";
import { runsInParallel } from "../plan/shortcuts.ts";
import { byNarrowScan } from "../planner.ts";
import { isDelivered, isInTable } from "../read/rows.ts";
import type { Source } from "../read/source.ts";
import { byKey, byKeyRow, type Work } from "../requests.ts";
import { refill, STALE_LINKS, STALE_TIMELINES, VANISHED } from "../work-tables.ts";
import { closingShape, newestObservations } from "./encoding.ts";
import { countEndedAmong, hasEnded } from "./ends.ts";
import { openKeys } from "./keys.ts";
import { merge } from "./merge.ts";
import { placeClosings } from "./placement.ts";
import { closeRetiredPeriods } from "./retired-periods.ts";

function* fillVanished({ run }: EntityPlan, { rowsRead }: Source, keys: Sql): Work<number> {
  return (yield* byNarrowScan(refill(VANISHED, sql`key varchar`, keys, runsInParallel(run, rowsRead)))).rowCount;
}

/** Puts the open keys that the table no longer has in their work table, and gives how many they are. */
export function findVanished(plan: EntityPlan, source: Source): Work<number> {
  const { table } = source;
  return fillVanished(plan, source, sql`${openKeys(plan, table)} AND NOT ${isInTable(plan, source)}`);
}

/** Closes the keys that `findVanished` found, in every feed that has delivered them, and after the rows of `pastFeeds`. */
export function* closeVanished(
  plan: EntityPlan,
  { dataKey, feedIds }: TablePlan,
  pastFeeds: readonly number[] = [],
): Work<Outcome> {
  const merged = yield* merge(plan, {
    rows: sql`
      SELECT d.key, o.feed, ${closingShape(dataKey)} AS shape, ${plan.run.now} AS eff, NULL::numeric AS rank
      FROM ${VANISHED} d CROSS JOIN LATERAL (
        SELECT feed FROM ${plan.tables.newest} WHERE key = d.key AND ${isIn(sql`feed`, feedIds)} OFFSET 0
      ) o`,
    slots: [],
    feeds: [...feedIds, ...pastFeeds],
    withdraws: plan.shapes.filter((shape) => shape.dataKey === dataKey).map(({ shape }) => shape),
    placed: placeClosings(),
    isSettled: sql`true`,
  });
  return combine(merged, yield* closeRetiredPeriods(plan, dataKey));
}

/** Withdraws what a feed holds beyond the horizon, for the keys whose rows it now all leaves out. */
export function* withdrawRejected(plan: EntityPlan, source: Source, feed: Feed): Work<Outcome> {
  const { feedIds } = source.table;
  const ahead = sql`
    SELECT DISTINCT key FROM ${plan.tables.newest} o WHERE ${isIn(sql`shape`, feed.lineage)} AND eff > ${plan.run.horizon}`;
  if ((yield* byKey(sql`SELECT WHERE EXISTS (${ahead})`)).rowCount === 0) return {};
  const isRejected = sql`${isInTable(plan, source)} AND NOT ${isDelivered(plan, source, feed)}`;
  yield* fillVanished(plan, source, sql`${ahead} AND ${isRejected}`);
  return yield* merge(plan, {
    rows: sql`SELECT key, ${feed.id} AS feed, ${feed.shape} AS shape, NULL::timestamp AS eff, NULL::numeric AS rank FROM ${VANISHED}`,
    slots: [],
    feeds: feedIds,
    withdraws: feed.lineage,
    placed: sql`SELECT * FROM offered WHERE false`,
    isSettled: sql`true`,
  });
}

/** How many of the keys that a closing table holds have been ended by their last row. */
export function* countEndedKeys(plan: EntityPlan, { feeds: [own] }: TablePlan): Work<number> {
  if (own.endSlots.length === 0 || !own.policy.closesVanished) return 0;
  const ended = sql`${plan.tables.newest} o WHERE feed = ${own.id} AND ${hasEnded(plan.run.now)}`;
  return (yield* byKeyRow<{ count: number }>(sql`SELECT ${countOf(ended)} AS count`)).count;
}

/** Of the keys that `findVanished` found: how many no end has closed, and how many no earlier load has reported closed. */
export function* countUnended(
  plan: EntityPlan,
  { feeds: [own] }: TablePlan,
  vanished: number,
): Work<{ unended: number; closed: number }> {
  const { ended, endedBefore } = yield* countEndedAmong(plan, own, VANISHED);
  return { unended: vanished - ended, closed: vanished - endedBefore };
}

/** Closes the keys once more that the table has closed and that a later row of its past would bring back. */
export function* closeAfterPast(plan: EntityPlan, source: Source): Work<Outcome> {
  const { dataKey, feedIds } = source.table;
  const pastFeeds = [...new Set(livesOf(plan, dataKey).flatMap(({ past }) => past.map(({ feed }) => feed)))];
  const [isOwn, isPast] = [isIn(sql`feed`, feedIds), isIn(sql`feed`, pastFeeds)];
  const keys = sql`
    SELECT key FROM ${newestObservations(plan)} o
    WHERE key IN (SELECT key FROM ${plan.tables.newest} WHERE shape = ${closingShape(dataKey)})
    GROUP BY key
    HAVING bool_and(shape = ${closingShape(dataKey)}) FILTER (WHERE ${isOwn})
      AND max(eff) FILTER (WHERE ${isPast}) > max(eff) FILTER (WHERE ${isOwn})`;
  return (yield* fillVanished(plan, source, keys)) === 0 ? {} : yield* closeVanished(plan, source.table, pastFeeds);
}

/** Finds the keys that a table's past leaves open, and that the table has never had. */
export function findVanishedFromPast(plan: EntityPlan, source: Source): Work<number> {
  const { tables, run } = plan;
  const { dataKey, feedIds } = source.table;
  const past = livesOf(plan, dataKey).flatMap((life) => numbersOf(life.past));
  const keys = sql`
    SELECT DISTINCT key FROM ${tables.newest} o WHERE ${isIn(sql`shape`, past)} AND NOT ${hasEnded(run.now)}
      AND NOT EXISTS (SELECT FROM ${tables.newest} n WHERE n.key = o.key AND ${isIn(sql`n.feed`, feedIds)})
      ${when(source.table.feeds[0].policy.ends === "links", sql`AND NOT ${isInTable(plan, source)}`)}`;
  return fillVanished(plan, source, keys);
}

/** Closes those. Each gets its first observation from the table, which is its closing. */
export function* closeVanishedFromPast(plan: EntityPlan, { dataKey, feeds: [own] }: TablePlan): Work<Outcome> {
  const { tables, run } = plan;
  const past = livesOf(plan, dataKey).flatMap((life) => numbersOf(life.past));
  yield* byNarrowScan(sql`
    WITH closed AS (
      INSERT INTO ${tables.newest} (eff, ver, feed, shape, key)
      SELECT greatest(${run.now}, max(eff) + interval '1 microsecond'), ${run.now}, ${own.id}, ${closingShape(dataKey)}, key
      FROM ${newestObservations(plan)} o WHERE ${isIn(sql`shape`, past)} AND key IN (TABLE ${VANISHED}) GROUP BY key
      RETURNING key, eff
    ),
    relinked AS (INSERT INTO ${STALE_LINKS} SELECT key FROM closed)
    INSERT INTO ${STALE_TIMELINES} TABLE closed`);
  return { hasChanged: true, hasStaleTimelines: true, hasStaleLinks: true };
}
