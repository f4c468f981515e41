import { type Sql, sql } from "../../sql/fragment.ts";
import { timestamp } from "../../sql/quote.ts";
import type { EntityPlan, Feed, Sweep } from "../plan/plan.ts";
import { allows } from "../plan/shortcuts.ts";

export function lastSweep({ sweeps }: EntityPlan, feed: Feed): Sweep | undefined {
  return sweeps.find(({ shape }) => shape === feed.shape);
}

/** How many rows are later than the last sweep, under their instant if they share one, and otherwise under "". */
export type LaterRows = Readonly<Record<string, number>> | null;

/**
 * An aggregate that gives `LaterRows`. A sweep is never withdrawn, and its repeats are never derived, so it cannot lie
 * beyond the horizon or where another feed competes.
 */
export function laterRows(plan: EntityPlan, feed: Feed, eff: Sql): Sql {
  if (!feed.policy.clock || !allows(plan.run, "sweep")) return sql`NULL::json`;
  const isLater = sql`FILTER (WHERE ${eff} > ${timestamp(lastSweep(plan, feed)?.eff ?? "-infinity")})`;
  const instant = sql`
    CASE WHEN min(${eff}) ${isLater} = max(${eff})
      AND max(${eff}) > ${timestamp(feed.contestedUntil ?? "-infinity")} AND max(${eff}) <= ${plan.run.horizon}
    THEN max(${eff})::text ELSE '' END`;
  return sql`CASE WHEN count(*) ${isLater} > 0 THEN json_build_object(${instant}, count(*) ${isLater}) END`;
}

export function sharedInstant(later: LaterRows | undefined): Pick<Sweep, "eff" | "rows"> | undefined {
  const [[eff, rows] = ["", 0], ...others] = Object.entries(later ?? {});
  return eff !== "" && others.length === 0 ? { eff, rows } : undefined;
}
