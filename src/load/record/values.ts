// Rows for `_desc` and `_focal`, from wide rows.
import { join, nothing, type Slot, type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { storageOf } from "../../warehouse/slots.ts";
import { bare, inRow, isIn, sameIn, whereAll } from "../columns.ts";
import type { EntityPlan } from "../plan/plan.ts";
import type { Fact } from "../plan/suppliers.ts";
import { AUDIT_COLUMNS, auditValues } from "./audit.ts";

/** For each value column of `_desc` that the contexts use, the slot that each of them keeps there. */
export function descColumns({ layout }: EntityPlan, contexts: readonly Fact[]): Map<string, Map<number, string>> {
  const typeKeys = new Set(contexts.map(({ typeKey }) => typeKey));
  const columns = new Map<string, Map<number, string>>();
  for (const { type, typeKey, slot, removed } of layout.columns) {
    if (removed || !typeKeys.has(typeKey)) continue;
    const { descColumn } = storageOf(type);
    columns.set(descColumn, (columns.get(descColumn) ?? new Map()).set(typeKey, slot));
  }
  return columns;
}

/** The `type_key`s of the contexts for which a condition holds, as an array. */
export function contextsWhere(contexts: readonly Fact[], condition: (fact: Fact) => Sql): Sql {
  const items = contexts.map((fact) => sql`CASE WHEN ${condition(fact)} THEN ${fact.typeKey} END`);
  return sql`
    array_remove(ARRAY[
      ${join(items, ",\n")}
    ]::integer[], NULL)`;
}

/** A row for each element of `typeKeys` in each wide row: `key`, `eff`, `type_key`, `data_key` and the values. */
export function narrowed(
  plan: EntityPlan,
  contexts: readonly Fact[],
  {
    rows,
    typeKeys,
    supplier,
    extra = nothing,
  }: { rows: Sql; typeKeys: Sql; supplier: (fact: Fact) => Sql; extra?: Sql },
): Sql {
  const byContext = (cases: readonly (readonly [number, Sql])[]) =>
    sql`CASE type_key ${join(
      cases.map(([typeKey, value]) => sql`WHEN ${typeKey} THEN ${value}`),
      "\n",
    )} END`;
  const values = [...descColumns(plan, contexts)].map(
    ([column, slots]) =>
      sql`${byContext([...slots].map(([typeKey, slot]) => [typeKey, bare(slot)]))} AS ${identifier(column)}`,
  );
  const suppliers = contexts.map((fact) => [fact.typeKey, supplier(fact)] as const);
  const [first] = suppliers;
  const dataKey =
    first && suppliers.every(([, value]) => String(value) === String(first[1])) ? first[1] : byContext(suppliers);
  return sql`
    SELECT ${join([sql`key, eff, type_key, ${dataKey} AS data_key`, extra, ...values], ",\n")}
    FROM (SELECT *, unnest(${typeKeys}) AS type_key FROM ${rows}) w
    OFFSET 0`;
}

/** The columns of `narrowed` wherever the wide rows have a value, for one context or several attributes of one type. */
export function valuesOf(plan: EntityPlan, contexts: readonly [Fact, ...Fact[]], rows: Sql, dataKey: number): Sql {
  const [first, second] = contexts;
  const values = [...descColumns(plan, contexts)].map(([column, slots]) => {
    const listed = join(contexts.map(({ typeKey }) => bare(slots.get(typeKey) as string)));
    return sql`${second ? sql`unnest(array_remove(ARRAY[${listed}], NULL))` : listed} AS ${identifier(column)}`;
  });
  const typeKey = second ? sql`unnest(${contextsWhere(contexts, hasValue)})` : first.typeKey;
  return sql`
    SELECT key, eff, ${typeKey} AS type_key, ${dataKey} AS data_key, ${join(values)}
    FROM ${rows} ${when(!second, sql`WHERE ${hasValue(first)}`)}`;
}

function hasValue({ slots }: Fact): Sql {
  return join(
    slots.map(({ slot }) => sql`${bare(slot)} IS NOT NULL`),
    " OR ",
  );
}

export function insertDesc(plan: EntityPlan, contexts: readonly Fact[], narrow: Sql): Sql {
  const { tables, run } = plan;
  const values = join([...descColumns(plan, contexts).keys()].map(bare));
  return sql`
    INSERT INTO ${tables.desc} (${tables.keyColumn}, type_key, seq_nbr, eff_tmstp, row_st, ${values}, ${AUDIT_COLUMNS})
    SELECT key, type_key, 1, eff, CASE WHEN num_nonnulls(${values}) > 0 THEN 'Y'::char ELSE 'N'::char END, ${values},
      ${auditValues(run, sql`data_key`)}
    FROM (
      ${narrow}
    ) d
    ${when(run.options.isThrowaway, sql`WHERE false`)}`;
}

export function insertFocal({ tables, run }: EntityPlan, dataKey: Slot, rows: Sql): Sql {
  return sql`
    INSERT INTO ${tables.focal} (${tables.keyColumn}, eff_tmstp, row_st, ${AUDIT_COLUMNS})
    SELECT key, eff, CASE WHEN present THEN 'Y' ELSE 'N' END, ${auditValues(run, dataKey)} FROM (
      ${rows}
    ) f`;
}

/**
 * Of the wanted rows, those that the table lacks. A reader takes the newest row of an instant, so where the table has
 * one it must agree, and where it has none, one is needed only for a change. The CTE `revisited` bounds the search.
 */
function lacking(
  { tables }: EntityPlan,
  table: Sql,
  wanted: Sql,
  { perContext, compared, stored }: { perContext: boolean; compared: readonly string[]; stored: readonly Sql[] },
): Sql {
  const instant = join([when(perContext, sql`type_key`), sql`eff_tmstp`]);
  const same = sameIn(compared, inRow(sql`w`), inRow(sql`t`));
  return sql`
    SELECT w.* FROM (
      ${wanted}
    ) w FULL JOIN (
      SELECT k.key, t.* FROM revisited k CROSS JOIN LATERAL (
        SELECT DISTINCT ON (${instant}) ${join([instant, ...stored])} FROM ${table}
        ${whereAll(sql`${tables.keyColumn} = k.key AND eff_tmstp >= k.since`)}
        ORDER BY ${instant}, ver_tmstp DESC
      ) t
    ) t ON t.key = w.key AND t.eff_tmstp = w.eff ${when(perContext, sql`AND t.type_key = w.type_key`)}
    WHERE CASE WHEN w.key IS NULL THEN false WHEN t.key IS NULL THEN w.is_change ELSE NOT (${same}) END`;
}

export function lackingInDesc(plan: EntityPlan, contexts: readonly Fact[], wanted: Sql): Sql {
  const columns = [...descColumns(plan, contexts)];
  // What a removed group member left in a row is no difference.
  const stored = columns.map(
    ([column, slots]) =>
      sql`CASE WHEN ${isIn(sql`type_key`, [...slots.keys()])} THEN ${bare(column)} END AS ${bare(column)}`,
  );
  return lacking(plan, plan.tables.desc, wanted, {
    perContext: true,
    compared: columns.map(([name]) => name),
    stored,
  });
}

export function lackingInFocal(plan: EntityPlan, wanted: Sql): Sql {
  const stored = [sql`row_st = 'Y' AS present`];
  return lacking(plan, plan.tables.focal, wanted, {
    perContext: false,
    compared: ["present"],
    stored,
  });
}
