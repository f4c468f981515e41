import { type Sql, sql } from "../../sql/fragment.ts";
import { isIn, nullOf, withSlots } from "../columns.ts";
import type { EntityLoad, LiveFeed } from "../context.ts";

/**
 * When a FULL table's rows count. A key's newest row is the truth about now, so it moves up to the newest stored
 * time, or to the load time if the key was closed. Older rows keep their times, but cannot reopen a closed period.
 */
export function placeSnapshot({ run }: EntityLoad, feed: LiveFeed, shapes: readonly number[]): Sql {
  const latest = (condition: Sql, window: Sql) => sql`max(eff) FILTER (WHERE ${condition}) OVER ${window}`;
  const isClosed = (window: Sql) =>
    sql`${latest(sql`shape < 0`, window)} >= coalesce(${latest(sql`shape > 0`, window)}, '-infinity')`;
  const placed = sql`
    CASE
      WHEN eff < last_offered THEN eff
      WHEN is_closed THEN greatest(eff, ${run.now})
      ELSE greatest(eff, last_open)
    END`;
  return sql`
    SELECT ${withSlots(sql`key, ${feed.id} AS feed, ${feed.shape} AS shape, ${placed} AS eff, NULL::numeric AS rank`, feed.slots)}
    FROM (
      SELECT *,
        ${latest(sql`shape IS NULL`, sql`ever`)} AS last_offered,
        ${latest(sql`shape > 0`, sql`ever`)} AS last_open,
        ${isClosed(sql`ever`)} AS is_closed,
        ${isClosed(sql`so_far`)} AS was_closed
      FROM (
        SELECT ${withSlots(sql`key, eff, NULL::integer AS shape`, feed.slots)} FROM offered
        UNION ALL
        SELECT ${withSlots(sql`key, eff, shape`, feed.slots, nullOf)} FROM stored
        WHERE ${isIn(sql`shape`, shapes)} AND NOT is_withdrawn
      ) instants
      WINDOW ever AS (PARTITION BY key COLLATE "C"), so_far AS (ever ORDER BY eff)
    ) instants
    WHERE shape IS NULL AND (eff = last_offered OR eff >= ${run.now} OR was_closed IS NOT TRUE)`;
}

/**
 * For a feed of presence only: the rows that lie outside the time for which their key is known to have been there.
 * The full join keeps the planner from a nested loop.
 */
export function outsideSpans({ run }: EntityLoad, feed: LiveFeed, rows: Sql): Sql {
  return sql`
    SELECT n.* FROM (
      ${rows}
    ) n FULL JOIN (
      SELECT key, min(eff) AS first, max(eff) AS last FROM (
        SELECT key, eff, shape, max(eff) FILTER (WHERE shape < 0) OVER (PARTITION BY key COLLATE "C") AS closed
        FROM stored WHERE feed = ${feed.id} AND eff <= ${run.now}
      ) s WHERE shape = ${feed.shape} AND (closed IS NULL OR eff > closed)
      GROUP BY key
    ) span ON span.key = n.key
    WHERE CASE WHEN n.key IS NULL THEN false ELSE (n.eff BETWEEN first AND last) IS NOT TRUE END`;
}
