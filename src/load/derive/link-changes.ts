// The reasons for which links hold, each as a +1 where it starts and a -1 where it ends.
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { bare, whereAll } from "../columns.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { type Fact, priorityOf } from "../plan/suppliers.ts";
import { isPeriod } from "../store/encoding.ts";
import { dataKeyOf, hasChanged, was } from "./instants.ts";
import { periodsOfRows } from "./link-rows.ts";
import type { Scope } from "./scope.ts";

const COLUMNS = sql`key, type_key, target, eff, change, data_key`;

/** Gives `COLUMNS` and two NULLs. The sets are read from the CTE `compared`. */
export function linkChanges(plan: EntityPlan, scope: Scope, sets: readonly Fact[]): Sql {
  const hasPriorities = plan.relationships.some(({ typeKey }) =>
    plan.state.tieOrder.some((dataKey) => priorityOf(plan, dataKey, typeKey) !== 0),
  );
  const periods = join(
    [
      sql`
        SELECT key::text, type_key, target::text, eff, eff_to, data_key FROM (
          ${standingPeriods(plan, scope, sql`target IS NOT NULL AND ${isPeriod(plan)}`)}
        ) p`,
      ...periodsOfRows(plan, scope),
    ],
    "\nUNION ALL\n",
  );
  const ofPeriods = sql`
    SELECT key COLLATE "default", type_key, target COLLATE "default", at, change, data_key FROM (
      SELECT *, unnest(ARRAY[eff, eff_to]) AS at, unnest(ARRAY[1, -1]) AS change FROM (
        ${periods}
      ) p
    ) p WHERE at IS NOT NULL`;
  const all = join([ofPeriods, ...sets.map(hasPriorities ? setPeriods : setChanges)], "\nUNION ALL\n");
  return sql`
    SELECT ${COLUMNS}, NULL::timestamp, NULL::boolean FROM (
      ${hasPriorities ? ofHighestPriority(plan, all) : all}
    ) c (${COLUMNS})`;
}

export function standingPeriods({ tables }: EntityPlan, scope: Scope, condition: Sql): Sql {
  return scope(
    (matches) =>
      sql`SELECT * FROM ${tables.linkPeriods} ${whereAll(matches(sql`key`), sql`replaced IS NULL`, condition)}`,
  );
}

function setChanges(fact: Fact): Sql {
  const select = (set: Sql, change: number) => sql`
    SELECT key COLLATE "default", ${fact.typeKey}, unnest(${set}), eff, ${change}, ${dataKeyOf(fact)}
    FROM compared WHERE ${hasChanged(fact)}`;
  return join(
    fact.slots.flatMap(({ slot }) => [select(bare(slot), 1), select(was(slot), -1)]),
    "\nUNION ALL\n",
  );
}

/** Ends each instant's set under the table that gave it, whose priority may differ from the next one's. */
function setPeriods(fact: Fact): Sql {
  return sql`
    SELECT key COLLATE "default", ${fact.typeKey}, target, at, change, data_key FROM (
      SELECT key, eff, lead(eff) OVER (PARTITION BY key ORDER BY eff) AS eff_to, ${dataKeyOf(fact)} AS data_key,
        ${join(fact.slots.map(({ slot }) => bare(slot)))} AS targets
      FROM compared
    ) s, unnest(targets) target, LATERAL (VALUES (eff, 1), (eff_to, -1)) c (at, change) WHERE at IS NOT NULL`;
}

/** Keeps a link only while no table of a higher priority gives its key any. */
function ofHighestPriority(plan: EntityPlan, changes: Sql): Sql {
  const priorities = plan.relationships.flatMap(({ typeKey }) =>
    plan.state.tieOrder.map((dataKey) => sql`(${typeKey}, ${dataKey}, ${priorityOf(plan, dataKey, typeKey)})`),
  );
  return sql`
    WITH ranked AS MATERIALIZED (
      SELECT * FROM (
        ${changes}
      ) c (${COLUMNS}) JOIN (VALUES ${join(priorities)}) p (type_key, data_key, priority) USING (type_key, data_key)
    ),
    links AS MATERIALIZED (SELECT DISTINCT key, type_key, priority, target FROM ranked),
    outranking AS (
      SELECT key, type_key, l.priority, eff, sum(change) AS change
      FROM (SELECT DISTINCT key, type_key, priority FROM links) l JOIN ranked r USING (key, type_key)
      WHERE r.priority > l.priority GROUP BY 1, 2, 3, 4
    )
    SELECT key, type_key, target, eff, CASE WHEN holds THEN 1 ELSE -1 END, data_key FROM (
      SELECT *, lag(holds, 1, false) OVER so_far AS held FROM (
        SELECT key, type_key, priority, target, eff, min(min(data_key)) OVER so_far AS data_key,
          sum(sum(own)) OVER so_far > 0 AND sum(sum(higher)) OVER so_far = 0 AS holds
        FROM (
          SELECT key, type_key, priority, target, eff, change AS own, 0 AS higher, data_key FROM ranked
          UNION ALL
          SELECT key, type_key, priority, target, eff, 0, change, NULL FROM links JOIN outranking USING (key, type_key, priority)
        ) c GROUP BY 1, 2, 3, 4, 5
        WINDOW so_far AS (PARTITION BY key, type_key, priority, target ORDER BY eff)
      ) c WINDOW so_far AS (PARTITION BY key, type_key, priority, target ORDER BY eff)
    ) c WHERE holds <> held`;
}
