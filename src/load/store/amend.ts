// Changes some keys' stored observations and links, instant by instant, and marks the keys as stale.
import { nothing, type Sql, sql } from "../../sql/fragment.ts";
import { countOf, withSlots } from "../columns.ts";
import { combine, type Outcome } from "../outcome.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { byIndex, byScan } from "../planner.ts";
import { onlyRow, type Work } from "../requests.ts";
import { refill, STALE_LINKS } from "../work-tables.ts";
import { amendObservations } from "./amend-observations.ts";
import {
  AMENDED,
  AMENDED_KEYS,
  type Amendment,
  changed,
  type Edit,
  judged,
  type Recall,
  retractedFor,
  retractingMarks,
} from "./amendment.ts";
import { ensureIndexes } from "./indexes.ts";
import { IS_MARK, keepsPeriods, periodColumns } from "./set-aside.ts";

export interface Amended extends Outcome {
  readonly withdrawn: number;
  readonly added: number;
}

export function together(...all: readonly Amended[]): Amended {
  const total = (count: "withdrawn" | "added") => all.reduce((sum, one) => sum + one[count], 0);
  return { ...combine(...all), withdrawn: total("withdrawn"), added: total("added") };
}

export function* amend(plan: EntityPlan, amendment: Amendment): Work<Amended> {
  const { keys, recall, periods } = amendment;
  const columns = sql`key varchar, owner varchar, merges timestamp[]`;
  if ((yield* byScan(refill(AMENDED, columns, withMerged(keys, recall?.merges)))).rowCount === 0) return together();
  yield* ensureIndexes(plan, "rows");
  const run = function* (statement: Sql) {
    return onlyRow(yield* byIndex<Amended>(statement));
  };
  const values = yield* run(amendObservations(plan, amendment));
  const hasPeriods = periods && keepsPeriods(plan.run.layout, plan.layout);
  const links = hasPeriods ? yield* run(editPeriods(plan, periods, recall)) : together();
  const hasChanged = ({ withdrawn, added }: Amended) => withdrawn + added > 0;
  const all = together(values, links);
  return { ...all, hasStaleTimelines: hasChanged(values), hasStaleLinks: hasChanged(all) };
}

function withMerged(keys: Sql, merges?: Sql): Sql {
  if (!merges) return sql`SELECT key, key, NULL::timestamp[] FROM (SELECT DISTINCT key FROM (${keys}) k) k`;
  return sql`
    WITH merges AS MATERIALIZED (${merges}),
    owners AS MATERIALIZED (SELECT DISTINCT coalesce(owner, key) AS owner FROM (${keys}) k LEFT JOIN merges USING (key))
    SELECT owner, owner, NULL FROM owners
    UNION ALL SELECT key, owner, m.merges FROM merges m JOIN owners USING (owner) WHERE key <> owner`;
}

/** The amended keys' rows of `<e>_pairs`. The columns are all but `key`. */
export function periodsOfAmended({ tables }: EntityPlan, columns: Sql, recalls: boolean): Sql {
  const select = sql`SELECT ctid AS location, replaced, ${columns}`;
  if (!recalls)
    return sql`${select}, key FROM ${tables.linkPeriods} WHERE key = ANY (ARRAY(${AMENDED_KEYS})) AND replaced IS NULL`;
  return sql`
    SELECT k.owner AS key, ${retractedFor(sql`coalesce(replaced, last_merged)`)} AS retracted, o.* FROM (
      SELECT DISTINCT ON (k.key) k.*, max(merges[1]) OVER of_instance AS last_merged, ${retractingMarks(sql`of_instance`)}
      FROM ${AMENDED} k LEFT JOIN LATERAL (
        SELECT shape, eff, ver FROM ${tables.earlier} WHERE key = k.key AND ${IS_MARK} OFFSET 0
      ) m ON true WINDOW of_instance AS (PARTITION BY owner)
    ) k, LATERAL (
      ${select} FROM ${tables.linkPeriods} WHERE key = k.key OFFSET 0
    ) o`;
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
      ${judged(periodsOfAmended(plan, others, recall !== undefined), edit)}
    ),
    removed AS (
      DELETE FROM ${linkPeriods} WHERE ctid = ANY (ARRAY(SELECT location FROM judged WHERE is_withdrawn))
      RETURNING key
    ),
    copied AS (
      INSERT INTO ${linkPeriods} (${withSlots(nothing, columns)})
      SELECT ${withSlots(nothing, columns, changed(edit))} FROM judged WHERE is_copied
      RETURNING key
    ),
    stale AS (INSERT INTO ${STALE_LINKS} TABLE removed UNION TABLE copied)
    SELECT ${countOf(sql`removed`)} AS withdrawn, ${countOf(sql`copied`)} AS added`;
}
