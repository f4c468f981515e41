// A link whose end is retracted goes on, until the next load that has said what its key's links are.
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { countOf } from "../columns.ts";
import { isPast } from "../plan/lives.ts";
import { isSameSource } from "../plan/period-sources.ts";
import type { EntityPlan } from "../plan/plan.ts";
import type { PeriodSource } from "../plan/state.ts";
import { byIndex } from "../planner.ts";
import { onlyRow, type Work } from "../requests.ts";
import { STALE_LINKS } from "../work-tables.ts";
import { type Amended, periodsOfAmended } from "./amend.ts";
import { isPeriod } from "./encoding.ts";
import { keepsPeriods } from "./set-aside.ts";

/** For the keys that were just amended. A table that no longer keeps the links would never end them again. */
export function* reopenPeriods(plan: EntityPlan, isRetracted: (time: Sql) => Sql): Work<Amended> {
  const { tables, run, state } = plan;
  const sources = state.pairSources.map(({ typeKey, dataKey }) => sql`type_key = ${typeKey} AND data_key = ${dataKey}`);
  if (sources.length === 0) return { withdrawn: 0, added: 0 };
  const periods = periodsOfAmended(plan, sql`type_key, data_key, target, eff, eff_to, ended`, true);
  const isAgain = sql`starts AND q.replaced IS NULL AND q.target IS NOT DISTINCT FROM g.target`;
  // What this run has set aside counts too: the end of a retracted link shows that its load lacked this one as well.
  const next = sql`
    SELECT
      CASE WHEN bool_or(${isAgain}) THEN max(q.eff_to) FILTER (WHERE ${isAgain})
        ELSE greatest(g.eff, coalesce(min(q.eff) FILTER (WHERE starts), at)) END AS eff_to,
      CASE WHEN bool_or(${isAgain}) THEN max(q.ended) FILTER (WHERE ${isAgain}) ELSE at END AS ended
    FROM ${tables.linkPeriods} q, LATERAL (VALUES (q.ver, true), (q.ended, false)) c (at, starts)
    WHERE q.key = g.key AND q.type_key = g.type_key AND q.data_key = g.data_key
      AND coalesce(q.replaced, ${run.now}) = ${run.now} AND at > g.ended AND NOT ${isRetracted(sql`at`)}
    GROUP BY at ORDER BY at LIMIT 1`;
  const answer = yield* byIndex<{ count: number }>(sql`
    WITH going_on AS MATERIALIZED (
      SELECT g.location, n.* FROM (
        ${periods}
      ) g LEFT JOIN LATERAL (
        ${next}
      ) n ON true
      WHERE replaced IS NULL AND g.eff_to IS NOT NULL AND ${isRetracted(sql`g.ended`)} AND (${join(sources, " OR ")})
    ),
    reopened AS (
      UPDATE ${tables.linkPeriods} p SET eff_to = g.eff_to, ended = g.ended FROM going_on g WHERE p.ctid = g.location
      RETURNING key
    ),
    stale AS (INSERT INTO ${STALE_LINKS} TABLE reopened)
    SELECT ${countOf(sql`reopened`)} AS count`);
  const { count } = onlyRow(answer);
  return { withdrawn: count, added: 0, hasStaleLinks: count > 0 };
}

/** Links may come back to a table that has since been replaced. Listing it again has the next load end them. */
export function* withReturnedSources(plan: EntityPlan): Work<readonly PeriodSource[]> {
  const { run, layout, state } = plan;
  if (!keepsPeriods(run.layout, layout)) return state.pairSources;
  const standing = periodsOfAmended(plan, sql`type_key, data_key, NOT ${isPeriod(plan)} AS as_rows`, false);
  const { rows } = yield* byIndex<Pick<PeriodSource, "typeKey" | "dataKey"> & { asRows: boolean }>(sql`
    SELECT type_key AS "typeKey", data_key AS "dataKey", bool_and(as_rows) AS "asRows" FROM (${standing}) p
    GROUP BY 1, 2 ORDER BY 1, 2`);
  const sources = rows.map(({ asRows, ...source }): PeriodSource => (asRows ? { ...source, asRows } : source));
  const returned = sources.filter(
    (one) => !isPast(plan, one) && !state.pairSources.some((old) => isSameSource(old, one)),
  );
  return [...state.pairSources, ...returned];
}
