// Stores the rows that only move their key's newest observation on. That is nearly every row of a nightly load.
import { nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { assigned, bare, cte, inRow, only, withCtes, withSlots } from "../columns.ts";
import type { EntityLoad } from "../context.ts";
import { ADVANCES, type Delivery, keepsRank } from "./compare.ts";

export function observationColumns({ observedSlots }: Pick<EntityLoad, "observedSlots">, row = bare): Sql {
  return withSlots(
    nothing,
    ["eff", "ver", "feed", "shape", "key", "rank", "repeat_effs", "repeat_vers", ...observedSlots],
    row,
  );
}

export function rankOf(delivery: Delivery): Sql {
  return keepsRank(delivery) ? sql`d.rank` : sql`NULL::numeric`;
}

/** Under FULL, a row dated before the newest observation counts as delivered at its time. */
export const PLACED_EFF = sql`greatest(d.eff, d.newest_eff)`;

/** Updating in the order of the stored rows visits each page once. */
export function repeatNewest({ load, table }: Delivery): Sql {
  return sql`
    UPDATE ${load.tables.newest} o
    SET repeat_effs = o.repeat_effs || o.eff, repeat_vers = o.repeat_vers || o.ver, eff = d.eff, ver = ${load.run.now}
    FROM (SELECT newest_row, eff FROM ${table} WHERE step = 'repeat' ORDER BY newest_row) d
    WHERE o.ctid = d.newest_row`;
}

export function advanceNewest(delivery: Delivery): Sql {
  const { load, feed, table } = delivery;
  const { newest, earlier } = load.tables;
  const { now } = load.run;
  const add = sql`
    INSERT INTO ${newest} (${withSlots(sql`eff, ver, feed, shape, key, rank`, feed.slots)})
    SELECT ${withSlots(sql`eff, ${now}, ${feed.id}, ${feed.shape}, key, ${rankOf(delivery)}`, feed.slots)}
    FROM ${table} d WHERE step = 'add'
    ORDER BY key COLLATE "C"`;
  const superseding = sql`SELECT * FROM ${table} WHERE ${ADVANCES} AND newest_row IS NOT NULL ORDER BY newest_row`;
  const keep = sql`
    INSERT INTO ${earlier} (replaced, ${observationColumns(load)})
    SELECT CASE WHEN step IN ('correct', 'rerank') THEN ${now} END, ${observationColumns(load, inRow(sql`o`))}
    FROM superseding d JOIN ${newest} o ON o.ctid = d.newest_row`;
  const fixed = sql`
    eff = ${PLACED_EFF}, ver = ${now}, shape = ${feed.shape}, rank = ${rankOf(delivery)},
    repeat_effs = NULL, repeat_vers = NULL`;
  const overwrite = sql`
    UPDATE ${newest} o
    SET ${withSlots(fixed, load.observedSlots, assigned(only(feed.slots, inRow(sql`d`))))}
    FROM superseding d WHERE o.ctid = d.newest_row`;
  const updates = [cte(sql`superseding`, superseding, true), cte(sql`kept`, keep), cte(sql`overwritten`, overwrite)];
  return withCtes(
    updates.map((update) => when(!load.stored.isEmpty, update)),
    add,
  );
}
