// The keys and links that a table has delivered.
import { nothing, type Sql, sql } from "../../sql/fragment.ts";
import { bare, isIn, whereAll } from "../columns.ts";
import type { LinkMapping } from "../plan/mapping.ts";
import type { EntityPlan, TablePlan } from "../plan/plan.ts";
import { byKeyRow, type Work } from "../requests.ts";
import { isOpen, isPeriod } from "./encoding.ts";

/** Those of whose newest observation `o` a condition holds. The table's own feed has them all, until its clock changes. */
export function keysOf(
  { tables }: EntityPlan,
  { feeds: [own], feedIds, dataKey }: TablePlan,
  condition = nothing,
): Sql {
  const [keys, feeds] = own.id === dataKey ? [sql`key`, [own.id]] : [sql`DISTINCT key`, feedIds];
  return sql`SELECT ${keys} FROM ${tables.newest} o ${whereAll(isIn(sql`feed`, feeds), condition)}`;
}

/** Those that it has not closed. */
export function openKeys(plan: EntityPlan, table: TablePlan): Sql {
  return keysOf(plan, table, isOpen(sql`shape`));
}

export function* countOpenKeys(plan: EntityPlan, table: TablePlan): Work<number> {
  return Number((yield* byKeyRow<{ count: string }>(sql`SELECT count(*) FROM (${openKeys(plan, table)}) k`)).count);
}

/** The links that a snapshot gives a relationship now. A NULL target counts as one, and so does a link that it says has ended. */
export function* countOpenLinks(plan: EntityPlan, table: TablePlan, { mode, layout }: LinkMapping): Work<number> {
  const { newest, linkPeriods } = plan.tables;
  const ours = sql`${linkPeriods} WHERE type_key = ${layout.typeKey} AND data_key = ${table.dataKey} AND replaced IS NULL`;
  const inSets = sql`
    SELECT coalesce(sum(coalesce(cardinality(${bare(layout.slot)}), 1)), 0) AS count FROM ${newest}
    WHERE feed = ${table.feeds[0].id} AND ${isOpen(sql`shape`)}`;
  const inPeriods = sql`SELECT count(*) FROM ${ours} AND eff_to IS NULL AND ${isPeriod(plan)}`;
  const inRows = sql`
    SELECT count(*) FROM (
      SELECT FROM ${ours} AND NOT ${isPeriod(plan)}
      GROUP BY key, target HAVING max(eff) IS DISTINCT FROM max(eff) FILTER (WHERE ended IS NOT NULL)) l`;
  const counting = mode === "set" ? inSets : mode === "rows" ? inRows : inPeriods;
  return Number((yield* byKeyRow<{ count: string }>(counting)).count);
}
