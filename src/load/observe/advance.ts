// Stores the rows that only move their key's newest observation on. That is nearly every row of a nightly load.
import { type Sql, sql, when } from "../../sql/fragment.ts";
import { assigned, cte, inRow, named, only, withCtes, withSlots } from "../columns.ts";
import { caughtUp, observationColumns, withoutLastInstant, withoutRepeatsIf } from "../observations.ts";
import { ADVANCES } from "./compare.ts";
import { type Delivery, keepsRank } from "./delivery.ts";
import { followsSweeps } from "./sweeps.ts";

export function rankOf(delivery: Delivery): Sql {
  return keepsRank(delivery) ? sql`d.rank` : sql`NULL::numeric`;
}

/** Under FULL, a row dated before the newest observation counts as delivered at its time. */
export const PLACED_EFF = sql`greatest(d.eff, d.newest_eff)`;

export function repeatNewest(delivery: Delivery): Sql {
  const { load, feed, table } = delivery;
  return sql`
    UPDATE ${load.tables.newest} o
    SET repeat_effs = o.repeat_effs || o.eff, repeat_vers = o.repeat_vers || o.ver, eff = d.eff, ver = ${load.run.now},
      follows_sweeps = ${followsSweeps(delivery, sql`d.eff`)}
    FROM ${table} d WHERE step = 'repeat' AND o.key = d.key AND o.feed = ${feed.id}`;
}

export function addNewest(delivery: Delivery): Sql {
  const { load, feed, table } = delivery;
  const { now } = load.run;
  return sql`
    INSERT INTO ${load.tables.newest} (${withSlots(sql`eff, ver, feed, shape, key, rank, follows_sweeps`, feed.slots)})
    SELECT ${withSlots(sql`eff, ${now}, ${feed.id}, ${feed.shape}, key, ${rankOf(delivery)}, ${followsSweeps(delivery, sql`eff`)}`, feed.slots)}
    FROM ${table} d WHERE step = 'add'
    ${when(!load.stored.isEmpty, sql`ORDER BY key COLLATE "C"`)}`;
}

export function advanceNewest(delivery: Delivery): Sql {
  const { load, feed, table } = delivery;
  const { newest, earlier } = load.tables;
  const { now } = load.run;
  // Lookups in key order find their index pages in the cache, and writes in the rows' order visit each page once.
  const superseding = sql`
    SELECT d.*, o.newest_row
    FROM (SELECT * FROM ${table} WHERE ${ADVANCES} AND step <> 'add' ORDER BY key COLLATE "C") d CROSS JOIN LATERAL (
      SELECT ctid AS newest_row FROM ${newest} WHERE key = d.key AND feed = ${feed.id} OFFSET 0
    ) o ORDER BY newest_row`;
  const superseded = sql`
    SELECT step IN ('correct', 'rerank') AS is_replaced, ${observationColumns(load, named(caughtUp(load)))}
    FROM superseding d JOIN ${newest} o ON o.ctid = d.newest_row`;
  // Only a row's last instant is replaced. Those in its arrays stand, as a row of their own.
  const keep = sql`
    INSERT INTO ${earlier} (replaced, ${observationColumns(load)})
    SELECT CASE WHEN is_replaced THEN ${now} END, ${observationColumns(load, withoutRepeatsIf(sql`is_replaced`))} FROM superseded
    UNION ALL
    SELECT NULL, ${observationColumns(load, withoutLastInstant)} FROM superseded
    WHERE is_replaced AND repeat_effs IS NOT NULL`;
  const fixed = sql`
    eff = ${PLACED_EFF}, ver = ${now}, shape = ${feed.shape}, rank = ${rankOf(delivery)},
    repeat_effs = NULL, repeat_vers = NULL, follows_sweeps = ${followsSweeps(delivery, PLACED_EFF)}`;
  const overwrite = sql`
    UPDATE ${newest} o
    SET ${withSlots(fixed, load.observedSlots, assigned(only(feed.slots, inRow(sql`d`))))}
    FROM superseding d WHERE o.ctid = d.newest_row`;
  const updates = [
    cte(sql`superseding`, superseding, true),
    cte(sql`superseded`, superseded, true),
    cte(sql`kept`, keep),
    cte(sql`overwritten`, overwrite),
  ];
  return withCtes(
    updates.map((update) => when(!load.stored.isEmpty, update)),
    addNewest(delivery),
  );
}
