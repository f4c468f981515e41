// The one pass over a source table: it keeps the rows that are news, and says what each does to its key.
import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { bare, inRow, type Row, sameIn, whereAll, withSlots } from "../columns.ts";
import type { EntityLoad, LiveFeed } from "../context.ts";
import { isErased } from "../erasures.ts";
import { caughtUp, FIRST_EFF, sweepsUpTo, timestamp, withoutNullTarget } from "../observations.ts";
import { overlapping } from "../shapes.ts";
import type { Source } from "../source/open.ts";
import { hasOneRowPerKey, isPartial } from "../source/rows.ts";
import { tableState } from "../state.ts";
import { lastSweep, type NewSweep } from "./sweeps.ts";

/** One feed's rows on their way in. */
export interface Delivery {
  readonly load: EntityLoad;
  readonly source: Source;
  readonly feed: LiveFeed;
  /** The work table that holds them. */
  readonly table: Sql;
  /** Set when the load sweeps the feed. */
  readonly sweep?: NewSweep;
}

/** The steps that give a key another newest observation, and those of them that may change its values. */
export const ADVANCES = sql`step IN ('add', 'follow', 'correct', 'renew', 'rerank')`;
export const CHANGES = sql`step IN ('add', 'follow', 'correct')`;

/** Few enough that rewriting the row each night stays cheap. */
const INSTANTS_PER_ROW = 32;

const delivered = inRow(sql`s`);
const observed = inRow(sql`o`);

/** Outside FULL, ranks outlive their delivery: they say whether a later one corrects it. */
export function keepsRank({ source, feed }: Delivery): boolean {
  return source.plan.table.tieBreaker !== undefined && feed.strategy !== "FULL";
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

/** Such a feed only says since and until when it has had a key, so the instants in between change nothing. */
export function isPresenceOnly(delivery: Delivery): boolean {
  return delivery.feed.slots.length === 0 && !keepsRank(delivery);
}

function newestEff({ load }: Delivery): Sql {
  return caughtUp(load)("eff");
}

function hasSameRank(delivery: Delivery): Sql {
  return when(keepsRank(delivery), sql`s.rank = o.rank`);
}

/**
 * A row's step, which holds if it is its key's only one:
 * - `known`, or `add` for the key's first;
 * - when it is later, `follow`, or with the same values `repeat` (in the newest row's arrays) or `renew` (as a row);
 * - at the same instant, `correct`, or with the same values `rerank`;
 * - `merge` when the key's history must be consulted.
 */
function stepOf(delivery: Delivery): Sql {
  const { load, feed, source } = delivery;
  const { dataKey } = source.plan;
  const isFull = feed.strategy === "FULL";
  const eff = newestEff(delivery);
  const hasMoved = overlapping(load, feed).some((shape) => shape.dataKey === dataKey && shape.feed !== feed.id);
  const mayBeClosed = feed.position > 0 && tableState(load, dataKey).hasClosed;
  const same = sameIn(feed.slots, delivered, observed);
  const settled = isSettled(delivery, delivered, observed);
  const hasRoom = sql`coalesce(cardinality(o.repeat_effs), 0) < ${INSTANTS_PER_ROW - 1} AND o.follows_sweeps IS NULL`;
  const repeats = join([hasRoom, hasSameRank(delivery)], " AND ");
  const onItsClock = sql`
    WHEN s.eff > ${eff} THEN CASE WHEN NOT (${same}) THEN 'follow' WHEN ${repeats} THEN 'repeat' ELSE 'renew' END
    WHEN ${settled} THEN 'known'
    WHEN ${sameIn(feed.slots, withoutNullTarget(delivered), withoutNullTarget(observed))} THEN 'rerank'
    ELSE 'correct'`;
  return sql`
    CASE
      WHEN o.key IS NULL THEN ${hasMoved || mayBeClosed ? sql`'merge'` : sql`'add'`}
      WHEN o.shape < 0 OR ${eff} > ${isFull ? load.run.now : sql`s.eff`} THEN 'merge'
      WHEN o.shape <> ${feed.shape} THEN ${hasMoved ? sql`'merge'` : sql`'follow'`}
      ${feed.clock === "load" ? sql`WHEN ${settled} THEN 'known' ELSE 'follow'` : onItsClock}
    END`;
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

export type Join = "index" | "hash";

/** One index lookup costs about as much as hashing a third of a page of observations. */
const LOOKUPS_PER_PAGE = 3;

/** The cheaper way to find the newest observations of this many rows. */
export function joinFor({ stored }: EntityLoad, rows: number): Join {
  return rows > (stored.pages + 1) * LOOKUPS_PER_PAGE ? "hash" : "index";
}

/** The rows, each beside its key's newest observation, in the columns of the work table. */
export function classified(delivery: Delivery, rows: Sql, method: Join, filter = nothing, first = nothing): Sql {
  const { load, feed } = delivery;
  const columns = (fixed: Sql) => withSlots(join([first, sql`s.key, s.eff, s.rank`, fixed]), feed.slots, delivered);
  // Lookups in key order find their index pages in the cache.
  const from = sql`
    FROM (
      ${method === "index" ? sql`SELECT * FROM (${rows}) s ORDER BY key COLLATE "C"` : rows}
    ) s`;
  if (load.stored.isEmpty) {
    const fixed = sql`NULL::timestamp AS newest_eff, 'add'::text AS step, false AS relinks`;
    return join([sql`SELECT ${columns(fixed)}`, from, whereAll(filter)], "\n");
  }
  const isOnlyFeed = load.shapes.every((shape) => shape.feed === feed.id);
  const matches = join([sql`o.key = s.key`, when(!isOnlyFeed, sql`o.feed = ${feed.id}`)], " AND ");
  const newest =
    method === "hash"
      ? sql`${load.tables.newest} o ON ${matches}`
      : sql`LATERAL (SELECT * FROM ${load.tables.newest} o WHERE ${matches} OFFSET 0) o ON true`;
  const relinks =
    feed.setSlots.length === 0
      ? sql`false`
      : sql`coalesce(o.shape <> ${feed.shape}, false) OR NOT (${sameIn(feed.setSlots, delivered, observed)})`;
  const fixed = sql`
    ${newestEff(delivery)} AS newest_eff,
    ${stepOf(delivery)} AS step,
    ${relinks} AS relinks`;
  return sql`
    SELECT
      ${columns(fixed)}
    ${from}
    LEFT JOIN ${newest}
    ${whereAll(filter)}`;
}

/** A FULL table with several dated rows per key, whose older rows would otherwise be merged again every night. */
export function isDatedSnapshot({ load, source, feed }: Delivery): boolean {
  const wasSeenSo = load.stored.state.tables[source.plan.dataKey]?.hasDatedRows ?? false;
  const isDated = feed.strategy === "FULL" && feed.clock !== "load";
  return wasSeenSo && isDated && !load.stored.isEmpty && !hasOneRowPerKey(source);
}

function hasOlderRows(delivery: Delivery): boolean {
  const { strategy, clock } = delivery.feed;
  return isDatedSnapshot(delivery) || (strategy !== "FULL" && clock !== "load");
}

/** `first` is a column to put before the others. */
export function news(delivery: Delivery, rows: Sql, method: Join, first = nothing): Sql {
  const { load, sweep } = delivery;
  const erased = isErased(load.run, load.entity.id, sql`s.key`);
  if (load.stored.isEmpty) return classified(delivery, rows, method, sql`NOT ${erased}`);
  const looksBack = hasOlderRows(delivery);
  // CASE keeps the dearer checks from running on rows that the first one settles.
  const unknown = sql`
    CASE
      ${sweep ? sql`WHEN ${isSwept(delivery, sweep)} THEN false` : nothing}
      WHEN ${isKnown(delivery)} THEN false
      ${when(looksBack && method === "index", sql`WHEN s.eff < o.eff AND ${isEarlierByIndex(delivery)} THEN false`)}
      ELSE NOT ${erased}
    END`;
  const filter = join([unknown, when(looksBack && method === "hash", sql`NOT ${isEarlierByHash(delivery)}`)], "\nAND ");
  return classified(delivery, rows, method, filter, first);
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
