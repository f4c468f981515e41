// Stores the news that only move their key's newest observation on. That is nearly all the news of a nightly load.
import { type Sql, sql } from "../../sql/fragment.ts";
import { assigned, cte, inRow, named, only, withCtes, withSlots } from "../columns.ts";
import { ADVANCES } from "../compare/actions.ts";
import type { Reading } from "../compare/reading.ts";
import { caughtUp, firstInstants, KEEP_AS_REPEAT, observationColumns, withoutRepeatsIf } from "./encoding.ts";
import { joinsSweeps } from "./sweeps.ts";

/** Of the row `d` of the news. */
export function rankOf({ feed }: Reading): Sql {
  return feed.policy.keepsRank ? sql`d.rank` : sql`NULL::numeric`;
}

/** When the row `d` counts. A snapshot's newest row moves up to the newest stored time, as `placeSnapshot` has it. */
export const PLACED_EFF = sql`greatest(d.eff, d.newest_eff)`;

export function repeatNewest(reading: Reading): Sql {
  const { plan, feed, news } = reading;
  return sql`
    UPDATE ${plan.tables.newest} o
    SET ${KEEP_AS_REPEAT}, eff = d.eff, ver = ${plan.run.now}, follows_sweeps = ${joinsSweeps(reading, sql`d.eff`)}
    FROM ${news} d WHERE action = 'repeat' AND o.key = d.key AND o.feed = ${feed.id}`;
}

/** `rows` is a `FROM` clause whose rows `d` are the first of their keys. */
export function addNewest(reading: Reading, rows: Sql): Sql {
  const { plan, feed } = reading;
  const fixed = sql`eff, ${plan.run.now}, ${feed.id}, ${feed.shape}, key, ${rankOf(reading)}, ${joinsSweeps(reading, sql`eff`)}`;
  return sql`
    INSERT INTO ${plan.tables.newest} (${withSlots(sql`eff, ver, feed, shape, key, rank, follows_sweeps`, feed.slots)})
    SELECT ${withSlots(fixed, feed.slots)}
    FROM ${rows}`;
}

export function advanceNewest(reading: Reading): Sql {
  const { plan, feed, news } = reading;
  const { newest, earlier } = plan.tables;
  const { now } = plan.run;
  // Lookups in key order find their index pages in the cache, and writes in the rows' order visit each page once.
  const superseding = sql`
    SELECT *, coalesce(newest_row, (SELECT ctid FROM ${newest} WHERE key = d.key AND feed = ${feed.id})) AS location
    FROM (SELECT * FROM ${news} WHERE ${ADVANCES} AND action <> 'add' ORDER BY key COLLATE "C") d ORDER BY location`;
  const superseded = sql`
    SELECT action IN ('correct', 'end', 'rerank') AS is_replaced, ${observationColumns(plan, named(caughtUp(plan)))}
    FROM superseding d JOIN ${newest} o ON o.ctid = d.location`;
  // Only a row's last instant is replaced. Its repeats stand, as a row of their own.
  const keep = sql`
    INSERT INTO ${earlier} (replaced, ${observationColumns(plan)})
    SELECT CASE WHEN is_replaced THEN ${now} END, ${observationColumns(plan, withoutRepeatsIf(sql`is_replaced`))} FROM superseded
    UNION ALL
    SELECT NULL, ${observationColumns(plan, firstInstants(sql`cardinality(repeat_effs)`))} FROM superseded
    WHERE is_replaced AND repeat_effs IS NOT NULL`;
  const fixed = sql`
    eff = ${PLACED_EFF}, ver = ${now}, shape = ${feed.shape}, rank = ${rankOf(reading)},
    repeat_effs = NULL, repeat_vers = NULL, follows_sweeps = ${joinsSweeps(reading, PLACED_EFF)}`;
  const overwrite = sql`
    UPDATE ${newest} o
    SET ${withSlots(fixed, plan.observedSlots, assigned(only(feed.slots, inRow(sql`d`))))}
    FROM superseding d WHERE o.ctid = d.location`;
  return withCtes(
    [
      cte(sql`superseding`, superseding, true),
      cte(sql`superseded`, superseded, true),
      cte(sql`kept`, keep),
      cte(sql`overwritten`, overwrite),
    ],
    addNewest(reading, sql`${news} d WHERE action = 'add' ORDER BY key COLLATE "C"`),
  );
}
