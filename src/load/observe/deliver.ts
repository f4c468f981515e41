// Fills a work table with a feed's news: valid, one row per key and instant, and complete for each key that needs it.
import { type Sql, sql, when } from "../../sql/fragment.ts";
import { withSlots } from "../columns.ts";
import type { EntityLoad, LiveFeed } from "../context.ts";
import { caughtUp } from "../observations.ts";
import type { Source } from "../source/open.ts";
import { feedRows, hasOneRowPerKey } from "../source/rows.ts";
import { byNarrowScan, byScan, query, queryRow, type Steps } from "../steps.ts";
import { notePath } from "../summary.ts";
import {
  createdInParallel,
  DELIVERED,
  DELIVERED_COLUMNS,
  DELIVERED_IN_PARALLEL,
  PARALLEL_ROWS,
} from "../work-tables.ts";
import { ADVANCES, CHANGES, classified, news } from "./compare.ts";
import { type Delivery, isDatedSnapshot, isPresenceOnly, type Join, joinFor } from "./delivery.ts";
import { canStoreUnseen, storeSpans, storeUnseen } from "./first-rows.ts";
import { continuedSweep, type NewSweep, sharedInstant, startedSweep } from "./sweeps.ts";
import { collapseTies, isCrowded, withTiesSettled } from "./ties.ts";
import { IS_VALID, MAX_KEY_BYTES, refuseBadKeys, refuseUndated } from "./validity.ts";
import { wholeRows } from "./whole-rows.ts";

/** Above this share of the rows, settling all ties first costs less than fetching the tied keys again. */
const MANY_TIES = 0.05;

/** How many of the rows take which step. */
export interface Census {
  readonly repeats: number;
  readonly advances: number;
  readonly changes: number;
  readonly additions: number;
  readonly corrections: number;
  readonly merges: number;
  readonly relinks: number;
  /** Their instant, if they all have one that could be swept. */
  readonly shared: NewSweep | null;
}

type Survey = Census & Record<"incomplete" | "ahead", number>;

export interface Delivered extends Delivery, Census {
  /** Then no step holds, and all the rows are merged. */
  readonly hasSeveralInstants: boolean;
  readonly hasManyTies?: boolean;
}

export function* deliver(load: EntityLoad, source: Source, feed: LiveFeed): Steps<Delivered | undefined> {
  const { rowsRead } = source.summary;
  if (rowsRead === 0) return undefined;
  const method = joinFor(load, rowsRead);
  const inParallel = method === "hash" && rowsRead >= PARALLEL_ROWS;
  const sweep = continuedSweep(load, feed, source.sweeps[feed.position]);
  const delivery = { load, source, feed, sweep, table: inParallel ? DELIVERED_IN_PARALLEL : DELIVERED };
  if (canStoreUnseen(delivery) && (yield* storeUnseen(delivery))) return stored(delivery, rowsRead);
  if ((yield* fillValid(delivery, method)) === 0) return stored(delivery, 0);
  const surveyed = yield* survey(delivery);
  if (load.stored.isEmpty && isPresenceOnly(delivery) && surveyed.ahead === 0) {
    notePath(load.summary, "spans");
    load.pending.changed = true;
    return stored(delivery, (yield* query(storeSpans(delivery))).rowCount);
  }
  const census = yield* complete(delivery, surveyed);
  return { ...delivery, ...census, sweep: sweep ?? startedSweep(delivery, census) };
}

/** Gives the number of rows. */
function* fillValid(delivery: Delivery, method: Join): Steps<number> {
  const { load, source, feed, table } = delivery;
  const rows = feedRows(load, source, feed);
  if (isCrowded(delivery)) {
    notePath(load.summary, "ties-first");
    const count = yield* fill(delivery, method, news(delivery, withTiesSettled(delivery, rows), method));
    // A refusal counts the source's own rows.
    if ((yield* query(sql`SELECT FROM ${table} WHERE NOT ${IS_VALID} LIMIT 1`)).rowCount === 0) return count;
  }
  const isLarge = table === DELIVERED_IN_PARALLEL && feed.slots.length > 0 && !load.stored.isEmpty;
  const whole = isLarge ? yield* wholeRows(delivery) : undefined;
  return yield* fill(delivery, method, news(delivery, whole?.rows ?? rows, method, whole?.naming));
}

function* fill(delivery: Delivery, method: Join, found: Sql): Steps<number> {
  const { load, feed, table } = delivery;
  const hasValues = feed.slots.length > 0;
  const statement =
    table === DELIVERED_IN_PARALLEL
      ? createdInParallel(table, found)
      : sql`
        TRUNCATE ${table};
        ${insertInto(delivery, found)}`;
  if (method === "hash" && !load.stored.isEmpty) notePath(load.summary, "hash-compare");
  const { rowCount } = yield* method === "index" ? query(statement) : (hasValues ? byScan : byNarrowScan)(statement);
  if (!isDatedSnapshot(delivery)) return rowCount;
  notePath(load.summary, "dated-snapshot");
  return rowCount + (hasValues ? (yield* byScan(keysThatLostTheirNewest(delivery))).rowCount : 0);
}

/** A delivery that leaves nothing to store. */
function stored(delivery: Delivery, additions: number): Delivered {
  const census = { repeats: 0, advances: 0, changes: 0, corrections: 0, merges: 0, relinks: 0, shared: null };
  return { ...delivery, ...census, additions, hasSeveralInstants: false };
}

function* complete(delivery: Delivery, census: Survey): Steps<Omit<Delivered, keyof Delivery>> {
  const { load, source } = delivery;
  if (hasOneRowPerKey(source)) {
    notePath(load.summary, "unique-key");
    return { ...census, hasSeveralInstants: false };
  }
  if (census.incomplete > 0) yield* byScan(refetch(delivery));
  const { hasTies, hasSeveralInstants } = yield* findCrowds(delivery);
  const hasManyTies = hasTies && (yield* collapseTies(delivery)) > source.summary.rowsRead * MANY_TIES;
  return { ...(hasTies || census.incomplete > 0 ? yield* survey(delivery) : census), hasSeveralInstants, hasManyTies };
}

function insertInto({ table, feed }: Delivery, rows: Sql): Sql {
  return sql`
    INSERT INTO ${table} (${withSlots(DELIVERED_COLUMNS, feed.slots)})
    ${rows}`;
}

/** Asks the cheaper question first, since most keys have one row. */
function* findCrowds({ table }: Delivery): Steps<{ hasTies: boolean; hasSeveralInstants: boolean }> {
  const { isSpread } = yield* queryRow<{ isSpread: boolean | null }>(sql`
    SELECT bool_or(is_spread) AS "isSpread"
    FROM (SELECT min(eff) < max(eff) AS is_spread FROM ${table} GROUP BY key HAVING count(*) > 1) k`);
  if (!isSpread) return { hasTies: isSpread !== null, hasSeveralInstants: false };
  const ties = yield* query(sql`SELECT FROM ${table} GROUP BY key, eff HAVING count(*) > 1 LIMIT 1`);
  return { hasTies: ties.rowCount > 0, hasSeveralInstants: true };
}

/** An older row that was dropped as known may now be the truth about its key. This marks those keys as incomplete. */
function keysThatLostTheirNewest({ load, source, feed, table }: Delivery): Sql {
  const newestEff = caughtUp(load)("eff");
  return sql`
    INSERT INTO ${table} (key, eff, newest_eff)
    SELECT s.key, s.eff, ${newestEff} FROM (
      SELECT key, max(eff) AS eff FROM (
        ${feedRows(load, source, feed)}
      ) s GROUP BY key
    ) s JOIN ${load.tables.newest} o ON o.key = s.key AND o.feed = ${feed.id} AND s.eff < ${newestEff}`;
}

/** Whether the key may have other rows that were dropped as known, and that could tie with this one or outdate it. */
function isIncomplete({ feed, sweep }: Delivery): Sql {
  return sql`newest_eff IS NOT NULL ${when(feed.clock !== "load" && !sweep, sql`AND eff <= newest_eff`)}`;
}

function* survey(delivery: Delivery): Steps<Survey> {
  const { load, source, feed, table } = delivery;
  const count = (condition: Sql) => sql`(count(*) FILTER (WHERE ${condition}))::integer`;
  const census = yield* queryRow<Survey & Record<"missing" | "long" | "undated", number>>(sql`
    SELECT
      ${count(sql`key IS NULL`)} AS missing,
      ${count(sql`octet_length(key) > ${MAX_KEY_BYTES}`)} AS long,
      ${count(sql`eff IS NULL`)} AS undated,
      ${count(isIncomplete(delivery))} AS incomplete,
      ${count(sql`eff > ${load.run.now}`)} AS ahead,
      ${count(sql`step = 'repeat'`)} AS repeats,
      ${count(ADVANCES)} AS advances,
      ${count(CHANGES)} AS changes,
      ${count(sql`step = 'add'`)} AS additions,
      ${count(sql`step = 'correct'`)} AS corrections,
      ${count(sql`step = 'merge'`)} AS merges,
      ${count(sql`relinks`)} AS relinks,
      ${sharedInstant(load, feed, sql`eff`)} AS shared
    FROM ${table}`);
  yield* refuseBadKeys(load, source, census, sql`SELECT key FROM ${table}`);
  yield* refuseUndated(load, source, feed, census.undated, table);
  return census;
}

/** Replaces the rows of the incomplete keys by all that the source has for them. */
function refetch(delivery: Delivery): Sql {
  const { load, source, feed, table } = delivery;
  const keys = sql`SELECT key FROM ${table} WHERE ${isIncomplete(delivery)}`;
  const rows = sql`
    SELECT * FROM (
      ${feedRows(load, source, feed)}
    ) f WHERE key IN (${keys})
    OFFSET 0`;
  return sql`
    WITH dmdl_dropped AS (DELETE FROM ${table} WHERE key IN (${keys}))
    ${insertInto(delivery, classified(delivery, rows, "index"))}`;
}
