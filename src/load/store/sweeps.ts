// A snapshot whose clock moves for every row repeats nearly every key. One sweep records that instant for them all.
import { type Sql, sql, when } from "../../sql/fragment.ts";
import { timestamp } from "../../sql/quote.ts";
import { metadataObject } from "../../warehouse/relations.ts";
import { assigned, withSlots } from "../columns.ts";
import type { News } from "../compare/news.ts";
import type { Reading } from "../compare/reading.ts";
import type { Sweep } from "../plan/plan.ts";
import { runsInParallel } from "../plan/shortcuts.ts";
import { byIndex, byNarrowScan } from "../planner.ts";
import { isDelivered } from "../read/rows.ts";
import { byKey, query, type Work } from "../requests.ts";
import { emptied, refill, VANISHED } from "../work-tables.ts";
import { caughtUp, followsSweepsOf, INSTANT_COLUMNS } from "./encoding.ts";
import { lastSweep } from "./shared-instant.ts";

/** `follows_sweeps` for a newest row that is written with this time. */
export function joinsSweeps({ plan, feed, sweep }: Reading, eff: Sql): Sql {
  const latest = sweep ?? lastSweep(plan, feed);
  return latest ? sql`nullif(${eff} = ${timestamp(latest.eff)}, false)` : sql`NULL::boolean`;
}

/**
 * Runs after the feed's news are stored. Every row that follows sweeps from then on was repeated by this one. `openKeys`
 * are all that the feed now holds open, if that is known without counting.
 */
export function* recordSweep(news: News, openKeys?: number): Work<Sweep | undefined> {
  const { plan, source, feed, sweep, counts, hasSeveralInstants } = news;
  const { run, layout } = plan;
  if (!sweep) return undefined;
  if (lastSweep(plan, feed)) {
    const isSwept = isDelivered(plan, source, feed, sql`s.eff = ${timestamp(sweep.eff)}`);
    const keys = sql`SELECT key FROM ${followers(news)} AND NOT ${isSwept}`;
    const hasEveryKey = news.shortcuts.sweepsEachKey && sweep.rows === openKeys;
    const absent = yield* hasEveryKey
      ? byKey(emptied(VANISHED, sql`key varchar`))
      : byNarrowScan(refill(VANISHED, sql`key varchar`, keys, runsInParallel(run, source.rowsRead)));
    // A sweep that stands for no row is not recorded, because a repeated load must write nothing.
    const hasWritten = !hasSeveralInstants && counts.advances + counts.repeats > 0;
    const others = sql`SELECT FROM ${followers(news)} OFFSET ${absent.rowCount} LIMIT 1`;
    if (!hasWritten && (yield* query(others)).rowCount === 0) return undefined;
    yield* byIndex(leaveOut(news));
  }
  yield* query(sql`
    INSERT INTO ${metadataObject(run.schemas, "sweeps")} (entity_key, shape, eff, ver, rows)
    VALUES (${layout.key}, ${feed.shape}, ${timestamp(sweep.eff)}, ${run.now}, ${sweep.rows})`);
  return { ...sweep, shape: feed.shape, ver: run.time };
}

function followers({ plan, feed }: Reading): Sql {
  return sql`${plan.tables.newest} o WHERE ${followsSweepsOf(feed.shape)}`;
}

/** Writes the sweeps so far into the absent keys' rows, and into those that a merge left as they were. */
function leaveOut(news: News): Sql {
  const { plan, hasSeveralInstants } = news;
  return sql`
    UPDATE ${plan.tables.newest} o SET ${withSlots(sql`follows_sweeps = NULL`, INSTANT_COLUMNS, assigned(caughtUp(plan)))}
    WHERE ctid = ANY (ARRAY(
      SELECT location FROM (
        SELECT key::text FROM ${VANISHED}
        UNION
        SELECT key FROM ${news.news} ${when(!hasSeveralInstants, sql`WHERE action = 'merge'`)}
      ) k CROSS JOIN LATERAL (SELECT ctid AS location FROM ${followers(news)} AND key = k.key OFFSET 0) n))`;
}
