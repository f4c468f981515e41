// The ends that rows state. One that is after the load time waits for the first load at or after it.
import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { timestamp } from "../../sql/quote.ts";
import { END_SLOT } from "../../warehouse/slots.ts";
import { bare, countOf } from "../columns.ts";
import type { Outcome } from "../outcome.ts";
import type { EntityPlan, Feed, Run } from "../plan/plan.ts";
import { hashes } from "../plan/shortcuts.ts";
import { byIndex, byNarrowScan } from "../planner.ts";
import { byKeyRow, onlyRow, type Work } from "../requests.ts";
import { STALE_LINKS, STALE_TIMELINES } from "../work-tables.ts";
import { AT_ITS_CLOCK, EACH_INSTANT, FIRST_VER, goneInstants, liveObservations } from "./encoding.ts";

const END = bare(END_SLOT);

/** The first instant after the load time at which a row's end is still to take effect, if any. */
export function nextWaiting({ now }: Run, eff: Sql, end: Sql): Sql {
  return sql`CASE WHEN ${end} > ${now} THEN nullif(${end}, 'infinity') WHEN ${end} <= ${now} AND ${eff} > ${now} THEN ${eff} END`;
}

/** Whether the newest observation `o` has said by this time that its key is gone. */
export function hasEnded(time: Sql): Sql {
  return sql`(CASE WHEN o.${END} = ${AT_ITS_CLOCK} THEN o.eff ELSE o.${END} END <= ${time}) IS TRUE`;
}

function hadEndedBefore(time: string): Sql {
  return hasEnded(sql`${timestamp(time)} - interval '1 microsecond'`);
}

/** The keys that a feed's news, which are in the given work table and now stored, have ended. */
export function* countEnded(plan: EntityPlan, feed: Feed, news: Sql, ends: number): Work<number> {
  const { now } = plan.run;
  const isEnded = sql`feed = ${feed.id} AND ${FIRST_VER} = ${now} AND ${hasEnded(now)}`;
  const answer = yield* hashes(plan, ends)
    ? byNarrowScan<{ count: number }>(sql`SELECT ${countOf(sql`${plan.tables.newest} o WHERE ${isEnded}`)} AS count`)
    : byIndex<{ count: number }>(sql`
        SELECT count(*)::integer FROM (SELECT DISTINCT key FROM ${news} WHERE ${END} IS NOT NULL) d
        CROSS JOIN LATERAL (SELECT FROM ${plan.tables.newest} o WHERE key = d.key AND ${isEnded} OFFSET 0) o`);
  return onlyRow(answer).count;
}

/** How many of a work table's keys their last row has ended, and how many of those not by an end that is only now due. */
export function* countEndedAmong(
  { run, tables, state }: EntityPlan,
  feed: Feed,
  keys: Sql,
): Work<{ ended: number; endedBefore: number }> {
  if (feed.endSlots.length === 0) return { ended: 0, endedBefore: 0 };
  const wasDue = state.nextEnd === undefined ? sql`true` : hadEndedBefore(state.nextEnd);
  return yield* byKeyRow(sql`
    SELECT count(*)::integer AS ended, (count(*) FILTER (WHERE ${wasDue}))::integer AS "endedBefore"
    FROM ${keys} d CROSS JOIN LATERAL (
      SELECT * FROM ${tables.newest} o WHERE key = d.key AND feed = ${feed.id} AND ${hasEnded(run.now)} OFFSET 0
    ) o`);
}

/** Marks the keys of the ends whose time has come as stale. `closed` has how many keys they close, by feed. */
export function* takeDueEnds(plan: EntityPlan): Work<{ outcome: Outcome; closed: Readonly<Record<number, number>> }> {
  const { run, tables, relationships, state } = plan;
  if (state.nextEnd === undefined) return { outcome: {}, closed: {} };
  if (state.nextEnd > run.time) return { outcome: { nextEnds: [state.nextEnd] }, closed: {} };
  const since = timestamp(state.nextEnd);
  const mayWait = sql`${END} < 'infinity' AND greatest(eff, ${END}) >= ${since}`;
  // The loss of a link, which has `ended`, does not wait for its instant.
  const links = sql`
    SELECT key, eff, ver, ${END} FROM ${tables.linkPeriods} WHERE replaced IS NULL AND ended IS NULL AND ${mayWait}`;
  const hasLinks = relationships.length > 0;
  const rows = join(
    [liveObservations(plan, sql`key, ${EACH_INSTANT}, ${END}`, mayWait), hasLinks ? links : nothing],
    "\nUNION ALL\n",
  );
  const found = yield* byKeyRow<{ due: number; next: string | null; closed: Record<number, number> | null }>(sql`
    WITH waiting AS MATERIALIZED (
      SELECT key, at FROM (
        ${rows}
      ) r, unnest(CASE WHEN ${END} <= eff THEN ${goneInstants(sql`eff`, END)} ELSE ARRAY[${END}] END) at WHERE at >= ${since}
    ),
    due AS (INSERT INTO ${STALE_TIMELINES} SELECT key, at FROM waiting WHERE at <= ${run.now} RETURNING key)
    ${when(hasLinks, sql`, relinked AS (INSERT INTO ${STALE_LINKS} TABLE due)`)}
    SELECT ${countOf(sql`due`)} AS due, (SELECT min(at)::text FROM waiting WHERE at > ${run.now}) AS next, (
      SELECT json_object_agg(feed, count) FROM (
        SELECT feed, count(*) FROM ${tables.newest} o
        WHERE ${FIRST_VER} < ${run.now} AND ${hasEnded(run.now)} AND NOT ${hadEndedBefore(state.nextEnd)}
        GROUP BY feed) c) AS closed`);
  const isDue = found.due > 0;
  const outcome = {
    hasChanged: isDue,
    hasStaleTimelines: isDue,
    hasStaleLinks: isDue,
    nextEnds: found.next ? [found.next] : [],
  };
  return { outcome, closed: found.closed ?? {} };
}
