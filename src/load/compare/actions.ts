// Puts a source's rows beside their keys' newest observations, and says what each does to its key.
import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { sameIn, whereAll, withSlots } from "../columns.ts";
import { allows, isFirstLoad, thresholds } from "../plan/shortcuts.ts";
import { tableStateOf } from "../plan/state.ts";
import { hasRoomForRepeat, isClosing, withoutNullTarget } from "../store/encoding.ts";
import { hasLargeSet, isSettled, onlyGainsEnd } from "./known.ts";
import { delivered, hasSameRank, newestEff, observed, type Reading } from "./reading.ts";

/** The actions that give a key another newest observation, and those of them that may change its values. */
export const ADVANCES = sql`action IN ('add', 'follow', 'correct', 'end', 'renew', 'rerank')`;
export const CHANGES = sql`action IN ('add', 'follow', 'correct', 'end')`;

/**
 * A row's action, which holds if it is its key's only news:
 * - `known`, or `add` for the key's first;
 * - when it is later, `follow`, or with the same values `repeat` (in the newest row's arrays) or `renew` (as a row);
 * - at the same instant, `correct`, or with the same values `rerank`, or `end` when it has only gained one;
 * - `merge` when the key's history must be consulted;
 * - `gather` when it is one row of a large set, which must be put together before it can be compared.
 */
function actionOf(reading: Reading, areSetsWhole: boolean): Sql {
  const { plan, feed, source } = reading;
  const { run } = plan;
  const { dataKey } = source.table;
  const { clock, withdrawsRowsAhead } = feed.policy;
  const advance = (action: Sql, isSimple = true) => (isSimple && allows(run, "advance") ? action : sql`'merge'`);
  const eff = newestEff(reading);
  // Only a table's first feed is sure to hold the closings of all its keys.
  const mayBeClosed = feed.id !== dataKey && tableStateOf(plan.state, dataKey).hasClosed;
  const settled = isSettled(reading, delivered, observed);
  const canRepeat = join([hasRoomForRepeat(thresholds(run).instantsPerRow), hasSameRank(reading)], " AND ");
  const onItsClock = sql`
    WHEN s.eff > ${eff} THEN CASE
      WHEN NOT (${sameIn(feed.slots, delivered, observed)}) THEN ${advance(sql`'follow'`)}
      ${when(allows(run, "repeat"), sql`WHEN ${canRepeat} THEN 'repeat'`)}
      ELSE ${advance(sql`'renew'`)}
    END
    WHEN ${settled} THEN 'known'
    WHEN ${sameIn(feed.slots, withoutNullTarget(delivered), withoutNullTarget(observed))} THEN ${advance(sql`'rerank'`)}
    ${when(feed.endSlots.length > 0, sql`WHEN ${onlyGainsEnd(feed.slots, eff, delivered, observed)} THEN ${advance(sql`'end'`)}`)}
    ELSE ${advance(sql`'correct'`)}`;
  const onLoadClock = sql`
    WHEN ${settled} THEN 'known'
    WHEN ${eff} >= s.eff THEN 'merge'
    ELSE ${advance(sql`'follow'`)}`;
  const isOvertaken = sql`${eff} > ${withdrawsRowsAhead ? run.horizon : sql`s.eff`}`;
  return sql`
    CASE
      WHEN o.key IS NULL THEN ${advance(sql`'add'`, !feed.hasMoved && !mayBeClosed)}
      ${when(!areSetsWhole, sql`WHEN ${hasLargeSet(reading, observed)} THEN 'gather'`)}
      WHEN ${isClosing(sql`o.shape`)} OR (${join([isOvertaken, when(!clock, sql`o.shape <> ${feed.shape}`)], " AND ")}) THEN 'merge'
      WHEN o.shape <> ${feed.shape} THEN ${advance(sql`'follow'`, !feed.hasMoved)}
      ${clock ? onItsClock : onLoadClock}
    END`;
}

/** Whether the row may change its key's links. A feed's first row of a key takes them over from any retired one. */
function relinksOf(reading: Reading, areSetsWhole: boolean): Sql {
  const { setSlots, endSlots, shape, contestedUntil } = reading.feed;
  if (setSlots.length === 0) return sql`false`;
  const isNewShape = contestedUntil ? sql`o.shape IS DISTINCT FROM ${shape}` : sql`o.shape <> ${shape}`;
  return sql`
    CASE WHEN ${join([isNewShape, when(!areSetsWhole, hasLargeSet(reading, observed))], " OR ")} THEN true
      ELSE NOT (${sameIn([...setSlots, ...endSlots], delivered, observed)}) END`;
}

export interface Comparison {
  /** Whether each row has all the targets of its key and instant. */
  readonly areSetsWhole: boolean;
  /** Whether the rows are many. Few are looked up by index, if there is one yet. */
  readonly hashes?: boolean;
  readonly filter?: Sql;
  /** A column to put before the others. */
  readonly first?: Sql;
}

/** The rows in the columns of the news. Only a lookup gives `newest_row`, as a hash join is quicker without it. */
export function withActions(reading: Reading, rows: Sql, comparison: Comparison): Sql {
  const { plan, feed } = reading;
  const { areSetsWhole, filter = nothing, first = nothing } = comparison;
  const hashes = comparison.hashes || isFirstLoad(plan);
  const isOnlyFeed = plan.shapes.every((shape) => shape.feed === feed.id);
  const matches = join([sql`o.key = s.key`, when(!isOnlyFeed, sql`o.feed = ${feed.id}`)], " AND ");
  // Lookups in key order find their index pages in the cache.
  const [from, newest] = hashes
    ? [rows, sql`${plan.tables.newest} o ON ${matches}`]
    : [
        sql`SELECT * FROM (${rows}) s ORDER BY key COLLATE "C"`,
        sql`LATERAL (SELECT ctid, * FROM ${plan.tables.newest} o WHERE ${matches} OFFSET 0) o ON true`,
      ];
  const fixed = sql`
    s.key, s.eff, s.rank, ${newestEff(reading)} AS newest_eff, ${hashes ? sql`NULL::tid` : sql`o.ctid`} AS newest_row,
    ${actionOf(reading, areSetsWhole)} AS action,
    ${relinksOf(reading, areSetsWhole)} AS relinks`;
  return sql`
    SELECT
      ${withSlots(join([first, fixed]), feed.slots, delivered)}
    FROM (
      ${from}
    ) s
    LEFT JOIN ${newest}
    ${whereAll(filter)}`;
}
