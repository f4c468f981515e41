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
