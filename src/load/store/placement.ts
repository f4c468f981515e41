// The instants at which a merge's offered rows count. Each query reads its CTEs `offered` and `stored`.
import { type Sql, sql } from "../../sql/fragment.ts";
import { isIn, nullOf, withSlots } from "../columns.ts";
import type { EntityPlan, Feed, TablePlan } from "../plan/plan.ts";
import { closingShape, isClosing, isOpen } from "./encoding.ts";

/**
 * A snapshot's newest row of a key is the truth about now, so it moves up to the newest stored time, and to the load
 * time if the key was closed. Older rows keep their times, but cannot reopen a closed period.
 */
export function placeSnapshot({ run }: EntityPlan, { dataKey }: TablePlan, feed: Feed): Sql {
  const latest = (condition: Sql, window: Sql) => sql`max(eff) FILTER (WHERE ${condition}) OVER ${window}`;
  const isClosed = (window: Sql) =>
    sql`${latest(isClosing(sql`shape`), window)} > coalesce(${latest(isOpen(sql`shape`), window)}, '-infinity')`;
  const placed = sql`
    CASE WHEN eff < last_offered THEN eff ELSE greatest(eff, last_stored, CASE WHEN is_closed THEN ${run.now} END) END`;
  return sql`
    SELECT ${withSlots(sql`key, ${feed.id} AS feed, ${feed.shape} AS shape, ${placed} AS eff, NULL::numeric AS rank`, feed.slots)}
    FROM (
      SELECT *,
        ${latest(sql`is_offered`, sql`ever`)} AS last_offered,
        ${latest(sql`NOT is_offered`, sql`ever`)} AS last_stored,
        ${isClosed(sql`ever`)} AS is_closed,
        ${isClosed(sql`so_far`)} AS was_closed
      FROM (
        SELECT ${withSlots(sql`key, eff, true AS is_offered, NULL::integer AS shape`, feed.slots)} FROM offered
        UNION ALL
        SELECT ${withSlots(sql`key, eff, false, shape`, feed.slots, nullOf)} FROM stored
        WHERE ${isIn(sql`shape`, [...feed.lineage, closingShape(dataKey)])} AND NOT is_withdrawn
      ) instants
      WINDOW ever AS (PARTITION BY key COLLATE "C"), so_far AS (ever ORDER BY eff)
    ) instants
    WHERE is_offered AND (eff = last_offered OR eff >= ${run.now} OR was_closed IS NOT TRUE)`;
}

/** A key closes at the load time, or just after its table's newest row if that is dated later. */
export function placeClosings(): Sql {
  return sql`
    SELECT key, feed, shape, eff, rank FROM (
      SELECT key, feed, shape, rank, is_offered, max(earliest) OVER (PARTITION BY key COLLATE "C") AS eff FROM (
        SELECT key, feed, shape, rank, true AS is_offered, eff AS earliest FROM offered
        UNION ALL
        SELECT key, NULL, NULL, NULL, false, eff + interval '1 microsecond' FROM stored WHERE NOT is_withdrawn
      ) instants
    ) instants WHERE is_offered`;
}

/**
 * For a feed that keeps spans: the rows that lie outside the time for which their key is known to have been there.
 * The full join keeps the planner from a nested loop.
 */
export function outsideSpans({ run }: EntityPlan, feed: Feed, rows: Sql): Sql {
  return sql`
    SELECT n.* FROM (
      ${rows}
    ) n FULL JOIN (
      SELECT key, min(eff) AS first, max(eff) AS last FROM (
        SELECT key, eff, shape, max(eff) FILTER (WHERE ${isClosing(sql`shape`)}) OVER (PARTITION BY key COLLATE "C") AS closed
        FROM stored WHERE feed = ${feed.id} AND eff <= ${run.horizon}
      ) s WHERE shape = ${feed.shape} AND (closed IS NULL OR eff >= closed)
      GROUP BY key
    ) span ON span.key = n.key
    WHERE CASE WHEN n.key IS NULL THEN false ELSE (n.eff BETWEEN first AND last) IS NOT TRUE END`;
}
