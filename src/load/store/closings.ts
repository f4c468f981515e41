// What a snapshot delivered before and no longer has.
import { type Sql, sql } from "../../sql/fragment.ts";
import { isIn } from "../columns.ts";
import { combine, type Outcome } from "../outcome.ts";
import type { EntityPlan, Feed, TablePlan } from "../plan/plan.ts";
import { runsInParallel } from "../plan/shortcuts.ts";
import { byNarrowScan } from "../planner.ts";
import { isDelivered } from "../read/rows.ts";
import type { Source } from "../read/source.ts";
import { query, type Work } from "../requests.ts";
import { refill, VANISHED } from "../work-tables.ts";
import { closingShape } from "./encoding.ts";
import { openKeys } from "./keys.ts";
import { merge } from "./merge.ts";
import { placeClosings } from "./placement.ts";
import { closeRetiredPeriods } from "./retired-periods.ts";

function* fillVanished({ run }: EntityPlan, { rowsRead }: Source, keys: Sql): Work<number> {
  return (yield* byNarrowScan(refill(VANISHED, sql`key varchar`, keys, runsInParallel(run, rowsRead)))).rowCount;
}

/** Puts the open keys that the table no longer has in their work table, and gives how many they are. */
export function findVanished(plan: EntityPlan, source: Source): Work<number> {
  const { table } = source;
  return fillVanished(plan, source, sql`${openKeys(plan, table)} AND NOT ${isDelivered(plan, source, table.feeds[0])}`);
}

/** Closes the keys that `findVanished` found, in every feed that has delivered them. */
export function* closeVanished(plan: EntityPlan, { dataKey, feedIds }: TablePlan): Work<Outcome> {
  const merged = yield* merge(plan, {
    rows: sql`
      SELECT d.key, o.feed, ${closingShape(dataKey)} AS shape, ${plan.run.now} AS eff, NULL::numeric AS rank
      FROM ${VANISHED} d CROSS JOIN LATERAL (
        SELECT feed FROM ${plan.tables.newest} WHERE key = d.key AND ${isIn(sql`feed`, feedIds)} OFFSET 0
      ) o`,
    slots: [],
    feeds: feedIds,
    withdraws: plan.shapes.filter((shape) => shape.dataKey === dataKey).map(({ shape }) => shape),
    placed: placeClosings(),
    isSettled: sql`true`,
  });
  return combine(merged, yield* closeRetiredPeriods(plan, dataKey));
}

/** Withdraws what a feed holds beyond the horizon, for the keys whose rows its filter now all rejects. */
export function* withdrawRejected(plan: EntityPlan, source: Source, feed: Feed): Work<Outcome> {
  const { feeds, feedIds } = source.table;
  const ahead = sql`
    SELECT DISTINCT key FROM ${plan.tables.newest} o WHERE ${isIn(sql`shape`, feed.lineage)} AND eff > ${plan.run.horizon}`;
  if ((yield* query(sql`SELECT WHERE EXISTS (${ahead})`)).rowCount === 0) return {};
  const isRejected = sql`${isDelivered(plan, source, feeds[0])} AND NOT ${isDelivered(plan, source, feed)}`;
  yield* fillVanished(plan, source, sql`${ahead} AND ${isRejected}`);
  return yield* merge(plan, {
    rows: sql`SELECT key, ${feed.id} AS feed, ${feed.shape} AS shape, NULL::timestamp AS eff, NULL::numeric AS rank FROM ${VANISHED}`,
    slots: [],
    feeds: feedIds,
    withdraws: feed.lineage,
    placed: sql`SELECT * FROM offered WHERE false`,
    isSettled: sql`true`,
  });
}
