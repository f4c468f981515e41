// A run that mends history changes stored rows in place, so that each keeps the load time that observed it. Before that,
// it sets a copy of all the key's standing rows aside, as replaced, and leaves a mark. Undo and `explain` go by those.
import { nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { type EntityLayout, endSlotsOf, type Layout, outgoingOf } from "../../warehouse/layout.ts";
import { cte, withSlots } from "../columns.ts";
import type { EntityPlan } from "../plan/plan.ts";
import {
  caughtUp,
  EACH_INSTANT,
  isClosing,
  newestObservations,
  type Observations,
  observationColumns,
  originOf,
} from "./encoding.ts";

/** A mark is a row of `<e>_earlier`. Its `ver` is the mend's time, and its `eff` that of a load retracted for this key. */
export const IS_MARK = sql`shape = 0`;

export function keepsPeriods(layout: Layout, entity: EntityLayout): boolean {
  return outgoingOf(layout, entity).length > 0;
}

/** Those of `<e>_pairs`, but for `replaced`. */
export function periodColumns(layout: EntityLayout): string[] {
  const ends = endSlotsOf(layout).flatMap((slot) => [slot, "rank"]);
  return ["eff", "ver", "eff_to", "ended", "type_key", "data_key", "key", "target", ...ends];
}

/** Moves some keys' newest observations among their earlier ones, where they can be changed as plain rows. */
export function gatherObservations(observations: Observations, ofKeys: Sql, replaced = sql`NULL`): Sql {
  const { newest, earlier } = observations.tables;
  return sql`
    WITH moved AS (DELETE FROM ${newest} WHERE ${ofKeys} RETURNING *)
    INSERT INTO ${earlier} (replaced, ${observationColumns(observations)})
    SELECT ${replaced}, ${observationColumns(observations, caughtUp(observations))} FROM moved o;`;
}

/** Moves the last standing observation of each key and feed back. */
export function electNewest(observations: Observations, ofKeys: Sql): Sql {
  const { newest, earlier } = observations.tables;
  return sql`
    WITH moved AS (
      DELETE FROM ${earlier} WHERE ctid = ANY (ARRAY(
        SELECT DISTINCT ON (key COLLATE "C", feed) ctid FROM ${earlier} WHERE ${ofKeys} AND replaced IS NULL
        ORDER BY key COLLATE "C", feed, eff DESC, ver DESC, shape DESC))
      RETURNING *
    )
    INSERT INTO ${newest} (${observationColumns(observations)}) SELECT ${observationColumns(observations)} FROM moved;`;
}

/** CTEs for the `keys` that this run has not yet set aside, whose observations are `standing`. `retracted` is an array of load times. */
export function setAside(plan: EntityPlan, keys: Sql, standing: Sql, retracted?: Sql): Sql[] {
  const { tables, run, layout } = plan;
  const copy = (table: Sql, columns: Sql, rows: Sql) =>
    sql`INSERT INTO ${table} (replaced, ${columns}) SELECT ${run.now}, ${columns} FROM ${rows}`;
  const standingPeriods = sql`${tables.linkPeriods} WHERE key = ANY (ARRAY(TABLE fresh)) AND replaced IS NULL`;
  const periods = copy(tables.linkPeriods, withSlots(nothing, periodColumns(layout)), standingPeriods);
  const marks = sql`
    INSERT INTO ${tables.earlier} (replaced, eff, ver, feed, shape, key)
    SELECT ${run.now}, eff, ${run.now}, 0, 0, key FROM fresh, unnest(${retracted ?? sql`ARRAY[${run.now}]`}) eff`;
  return [
    cte(sql`fresh`, keys, true),
    when(keepsPeriods(run.layout, layout), cte(sql`periods_aside`, periods)),
    cte(sql`observations_aside`, copy(tables.earlier, observationColumns(plan), standing)),
    cte(sql`marked`, marks),
  ];
}

/** A query of the keys that have been mended at or after a time, with the `first` such mend's. */
export function mendedSince({ tables }: Pick<Observations, "tables">, since: Sql): Sql {
  return sql`SELECT key, min(ver) AS first FROM ${tables.earlier} WHERE ${IS_MARK} AND ver >= ${since} GROUP BY key`;
}

/** For an undo, deletes from one table what has stood since a mend. What that set aside is then revived like any row. */
export function deleteMended(observations: Observations, table: Sql, since: Sql): Sql {
  return sql`
    DELETE FROM ${table} t USING (${mendedSince(observations, since)}) m
    WHERE t.key = m.key AND coalesce(t.replaced, 'infinity') > m.first;`;
}

/** A row for each instant of some keys' observations, the replaced ones included, with when each copy was `written`. */
export function everyInstant(observations: Observations, ofKeys: Sql): Sql {
  const { earlier } = observations.tables;
  const fixed = sql`key, ${isClosing(sql`shape`)} AS is_closing, ${originOf(sql`shape`)} AS origin, ${EACH_INSTANT}`;
  const columns = withSlots(fixed, observations.observedSlots);
  // A mend copies all of its key's standing rows, so the last one before a row was replaced has written it.
  const mended = sql`
    (SELECT max(time) FROM marks m WHERE m.key = o.key AND time < coalesce(o.replaced, 'infinity'))`;
  return sql`
    WITH marks AS MATERIALIZED (SELECT DISTINCT key, ver AS time FROM ${earlier} WHERE ${ofKeys} AND ${IS_MARK})
    SELECT *, greatest(ver, ${mended}) AS written FROM (
      SELECT NULL::timestamp AS replaced, ${columns} FROM ${newestObservations(observations)} o WHERE ${ofKeys}
      UNION ALL
      SELECT replaced, ${columns} FROM ${earlier} o WHERE ${ofKeys} AND NOT ${IS_MARK}
    ) o`;
}
