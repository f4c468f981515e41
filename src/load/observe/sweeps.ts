// A snapshot whose clock moves for every row repeats nearly every key. One sweep records that instant for them all.
import { type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier, timestamp } from "../../sql/quote.ts";
import { metadataObject } from "../../warehouse/relations.ts";
import { assigned, withSlots } from "../columns.ts";
import type { EntityLoad, LiveFeed } from "../context.ts";
import { caughtUp, type Sweep } from "../observations.ts";
import { isContested } from "../shapes.ts";
import { isDelivered } from "../source/rows.ts";
import { clockTerm } from "../source/terms.ts";
import { byIndex, byNarrowScan, query, type Steps } from "../steps.ts";
import { notePath } from "../summary.ts";
import { refill, VANISHED } from "../work-tables.ts";
import type { Census, Delivered } from "./deliver.ts";
import type { Delivery } from "./delivery.ts";

export type NewSweep = Pick<Sweep, "eff" | "rows">;

export function lastSweep({ sweeps }: EntityLoad, feed: LiveFeed): Sweep | undefined {
  return sweeps.find(({ shape }) => shape === feed.shape);
}

/**
 * An aggregate that gives a `NewSweep` if the rows later than the last sweep share one instant, which has passed. Where
 * feeds share a column, each repeat must be derived, so none can be left unwritten.
 */
export function sharedInstant(load: EntityLoad, feed: LiveFeed, eff: Sql): Sql {
  if (feed.clock === "load" || isContested(load, feed)) return sql`NULL::json`;
  const isLater = sql`FILTER (WHERE ${eff} > ${timestamp(lastSweep(load, feed)?.eff ?? "-infinity")})`;
  return sql`
    CASE WHEN min(${eff}) ${isLater} = max(${eff}) AND max(${eff}) <= ${load.run.now}
      THEN json_build_object('eff', max(${eff})::text, 'rows', count(*) ${isLater}) END`;
}

/** The same over a source's rows. It is worth asking at a first load, and once the feed has been swept. */
export function offeredSweep(load: EntityLoad, feed: LiveFeed): Sql {
  return load.stored.isEmpty || lastSweep(load, feed)
    ? sharedInstant(load, feed, identifier(clockTerm(feed)))
    : sql`NULL::json`;
}

/** The keys that a sweep leaves out must be written instead, so it pays only if it has most of the last one's. */
export function continuedSweep(load: EntityLoad, feed: LiveFeed, offered?: NewSweep | null): NewSweep | undefined {
  return offered && offered.rows * 2 > (lastSweep(load, feed)?.rows ?? 0) ? offered : undefined;
}

/** Sweeps also start with a load whose news are mostly repeats, and enough to touch every page. */
export function startedSweep({ load }: Delivery, { shared, repeats }: Census): NewSweep | undefined {
  return shared && repeats * 2 > shared.rows && repeats >= load.stored.pages ? shared : undefined;
}

/** `follows_sweeps` for a newest row that is written with this time. */
export function followsSweeps({ load, feed, sweep }: Delivery, eff: Sql): Sql {
  const latest = sweep ?? lastSweep(load, feed);
  return latest ? sql`nullif(${eff} = ${timestamp(latest.eff)}, false)` : sql`NULL::boolean`;
}

/** Runs after the feed's news are stored. Every row that follows sweeps from then on was repeated by this one. */
export function* recordSweep(delivered: Delivered, sweep: NewSweep): Steps {
  const { load, feed, advances, repeats, hasSeveralInstants } = delivered;
  const { run, layout } = load;
  if (lastSweep(load, feed)) {
    const absent = yield* findAbsent(delivered, sweep);
    // A repeated load must write nothing.
    const hasWritten = !hasSeveralInstants && advances + repeats > 0;
    if (!hasWritten && !(yield* hasMoreFollowers(delivered, absent))) return;
    notePath(load.summary, "sweep");
    yield* byIndex(leaveOut(delivered));
  }
  yield* query(sql`
    INSERT INTO ${metadataObject(run.schemas, "sweeps")} (entity_key, shape, eff, ver, rows)
    VALUES (${layout.key}, ${feed.shape}, ${timestamp(sweep.eff)}, ${run.now}, ${sweep.rows})`);
  const recorded = { ...sweep, entityKey: layout.key, shape: feed.shape, ver: run.time };
  load.sweeps = [...load.sweeps.filter(({ shape }) => shape !== feed.shape), recorded];
}

function followers({ load, feed }: Delivery): Sql {
  return sql`${load.tables.newest} o WHERE follows_sweeps AND shape = ${feed.shape}`;
}

/** Gives how many of the followers have no row at the sweep's instant. */
function* findAbsent(delivery: Delivery, sweep: NewSweep): Steps<number> {
  const { load, source, feed } = delivery;
  const isSwept = isDelivered(load, source, feed, sql`s.eff = ${timestamp(sweep.eff)}`);
  const absent = sql`SELECT key FROM ${followers(delivery)} AND NOT ${isSwept}`;
  return (yield* byNarrowScan(refill(VANISHED, sql`key varchar`, absent, source.summary.rowsRead))).rowCount;
}

function* hasMoreFollowers(delivery: Delivery, than: number): Steps<boolean> {
  return (yield* query(sql`SELECT FROM ${followers(delivery)} OFFSET ${than} LIMIT 1`)).rowCount > 0;
}

/** Writes the sweeps so far into the absent keys' rows, and into those that a merge left as they were. */
function leaveOut(delivered: Delivered): Sql {
  const { load, table, hasSeveralInstants } = delivered;
  const instants = ["eff", "ver", "repeat_effs", "repeat_vers"];
  return sql`
    UPDATE ${load.tables.newest} o SET ${withSlots(sql`follows_sweeps = NULL`, instants, assigned(caughtUp(load)))}
    WHERE ctid = ANY (ARRAY(
      SELECT location FROM (
        SELECT key::text FROM ${VANISHED}
        UNION
        SELECT key FROM ${table} ${when(!hasSeveralInstants, sql`WHERE step = 'merge'`)}
      ) k CROSS JOIN LATERAL (SELECT ctid AS location FROM ${followers(delivered)} AND key = k.key OFFSET 0) n))`;
}
