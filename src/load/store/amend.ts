// Changes some keys' stored observations and links, instant by instant, and marks the keys as stale.
import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { bare, countOf, named, prefixed, type Row, withSlots } from "../columns.ts";
import { combine, type Outcome } from "../outcome.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { byIndex, byScan } from "../planner.ts";
import { onlyRow, type Work } from "../requests.ts";
import { refill, STALE_LINKS, STALE_TIMELINES } from "../work-tables.ts";
import { EACH_INSTANT, observationColumns } from "./encoding.ts";
import { ensureIndexes } from "./indexes.ts";
import { electNewest, gatherObservations, IS_MARK, keepsPeriods, periodColumns, setAside } from "./set-aside.ts";

/** The keys under which rows are read, each with the instance that they are of, and when it was `merged` into that. */
const AMENDED = sql`pg_temp.dmdl_amended`;
export const AMENDED_KEYS = sql`SELECT key FROM ${AMENDED} WHERE key = owner`;
const OF_KEYS = sql`key = ANY (ARRAY(${AMENDED_KEYS}))`;

/** Conditions on each stored instant. They may use its columns, window functions and, in `copies`, `is_withdrawn`. */
export interface Edit {
  readonly withdraws: Sql;
  /** A copy stands, whether or not its original did. */
  readonly copies: Sql;
  /** What differs in a copy. */
  readonly changes?: Readonly<Record<string, Sql>>;
}

/**
 * Has the edits see the replaced instants too, and those of merged instances under their survivor's key. They then have
 * `is_own`, for a row that is stored under that key, and `retracted`, the load times retracted for this key alone.
 */
export interface Recall {
  /** A query of each merged instance's `key`, its `owner` and the merge's `ver`. */
  readonly merges?: Sql;
  /** The slots whose value before any repair is wanted, as `asLoaded`. */
  readonly repairedSlots: readonly string[];
}

export const asLoaded: Row = prefixed("loaded");

export interface Amendment {
  readonly keys: Sql;
  /** The load times that are retracted for these keys alone, as an array. */
  readonly retracted?: Sql;
  readonly recall?: Recall;
  readonly observations?: Edit;
  readonly periods?: Edit;
}

export interface Amended extends Outcome {
  readonly withdrawn: number;
  readonly added: number;
}

export function together(...all: readonly Amended[]): Amended {
  const total = (count: "withdrawn" | "added") => all.reduce((sum, one) => sum + one[count], 0);
  return { ...combine(...all), withdrawn: total("withdrawn"), added: total("added") };
}

export function* amend(plan: EntityPlan, amendment: Amendment): Work<Amended> {
  const { keys, retracted, recall, observations, periods } = amendment;
  const columns = sql`key varchar, owner varchar, merged timestamp`;
  if ((yield* byScan(refill(AMENDED, columns, withMerged(keys, recall?.merges)))).rowCount === 0) return together();
  yield* ensureIndexes(plan, "rows");
  yield* byIndex(join([gatherObservations(plan, OF_KEYS), setAside(plan, AMENDED_KEYS, retracted)], "\n"));
  const run = function* (statement: Sql) {
    return onlyRow(yield* byIndex<Amended>(statement));
  };
  const values = observations ? yield* run(editObservations(plan, observations, recall)) : together();
  const hasPeriods = periods && keepsPeriods(plan.run.layout, plan.layout);
  const links = hasPeriods ? yield* run(editPeriods(plan, periods, recall)) : together();
  yield* byIndex(electNewest(plan, OF_KEYS));
  const hasChanged = ({ withdrawn, added }: Amended) => withdrawn + added > 0;
  const all = together(values, links);
  return { ...all, hasStaleTimelines: hasChanged(values), hasStaleLinks: hasChanged(all) };
}

function withMerged(keys: Sql, merges?: Sql): Sql {
  if (!merges) return sql`SELECT key, key, NULL::timestamp FROM (SELECT DISTINCT key FROM (${keys}) k) k`;
  return sql`
    WITH merges AS MATERIALIZED (${merges}),
    owners AS MATERIALIZED (SELECT DISTINCT coalesce(owner, key) AS owner FROM (${keys}) k LEFT JOIN merges USING (key))
    SELECT owner, owner, NULL FROM owners UNION ALL SELECT key, owner, ver FROM merges JOIN owners USING (owner)`;
}

/** The amended keys' rows of one table, each called `o` in the columns, which are all but `key`. */
export function rowsOfAmended({ tables }: EntityPlan, table: Sql, columns: Sql, recalls: boolean): Sql {
  const select = sql`SELECT ctid AS location, replaced, ${columns}`;
  if (!recalls) return sql`${select}, key FROM ${table} o WHERE ${OF_KEYS} AND replaced IS NULL`;
  return sql`
    SELECT k.owner AS key, name = k.owner AS is_own, merged, retracted, o.* FROM (
      SELECT owner, array_agg(DISTINCT key) AS names, min(merged) AS merged, array_remove(array_agg(eff), NULL) AS retracted
      FROM ${AMENDED} k LEFT JOIN LATERAL (
        SELECT eff FROM ${tables.earlier} WHERE key = k.key AND ${IS_MARK} AND eff < ver OFFSET 0
      ) m ON true GROUP BY owner
    ) k, unnest(names) name, LATERAL (
      ${select} FROM ${table} o WHERE key = name ${when(table === tables.earlier, sql`AND NOT ${IS_MARK}`)} OFFSET 0
    ) o`;
}

function judged(rows: Sql, { withdraws, copies }: Edit): Sql {
  return sql`
    SELECT *, (${copies}) IS TRUE AS is_copied FROM (
      SELECT *, CASE WHEN replaced IS NULL THEN (${withdraws}) IS TRUE ELSE false END AS is_withdrawn FROM (
        ${rows}
      ) i
    ) i`;
}

function changed({ changes = {} }: Edit): Row {
  return (column) => changes[column] ?? bare(column);
}

const COUNTS = sql`${countOf(sql`judged WHERE is_withdrawn`)} AS withdrawn, ${countOf(sql`copied`)} AS added`;
const WITHDRAWN_ROWS = sql`ctid = ANY (ARRAY(SELECT DISTINCT location FROM judged WHERE is_withdrawn))`;

function editObservations(plan: EntityPlan, edit: Edit, recall?: Recall): Sql {
  const { tables, observedSlots } = plan;
  const shared = ["feed", "shape", "rank", ...observedSlots];
  const columns = ["location", "eff", "ver", "key", ...shared];
  // An observation's first copy is as it was loaded. Of two that tied in a merge, the survivor's is meant.
  const versions = sql`
    PARTITION BY key COLLATE "C", feed, shape, eff, ver
    ORDER BY greatest(coalesce(replaced, 'infinity'), merged), NOT is_own, replaced`;
  const first = named((slot) => sql`first_value(${bare(slot)}) OVER (${versions})`, asLoaded);
  const instants = sql`
    SELECT ${withSlots(sql`*`, recall?.repairedSlots ?? [], first)} FROM (
      ${rowsOfAmended(plan, tables.earlier, withSlots(EACH_INSTANT, shared), recall !== undefined)}
    ) i`;
  const regrouped: Record<string, Sql> = {
    eff: sql`max(eff)`,
    ver: sql`max(ver)`,
    repeat_effs: sql`nullif(trim_array(array_agg(eff ORDER BY eff), 1), '{}')`,
    repeat_vers: sql`nullif(trim_array(array_agg(ver ORDER BY eff), 1), '{}')`,
  };
  // The instants that shared a row and still agree stay in one.
  return sql`
    WITH judged AS MATERIALIZED (
      ${judged(instants, edit)}
    ),
    copied AS MATERIALIZED (SELECT ${withSlots(nothing, columns, named(changed(edit)))} FROM judged WHERE is_copied),
    removed AS (DELETE FROM ${tables.earlier} WHERE ${WITHDRAWN_ROWS}),
    written AS (
      INSERT INTO ${tables.earlier} (${observationColumns(plan)})
      SELECT ${observationColumns(plan, (column) => regrouped[column] ?? bare(column))} FROM (
        SELECT ${withSlots(nothing, columns)} FROM (
          SELECT *, bool_or(is_withdrawn) OVER (PARTITION BY location) AS is_split FROM judged WHERE replaced IS NULL
        ) i WHERE is_split AND NOT is_withdrawn
        UNION ALL TABLE copied
      ) i GROUP BY ${withSlots(sql`location, key`, shared)}
    ),
    stale AS (
      INSERT INTO ${STALE_TIMELINES} SELECT key, min(eff) FROM (
        SELECT key, eff FROM judged WHERE is_withdrawn UNION ALL SELECT key, eff FROM copied
      ) i GROUP BY key
      RETURNING key
    ),
    relinked AS (INSERT INTO ${STALE_LINKS} TABLE stale)
    SELECT ${COUNTS}`;
}

function editPeriods(plan: EntityPlan, edit: Edit, recall?: Recall): Sql {
  const { linkPeriods } = plan.tables;
  const columns = periodColumns(plan.layout);
  const others = withSlots(
    nothing,
    columns.filter((name) => name !== "key"),
  );
  return sql`
    WITH judged AS MATERIALIZED (
      ${judged(rowsOfAmended(plan, linkPeriods, others, recall !== undefined), edit)}
    ),
    removed AS (DELETE FROM ${linkPeriods} WHERE ${WITHDRAWN_ROWS} RETURNING key),
    copied AS (
      INSERT INTO ${linkPeriods} (${withSlots(nothing, columns)})
      SELECT ${withSlots(nothing, columns, changed(edit))} FROM judged WHERE is_copied
      RETURNING key
    ),
    stale AS (INSERT INTO ${STALE_LINKS} TABLE removed UNION TABLE copied)
    SELECT ${COUNTS}`;
}
