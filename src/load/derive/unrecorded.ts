// Works out what `_desc` and `_focal` lack without reading them: they say what the timeline said before this derivation.
// They have a row wherever that changed. Elsewhere they may have one from an earlier correction, which must not be left
// with the old value. Such a row is in doubt, and is looked for afterwards.
import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { bare, cte, inRow, named, sameIn, withSlots } from "../columns.ts";
import type { EntityPlan } from "../plan/plan.ts";
import type { Fact } from "../plan/suppliers.ts";
import { doubtDesc, doubtFocal } from "../record/doubts.ts";
import { contextsWhere, narrowed } from "../record/values.ts";
import { dataKeyOf, hasChanged, withInstantBefore } from "./instants.ts";
import { Layers } from "./layers.ts";

/** Rows for the two tables, and the CTEs that they need. */
export interface Lacking {
  readonly ctes: readonly Sql[];
  readonly desc: Sql;
  readonly focal: Sql;
  /** The CTEs that list rows in doubt. */
  readonly doubts?: readonly Sql[];
}

/** What the timeline in the CTE `held` says at each instant that it has ever had, and what changes there. */
function recorded({ valueSlots: slots }: EntityPlan, contexts: readonly Fact[]): Sql {
  const layers = new Layers();
  const live = (slot: string) => layers.recall(bare(slot), sql`is_live`);
  const state = withSlots(sql`key, eff, ${live("present")} IS TRUE AS present`, slots, named(live));
  const fixed = sql`key::text COLLATE "C" AS key, eff, is_live, is_live AS ver, present AS origin, present`;
  const instants = sql`
    (SELECT ${state} FROM ${layers.over(sql`(SELECT ${withSlots(fixed, slots)} FROM held) h`)}
     WHERE next_eff IS DISTINCT FROM eff) i`;
  return sql`SELECT *, ${contextsWhere(contexts, hasChanged)} AS changes FROM (${withInstantBefore(instants, slots)}) r`;
}

/** `changes` is a `FROM` item of the instants as they now are, each with the contexts that change at it. */
export function unrecorded(plan: EntityPlan, contexts: readonly Fact[], changes: Sql): Lacking {
  const differs = ({ slots }: Fact) => {
    const names = slots.map(({ slot }) => slot);
    return sql`(r.key IS NOT NULL AND NOT (${sameIn(names, inRow(sql`c`), inRow(sql`r`))}))`;
  };
  const changesIn = (row: Sql) => (fact: Fact) => sql`(${fact.typeKey} = ANY (${row}.changes)) IS TRUE`;
  const ofContexts = (condition: typeof isLacking) =>
    contextsWhere(contexts, (fact) => condition(differs(fact), changesIn(sql`c`)(fact), changesIn(sql`r`)(fact)));
  // A `_focal` that this run starts to keep has no rows.
  const had = plan.stored.state.keepsFocal ? sql`r.key IS NOT NULL` : sql`false`;
  const ofPresence = (condition: typeof isLacking) =>
    condition(
      sql`(${had} AND c.present <> r.present)`,
      sql`(c.present <> c.was_present)`,
      sql`(${had} AND r.present <> r.was_present)`,
    );
  // The full join keeps the planner from a nested loop.
  const asked = sql`
    SELECT c.*, ${ofContexts(isLacking)} AS lacking, ${ofContexts(isInDoubt)} AS in_doubt,
      ${ofPresence(isLacking)} AS lacks_presence, ${ofPresence(isInDoubt)} AS doubts_presence
    FROM (SELECT * FROM ${changes} WHERE kind = 'ask') c FULL JOIN (
      ${recorded(plan, contexts)}
    ) r ON r.key = c.key AND r.eff = c.eff
    WHERE CASE WHEN c.key IS NULL THEN false ELSE true END`;
  const rowsOf = (rows: Sql, typeKeys: Sql) =>
    sql`(${narrowed(plan, contexts, { rows, typeKeys, supplier: dataKeyOf })})`;
  const inFocal = (rows: Sql) => sql`SELECT key, eff, present FROM ${rows}`;
  const { keepsFocal } = plan.state;
  return {
    ctes: [
      cte(sql`asked`, asked, true),
      cte(sql`desc_in_doubt`, doubtDesc(plan, contexts, rowsOf(sql`asked`, sql`in_doubt`))),
      when(keepsFocal, cte(sql`focal_in_doubt`, doubtFocal(inFocal(sql`asked WHERE doubts_presence`)))),
    ],
    desc: join(
      [rowsOf(sql`${changes} WHERE kind <> 'ask'`, sql`changes`), rowsOf(sql`asked`, sql`lacking`)],
      "\nUNION ALL\n",
    ),
    focal: sql`
      ${inFocal(sql`${changes} WHERE kind <> 'ask' AND present <> was_present`)}
      UNION ALL ${inFocal(sql`asked WHERE lacks_presence`)}`,
    doubts: [sql`desc_in_doubt`, keepsFocal ? sql`focal_in_doubt` : nothing],
  };
}

/** These are told whether a value differs from the recorded one, and whether it changes at its instant now, and did so. */
function isLacking(differs: Sql, changes: Sql, changed: Sql): Sql {
  return sql`(CASE WHEN ${changed} THEN ${differs} ELSE ${changes} END)`;
}

function isInDoubt(differs: Sql, changes: Sql, changed: Sql): Sql {
  return sql`(NOT ${changed} AND NOT ${changes} AND ${differs})`;
}
