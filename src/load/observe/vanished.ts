// What a FULL table delivered before and no longer has.

import { counted, figure } from "../../diagnostics/words.ts";
import { type Sql, sql } from "../../sql/fragment.ts";
import { isIn } from "../columns.ts";
import type { EntityLoad, LiveFeed } from "../context.ts";
import { readSample, refusalFor } from "../failure.ts";
import { placeOf } from "../feeds.ts";
import { closingShape, feedsEverOf, relatedShapes } from "../shapes.ts";
import type { Source } from "../source/open.ts";
import { hasOneRowPerKey, isDelivered } from "../source/rows.ts";
import { selectFrom } from "../source/terms.ts";
import { tableState } from "../state.ts";
import { byNarrowScan, query, queryRow, type Steps } from "../steps.ts";
import { refill, VANISHED } from "../work-tables.ts";
import { merge } from "./merge.ts";
import { closeFormerPairs } from "./retired-pairs.ts";

/** Closing more than this many keys needs consent when they are over half of the table's. */
const MASS_CLOSE_KEYS = 10;

function openKeys({ tables }: EntityLoad, { plan }: Source): Sql {
  return sql`SELECT key FROM ${tables.newest} o WHERE feed = ${plan.dataKey} AND shape > 0`;
}

export function* countOpenKeys(load: EntityLoad, source: Source): Steps<number> {
  const { count } = yield* queryRow<{ count: string }>(sql`SELECT count(*) FROM (${openKeys(load, source)}) k`);
  return Number(count);
}

/** Runs after the table's rows are stored. `open` counts its keys before and after that. Gives how many are left. */
export function* handleVanished(
  load: EntityLoad,
  source: Source,
  open: { before: number; after: number },
): Steps<number> {
  const { plan, summary } = source;
  const fewestVanished = Math.max(0, open.after - summary.rowsRead);
  if (plan.table.onMissing === "keep") {
    summary.vanished = fewestVanished;
    return open.after;
  }
  const isCountExact = hasOneRowPerKey(source) && !load.run.erasures.has(plan.entity);
  if (open.before === 0 || (isCountExact && fewestVanished === 0)) return open.after;

  const { rowCount: closed } = yield* findVanished(
    source,
    sql`${openKeys(load, source)} AND NOT ${isDelivered(load, source, plan.feeds[0])}`,
  );
  if (closed === 0) return open.after;
  yield* refuseMassClose(load, source, closed, open.before);

  summary.closed = closed;
  tableState(load, plan.dataKey).hasClosed = true;
  const feeds = feedsEverOf(load, plan.dataKey);
  yield* merge(load, source, {
    rows: sql`
      SELECT d.key, o.feed, ${closingShape(plan.dataKey)} AS shape, ${load.run.now} AS eff, NULL::numeric AS rank
      FROM ${VANISHED} d CROSS JOIN LATERAL (
        SELECT feed FROM ${load.tables.newest} WHERE key = d.key AND ${isIn(sql`feed`, feeds)} OFFSET 0
      ) o`,
    slots: [],
    feeds,
    withdraws: load.shapes.filter(({ dataKey }) => dataKey === plan.dataKey).map(({ shape }) => shape),
    isSettled: sql`true`,
  });
  yield* closeFormerPairs(load, plan.dataKey);
  return open.after - closed;
}

function* refuseMassClose({ run }: EntityLoad, { plan }: Source, closing: number, open: number): Steps {
  const isMass = closing === open || (closing > open / 2 && closing > MASS_CLOSE_KEYS);
  if (!isMass || run.options.allowMassClose) return;
  const sample = yield* readSample(sql`SELECT key FROM ${VANISHED}`);
  throw refusalFor(run.options, {
    place: placeOf(plan, "onMissing"),
    message: `${plan.label} has lost ${figure(closing)} of its ${counted(open, "key")}, and the load would close them in ${plan.entity}`,
    help: "Check that the table was delivered whole. If they really are gone, run again with --allow-mass-close.",
    keys: sample,
    query: selectFrom(plan, [sql`count(*)`]),
  });
}

/** Withdraws what a FULL feed holds for later than the load time, for keys whose rows its filter now all rejects. */
export function* withdrawRejected(load: EntityLoad, source: Source, feed: LiveFeed): Steps {
  const { dataKey, feeds } = source.plan;
  const withdraws = relatedShapes(load, feed, dataKey);
  const ahead = sql`
    SELECT DISTINCT key FROM ${load.tables.newest} o WHERE ${isIn(sql`shape`, withdraws)} AND eff > ${load.run.now}`;
  if ((yield* query(sql`SELECT WHERE EXISTS (${ahead})`)).rowCount === 0) return;
  yield* findVanished(
    source,
    sql`${ahead} AND ${isDelivered(load, source, feeds[0])} AND NOT ${isDelivered(load, source, feed)}`,
  );
  yield* merge(load, source, {
    rows: sql`SELECT key, 0 AS feed, 0 AS shape, NULL::timestamp AS eff, NULL::numeric AS rank FROM ${VANISHED}`,
    placed: sql`SELECT * FROM offered WHERE false`,
    slots: [],
    feeds: feedsEverOf(load, dataKey),
    withdraws,
    isSettled: sql`true`,
  });
}

function findVanished({ summary }: Source, keys: Sql) {
  return byNarrowScan(refill(VANISHED, sql`key varchar`, keys, summary.rowsRead));
}
