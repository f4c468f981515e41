// A derivation looks its keys up in `_desc` and `_focal`. For one that seldom recurs, one scan costs far less than an index.
import { type Sql, sql } from "../../sql/fragment.ts";
import { resumes } from "../derive/timeline.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { byScan } from "../planner.ts";
import { query, type Work } from "../requests.ts";
import { hasIndexes } from "../store/indexes.ts";
import { createdInParallel, STALE_TIMELINES } from "../work-tables.ts";

/** The plan with the stale keys' rows of those tables copied out, unless they are indexed or all keys are stale. */
export function* withExcerpts(plan: EntityPlan): Work<EntityPlan> {
  const { tables, state, outdated } = plan;
  if (outdated.timelines || hasIndexes(plan, "repairs")) return plan;
  yield* query(sql`ANALYZE ${STALE_TIMELINES}`);
  const since = resumes(plan) ? sql`(SELECT min(since) FROM ${STALE_TIMELINES})` : sql`'-infinity'`;
  const excerpt = function* (table: Sql, name: Sql) {
    const rows = sql`
      SELECT * FROM ${table} WHERE eff_tmstp >= ${since}
        AND ${tables.keyColumn} IN (SELECT key FROM ${STALE_TIMELINES})`;
    yield* byScan(
      sql`${createdInParallel(name, rows)}; CREATE INDEX ON ${name} (${tables.keyColumn} varchar_pattern_ops);`,
    );
    return name;
  };
  const desc = yield* excerpt(tables.desc, sql`pg_temp.dmdl_desc_excerpt`);
  const focal = state.keepsFocal ? yield* excerpt(tables.focal, sql`pg_temp.dmdl_focal_excerpt`) : tables.focal;
  return { ...plan, excerpts: { desc, focal } };
}
