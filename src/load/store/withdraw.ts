// Withdraws all that one table has delivered. Nothing takes its place, so undo has no need of copies.
import { type Sql, sql, when } from "../../sql/fragment.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { STALE_LINKS, STALE_TIMELINES } from "../work-tables.ts";
import { gatherObservations, keepsPeriods } from "./set-aside.ts";

/** The conditions pick the table's observations and its periods. */
export function withdrawAll(plan: EntityPlan, observations: Sql, periods: Sql): Sql {
  const { tables, run, layout } = plan;
  const links = sql`
    WITH withdrawn AS (UPDATE ${tables.linkPeriods} SET replaced = ${run.now} WHERE ${periods} AND replaced IS NULL RETURNING key)
    INSERT INTO ${STALE_LINKS} SELECT DISTINCT key FROM withdrawn;`;
  return sql`
    WITH stale AS (
      INSERT INTO ${STALE_TIMELINES} SELECT key, '-infinity' FROM ${tables.newest} WHERE ${observations} RETURNING key
    )
    INSERT INTO ${STALE_LINKS} TABLE stale;
    UPDATE ${tables.earlier} SET replaced = ${run.now} WHERE ${observations} AND replaced IS NULL;
    ${gatherObservations(plan, observations, run.now)}
    ${when(keepsPeriods(run.layout, layout), links)}`;
}
