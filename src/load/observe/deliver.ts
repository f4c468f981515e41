// Fills a work table with a feed's news: valid, one row per key and instant, and complete for each key that needs it.
import { type Sql, sql, when } from "../../sql/fragment.ts";
import { withSlots } from "../columns.ts";
import type { EntityLoad, LiveFeed } from "../context.ts";
import type { Source } from "../source/open.ts";
import { feedRows, hasOneRowPerKey } from "../source/rows.ts";
import { byScan, query, queryRow, type Steps } from "../steps.ts";
import { notePath } from "../summary.ts";
import { DELIVERED, DELIVERED_COLUMNS, DELIVERED_IN_PARALLEL } from "../work-tables.ts";
import { classified, type Delivery, news } from "./compare.ts";
import { collapseTies } from "./ties.ts";
import { MAX_KEY_BYTES, refuseBadKeys, refuseUndated } from "./validity.ts";

/** Below this, starting parallel workers costs more than it saves. */
const PARALLEL_ROWS = 20_000;
/** One index lookup costs about as much as hashing a third of a page of observations. */
const LOOKUPS_PER_PAGE = 3;

/** How many of the rows take which step. */
export interface Census {
  readonly repeats: number;
  readonly advances: number;
  readonly additions: number;
  readonly corrections: number;
  readonly merges: number;
  readonly relinks: number;
}

export interface Delivered extends Delivery, Census {
  /** Then no step holds, and all the rows are merged. */
  readonly hasSeveralInstants: boolean;
}

export function* deliver(load: EntityLoad, source: Source, feed: LiveFeed): Steps<Delivered | undefined> {
  const { rowsRead } = source.summary;
  if (rowsRead === 0) return undefined;
  const method = rowsRead > (load.stored.pages + 1) * LOOKUPS_PER_PAGE ? "hash" : "index";
  const inParallel = method === "hash" && rowsRead >= PARALLEL_ROWS;
  const delivery = { load, source, feed, table: inParallel ? DELIVERED_IN_PARALLEL : DELIVERED };
  const { table } = delivery;
  const found = news(delivery, feedRows(load, source, feed), method);
  const fill = inParallel
    ? sql`
        DROP TABLE IF EXISTS ${table};
        CREATE TEMP TABLE ${table} ON COMMIT DROP AS
        ${found}`
    : sql`
        TRUNCATE ${table};
        ${insertInto(delivery, found)}`;
  if (method === "hash" && !load.stored.isEmpty) notePath(load.summary, "hash-compare");
  if ((yield* method === "hash" ? byScan(fill) : query(fill)).rowCount === 0) return undefined;

  const census = yield* survey(delivery);
  if (hasOneRowPerKey(load, source)) {
    notePath(load.summary, "unique-key");
    return { ...delivery, ...census, hasSeveralInstants: false };
  }
  if (census.incomplete > 0) yield* byScan(refetch(delivery));
  const { hasTies, hasSeveralInstants } = yield* queryRow<{ hasTies: boolean; hasSeveralInstants: boolean }>(sql`
    SELECT count(*) > 0 AS "hasTies", coalesce(bool_or(is_spread), false) AS "hasSeveralInstants"
    FROM (SELECT min(eff) < max(eff) AS is_spread FROM ${table} GROUP BY key HAVING count(*) > 1) k`);
  if (hasTies) yield* collapseTies(delivery);
  return { ...delivery, ...(hasTies || census.incomplete > 0 ? yield* survey(delivery) : census), hasSeveralInstants };
}

function insertInto({ table, feed }: Delivery, rows: Sql): Sql {
  return sql`
    INSERT INTO ${table} (${withSlots(DELIVERED_COLUMNS, feed.slots)})
    ${rows}`;
}

/** Whether the key may have other rows that were dropped as known, and that could tie with this one or outdate it. */
function isIncomplete({ feed }: Delivery): Sql {
  return sql`newest_eff IS NOT NULL ${when(feed.clock !== "load", sql`AND eff <= newest_eff`)}`;
}

function* survey(delivery: Delivery): Steps<Census & { incomplete: number }> {
  const { load, source, feed, table } = delivery;
  const count = (condition: Sql) => sql`(count(*) FILTER (WHERE ${condition}))::integer`;
  const census = yield* queryRow<Census & Record<"missing" | "long" | "undated" | "incomplete", number>>(sql`
    SELECT
      ${count(sql`key IS NULL`)} AS missing,
      ${count(sql`octet_length(key) > ${MAX_KEY_BYTES}`)} AS long,
      ${count(sql`eff IS NULL`)} AS undated,
      ${count(isIncomplete(delivery))} AS incomplete,
      ${count(sql`step = 'repeat'`)} AS repeats,
      ${count(ADVANCES)} AS advances,
      ${count(sql`step = 'add'`)} AS additions,
      ${count(sql`step = 'correct'`)} AS corrections,
      ${count(sql`step = 'merge'`)} AS merges,
      ${count(sql`relinks`)} AS relinks
    FROM ${table}`);
  yield* refuseBadKeys(load, source, census, sql`SELECT key FROM ${table}`);
  yield* refuseUndated(load, source, feed, census.undated, table);
  return census;
}

export const ADVANCES = sql`step IN ('add', 'follow', 'correct', 'rerank')`;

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
