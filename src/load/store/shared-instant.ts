import { type Sql, sql } from "../../sql/fragment.ts";
import { timestamp } from "../../sql/quote.ts";
import type { EntityPlan, Feed, Sweep } from "../plan/plan.ts";
import { allows } from "../plan/shortcuts.ts";

export function lastSweep({ sweeps }: EntityPlan, feed: Feed): Sweep | undefined {
  return sweeps.find(({ shape }) => shape === feed.shape);
}

/**
 * An aggregate that gives an `OfferedSweep` if the rows later than the last sweep share one instant. A sweep is never
 * withdrawn, and its repeats are never derived, so it cannot lie beyond the horizon or where another feed competes.
 */
export function sharedInstant(plan: EntityPlan, feed: Feed, eff: Sql): Sql {
  if (!feed.policy.clock || !allows(plan.run, "sweep")) return sql`NULL::json`;
  const isLater = sql`FILTER (WHERE ${eff} > ${timestamp(lastSweep(plan, feed)?.eff ?? "-infinity")})`;
  return sql`
    CASE WHEN min(${eff}) ${isLater} = max(${eff})
        AND max(${eff}) > ${timestamp(feed.contestedUntil ?? "-infinity")} AND max(${eff}) <= ${plan.run.horizon}
      THEN json_build_object('eff', max(${eff})::text, 'rows', count(*) ${isLater}) END`;
}
