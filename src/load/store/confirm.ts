// A snapshot's row outlasts its table's past only if it was loaded after the past's last word. A row that has not changed
// since is not news, so when the past contradicts it and the table still has it, it is stored once more.
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { END_SLOT } from "../../warehouse/slots.ts";
import { bare, inRow, isIn, sameIn, withSlots } from "../columns.ts";
import type { Outcome } from "../outcome.ts";
import { numbersOf } from "../plan/lives.ts";
import type { EntityPlan, Feed, Run } from "../plan/plan.ts";
import type { Shape } from "../plan/shapes.ts";
import { byNarrowScan, byScan } from "../planner.ts";
import { isInTable } from "../read/rows.ts";
import type { Source } from "../read/source.ts";
import type { Work } from "../requests.ts";
import { refill } from "../work-tables.ts";
import { liveObservations, newestObservations } from "./encoding.ts";
import { countEndedAmong } from "./ends.ts";
import { merge } from "./merge.ts";

const END = bare(END_SLOT);
const CONTRADICTED = sql`pg_temp.dmdl_contradicted`;
const CONFIRMED = sql`pg_temp.dmdl_confirmed`;

/** The last instant of which a past's row has spoken by now. */
export function spokenUntil({ endsUntil }: Run, eff = sql`eff`): Sql {
  return sql`greatest(${eff}, CASE WHEN ${END} <= ${endsUntil} THEN ${END} END)`;
}

/** From when on a load can answer a past's row. One that is dated ahead is answered by the load that brought it. */
export function answerableFrom(run: Run): Sql {
  return spokenUntil(run, sql`least(eff, ver)`);
}

/** Whether the past's row `p` says anything else than the table's row `o`. */
function differs({ layout, relationships }: EntityPlan, feed: Feed, past: readonly Shape[]): Sql {
  const subjects = [...layout.columns, ...relationships.map(({ typeKey, slot }) => ({ key: typeKey, slot }))];
  const cases = past.map(({ shape, covers }) => {
    const slots = subjects
      .filter(({ key }) => covers.includes(key) && feed.covers.includes(key))
      .map(({ slot }) => slot);
    return sql`WHEN ${shape} THEN NOT (${sameIn(slots, inRow(sql`p`), inRow(sql`o`))})`;
  });
  return sql`(p.${END} IS NOT NULL OR o.${END} IS NOT NULL OR CASE p.shape ${join(cases, "\n")} END)`;
}

/** Lists the keys whose newest row the past has contradicted since it was loaded, and gives how many they are. */
export function* findContradicted(plan: EntityPlan, feed: Feed, past: readonly Shape[]): Work<number> {
  const { run, tables } = plan;
  const isRecent = sql`${spokenUntil(run)} > (SELECT min(ver) FROM ${tables.newest} WHERE shape = ${feed.shape})`;
  const fixed = sql`key, shape, ${spokenUntil(run)} AS until, ${answerableFrom(run)} AS since`;
  // A row that is dated far ahead may yet be withdrawn, and uncover one that is contradicted.
  const keys = sql`
    SELECT o.key, o.eff > ${run.horizon} AS is_ahead FROM ${newestObservations(plan)} o JOIN (
      ${liveObservations(plan, withSlots(fixed, plan.observedSlots), isIn(sql`shape`, numbersOf(past)), isRecent)}
    ) p ON p.key = o.key AND o.shape = ${feed.shape}
    GROUP BY o.key, o.eff, o.ver
    HAVING o.eff > ${run.horizon}
      OR max(since) > o.ver AND bool_or(until > greatest(o.eff, o.ver) AND ${differs(plan, feed, past)})`;
  return (yield* byScan(refill(CONTRADICTED, sql`key varchar, is_ahead boolean`, keys))).rowCount;
}

/** Stores the rows of those keys again that the table still has, and gives how many they are. */
export function* confirmContradicted(plan: EntityPlan, source: Source): Work<{ count: number; outcome: Outcome }> {
  const [feed] = source.table.feeds;
  const kept = sql`SELECT key FROM ${CONTRADICTED} o WHERE NOT is_ahead AND ${isInTable(plan, source)}`;
  const { rowCount: count } = yield* byNarrowScan(refill(CONFIRMED, sql`key varchar`, kept));
  if (count === 0) return { count, outcome: {} };
  const outcome = yield* merge(plan, {
    rows: sql`
      SELECT o.* FROM ${CONFIRMED} d CROSS JOIN LATERAL (
        SELECT ${withSlots(sql`key, feed, shape, eff, rank`, feed.slots)} FROM ${newestObservations(plan)} o
        WHERE key = d.key AND feed = ${feed.id} OFFSET 0
      ) o`,
    slots: feed.slots,
    feeds: [feed.id],
    placed: sql`TABLE offered`,
    isSettled: sql`false`,
  });
  const { endedBefore: closed } = yield* countEndedAmong(plan, feed, CONFIRMED);
  return { count, outcome: { ...outcome, closed } };
}
