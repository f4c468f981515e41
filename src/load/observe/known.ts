// Which of a source's rows the stored observations already account for.
import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { timestamp } from "../../sql/quote.ts";
import { bare, inRow, type Row, sameIn, whereAll, withSlots } from "../columns.ts";
import { isErased } from "../erasures.ts";
import { FIRST_EFF, sweepsUpTo } from "../observations.ts";
import { hasOneRowPerKey, isPartial } from "../source/rows.ts";
import {
  type Delivery,
  delivered,
  hasSameRank,
  isDatedSnapshot,
  isPresenceOnly,
  type Join,
  keepsRank,
  newestEff,
  observed,
} from "./delivery.ts";
import { lastSweep, type NewSweep } from "./sweeps.ts";

export function isNews(delivery: Delivery, method: Join): Sql {
  const { load, sweep } = delivery;
  const erased = isErased(load.run, load.entity.id, sql`s.key`);
  if (load.stored.isEmpty) return sql`NOT ${erased}`;
  const looksBack = hasOlderRows(delivery);
  // CASE keeps the dearer checks from running on rows that the first one settles.
  const unknown = sql`
    CASE
      ${sweep ? sql`WHEN ${isSwept(delivery, sweep)} THEN false` : nothing}
      WHEN ${isKnown(delivery)} THEN false
      ${when(looksBack && method === "index", sql`WHEN s.eff < o.eff AND ${isEarlierByIndex(delivery)} THEN false`)}
      ELSE NOT ${erased}
    END`;
  return join([unknown, when(looksBack && method === "hash", sql`NOT ${isEarlierByHash(delivery)}`)], "\nAND ");
}

function hasOlderRows(delivery: Delivery): boolean {
  const { strategy, clock } = delivery.feed;
  return isDatedSnapshot(delivery) || (strategy !== "FULL" && clock !== "load");
}

/** Among sets of targets, in which NULL counts as one. */
function isPartOf(part: Sql, whole: Sql): Sql {
  const hasNull = (set: Sql) => sql`(${set} IS NULL OR array_position(${set}, NULL) IS NOT NULL)`;
  const hasTargets = sql`coalesce(array_remove(${part}, NULL) <@ ${whole}, ${part} IS NULL)`;
  return sql`(${hasTargets} AND (${hasNull(whole)} OR NOT ${hasNull(part)}))`;
}

/** Whether the stored observation `o` leaves nothing to do for a row of the same instant, or on the load clock. */
export function isSettled(delivery: Delivery, row: Row, stored: Row): Sql {
  const { feed, source } = delivery;
  // A watermark can cut through the rows of one instant, so a part of its set of targets is no correction.
  const sets = feed.setSlots.map((slot) =>
    isPartial(source, feed) ? isPartOf(row(slot), stored(slot)) : sameIn([slot], row, stored),
  );
  const same = join([sameIn(feed.valueSlots, row, stored), ...sets], " AND ");
  if (!keepsRank(delivery)) return same;
  const [rank, storedRank] = [row("rank"), sql`coalesce(${stored("rank")}, '-Infinity')`];
  if (feed.clock !== "load") return sql`(${rank} < ${storedRank} OR (${rank} = ${storedRank} AND ${same}))`;
  return isPartial(source, feed) ? sql`(${rank} < ${storedRank} OR (${same}))` : same;
}

/** Whether a row can be dropped unseen, whatever other rows its key has. */
function isKnown(delivery: Delivery): Sql {
  const { load, feed } = delivery;
  const cannotBeWithdrawn = when(feed.strategy === "FULL", sql`o.eff <= ${load.run.now}`);
  const conditions = [sql`o.shape = ${feed.shape}`, hasInstant(delivery), cannotBeWithdrawn];
  return join([...conditions, isSettled(delivery, delivered, observed)], " AND ");
}

/** Whether the newest observation stands for the row's instant. */
function hasInstant(delivery: Delivery): Sql {
  const { load, feed, source } = delivery;
  if (feed.clock === "load") return nothing;
  if (feed.strategy === "FULL" && hasOneRowPerKey(source)) return sql`s.eff <= ${newestEff(delivery)}`;
  if (isPresenceOnly(delivery)) return sql`s.eff BETWEEN ${FIRST_EFF} AND ${newestEff(delivery)}`;
  if (!hasOlderRows(delivery)) return sql`s.eff = ${newestEff(delivery)}`;
  const sweep = lastSweep(load, feed);
  const wasSwept =
    sweep && sql`o.follows_sweeps AND s.eff > o.eff AND s.eff IN (SELECT eff ${sweepsUpTo(load, sweep)})`;
  return sql`(${join([sql`s.eff = o.eff`, sql`s.eff = ANY (o.repeat_effs)`, wasSwept ?? nothing], " OR ")})`;
}

/** Whether the load's sweep stands for the row. If its key has other news, it is fetched again. */
function isSwept(delivery: Delivery, sweep: NewSweep): Sql {
  const { feed } = delivery;
  const follows = sql`o.follows_sweeps AND o.shape = ${feed.shape} AND s.eff = ${timestamp(sweep.eff)}`;
  return join([follows, hasSameRank(delivery), sameIn(feed.slots, delivered, observed)], " AND ");
}

/** Whether the earlier observation `e` accounts for the row. Under FULL, only if its key is open and all in the past. */
function isAccountedFor(delivery: Delivery): Sql {
  const { load, feed } = delivery;
  const isAtRest = when(feed.strategy === "FULL", sql`o.shape = ${feed.shape} AND o.eff <= ${load.run.now}`);
  return join([isSettled(delivery, delivered, inRow(sql`e`)), isAtRest], " AND ");
}

/** Looks at one row only. A known row that this misses is merged, which finds it. */
function isEarlierByIndex(delivery: Delivery): Sql {
  return sql`
    (SELECT (s.eff = e.eff OR s.eff = ANY (e.repeat_effs)) AND ${isAccountedFor(delivery)}
     FROM ${delivery.load.tables.earlier} e
     WHERE e.key = s.key AND e.eff >= s.eff AND e.shape = ${delivery.feed.shape} AND e.replaced IS NULL
     ORDER BY e.key USING ~<~, e.eff LIMIT 1)`;
}

/** Hashes on the instant too, or a key with many versions would cost their square. */
function isEarlierByHash(delivery: Delivery): Sql {
  const { load, feed } = delivery;
  const instants = (eff: Sql, condition: Sql) => sql`
    SELECT ${withSlots(sql`key, ${eff} AS eff, rank`, feed.slots, bare)} FROM ${load.tables.earlier}
    ${whereAll(sql`shape = ${feed.shape} AND replaced IS NULL`, condition)}`;
  return sql`
    EXISTS (
      SELECT FROM (
        ${instants(sql`eff`, nothing)}
        UNION ALL
        ${instants(sql`unnest(repeat_effs)`, sql`repeat_effs IS NOT NULL`)}
      ) e
      WHERE e.key = s.key AND e.eff = s.eff AND ${isAccountedFor(delivery)}
    )`;
}
