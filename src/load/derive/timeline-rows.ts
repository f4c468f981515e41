// Writes a timeline's rows to `<e>_current` and `<e>_past`.
import { nothing, type Sql, sql } from "../../sql/fragment.ts";
import { assigned, bare, cte, inRow, named, prefixed, sameIn, withSlots } from "../columns.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { insertFirstCurrent } from "./only-targets.ts";

export function timelineColumns({ valueSlots }: Pick<EntityPlan, "valueSlots">, row = bare): Sql {
  return withSlots(nothing, ["eff", "ver", "present", "key", ...valueSlots], row);
}

function newValues({ run, valueSlots }: EntityPlan): Sql {
  return withSlots(sql`eff, ${run.now}, present, key`, valueSlots);
}

function intoPast(plan: EntityPlan, rows: Sql, condition: Sql): Sql {
  return sql`
    INSERT INTO ${plan.tables.past} (eff_to, ended, ${timelineColumns(plan)})
    SELECT eff_to, ${plan.run.now}, ${newValues(plan)} FROM ${rows} WHERE ${condition}`;
}

function insertRows(plan: EntityPlan, rows: Sql, intoCurrent: Sql): Sql[] {
  return [cte(sql`into_current`, intoCurrent), cte(sql`into_past`, intoPast(plan, rows, sql`eff_to IS NOT NULL`))];
}

export function insertFirstRows(plan: EntityPlan, rows: Sql): Sql[] {
  const last = sql`SELECT ${newValues(plan)} FROM ${rows} WHERE eff_to IS NULL`;
  return insertRows(plan, rows, insertFirstCurrent(plan, timelineColumns(plan), last));
}

/**
 * Turns the rows of the CTE `held` into those of `wanted`. Where two are paired, plain names are the wanted row's and
 * `old_…` the held row's. A held row without an end is current.
 */
export function replaceRows(plan: EntityPlan): Sql[] {
  const { tables, run, valueSlots: slots } = plan;
  const [wanted, held, old] = [inRow(sql`w`), inRow(sql`h`), prefixed("old")];
  const heldColumns = withSlots(
    nothing,
    ["location", "eff_to", "eff", "ver", "present", "key", ...slots],
    named(held, old),
  );
  const paired = sql`
    SELECT * FROM (
      SELECT w.*, ${heldColumns},
        w.key IS NOT NULL AND h.key IS NOT NULL AND ${sameIn(["present", ...slots], wanted, held)} AS is_same
      FROM wanted w FULL JOIN (SELECT * FROM held WHERE is_live) h ON h.key = w.key AND h.eff = w.eff
    ) p
    WHERE NOT (is_same AND eff_to IS NOT DISTINCT FROM old_eff_to)`;
  // A new row of the past, of which an added history has millions, concerns no other row.
  const onlyAdds = sql`eff_to IS NOT NULL AND old_location IS NULL`;
  const differing = sql`
    SELECT *,
      max(old_location) FILTER (WHERE old_eff_to IS NULL) OVER whole_key AS leaving_current,
      bool_or(key IS NOT NULL AND eff_to IS NULL) OVER whole_key AS gets_current
    FROM paired WHERE NOT (${onlyAdds})
    WINDOW whole_key AS (PARTITION BY coalesce(key, old_key))`;
  // A current row that only gets an end is still believed. Any other has been open-ended until now, and no longer is.
  const retire = sql`
    INSERT INTO ${tables.past} (eff_to, ended, replaced, ${timelineColumns(plan)})
    SELECT CASE WHEN is_same THEN eff_to ELSE old_eff END, ${run.now}, CASE WHEN NOT is_same THEN ${run.now} END,
      ${timelineColumns(plan, old)}
    FROM differing WHERE old_location IS NOT NULL AND old_eff_to IS NULL`;
  const replace = sql`
    UPDATE ${tables.past} SET replaced = ${run.now}
    WHERE ctid = ANY (ARRAY(SELECT old_location FROM differing WHERE old_eff_to IS NOT NULL))`;
  const overwrite = sql`
    UPDATE ${tables.current} c
    SET ${withSlots(sql`ver = ${run.now}`, ["eff", "present", ...slots], assigned(inRow(sql`n`)))}
    FROM arriving n WHERE n.eff_to IS NULL AND c.ctid = n.leaving_current`;
  const remove = sql`
    DELETE FROM ${tables.current} WHERE ctid = ANY (ARRAY(SELECT leaving_current FROM differing WHERE NOT gets_current))`;
  const start = sql`
    INSERT INTO ${tables.current} (${timelineColumns(plan)})
    SELECT ${newValues(plan)} FROM arriving WHERE eff_to IS NULL AND leaving_current IS NULL`;
  return [
    cte(sql`paired`, paired, true),
    cte(sql`added`, intoPast(plan, sql`paired`, onlyAdds)),
    cte(sql`differing`, differing, true),
    cte(
      sql`arriving`,
      sql`SELECT * FROM differing WHERE key IS NOT NULL AND NOT (is_same AND old_eff_to IS NULL)`,
      true,
    ),
    cte(sql`retired`, retire),
    cte(sql`replaced`, replace),
    cte(sql`overwritten`, overwrite),
    cte(sql`removed`, remove),
    ...insertRows(plan, sql`arriving`, start),
  ];
}
