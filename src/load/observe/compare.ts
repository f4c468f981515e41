// The one pass over a source table: it keeps the rows that are news, and says what each does to its key.
import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { sameIn, whereAll, withSlots } from "../columns.ts";
import { withoutNullTarget } from "../observations.ts";
import { overlapping } from "../shapes.ts";
import { tableState } from "../state.ts";
import { type Delivery, delivered, hasSameRank, type Join, newestEff, observed } from "./delivery.ts";
import { isNews, isSettled } from "./known.ts";

/** The steps that give a key another newest observation, and those of them that may change its values. */
export const ADVANCES = sql`step IN ('add', 'follow', 'correct', 'renew', 'rerank')`;
export const CHANGES = sql`step IN ('add', 'follow', 'correct')`;

/** Few enough that rewriting the row each night stays cheap. */
const INSTANTS_PER_ROW = 32;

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

/** `first` is a column to put before the others. */
export function news(delivery: Delivery, rows: Sql, method: Join, first = nothing): Sql {
  return classified(delivery, rows, method, isNews(delivery, method), first);
}
