import { join, type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { END_SLOT } from "../../warehouse/slots.ts";
import { bare, only } from "../columns.ts";
import { byKeyRow, type Work } from "../requests.ts";
import { nextWaiting } from "../store/ends.ts";
import { type LaterRows, laterRows } from "../store/shared-instant.ts";
import { ADVANCES, CHANGES } from "./actions.ts";
import type { Reading } from "./reading.ts";
import { MAX_KEY_BYTES, refuseBadKeys, refuseUndated } from "./validity.ts";

/** Whether the key may have other rows that were dropped as known, and that could tie with this one or outdate it. */
export function isIncomplete({ feed, sweep }: Reading): Sql {
  return sql`newest_eff IS NOT NULL ${when(feed.policy.clock && !sweep, sql`AND eff <= newest_eff`)}`;
}

const COUNTED = {
  rows: sql`true`,
  repeats: sql`action = 'repeat'`,
  advances: ADVANCES,
  changes: CHANGES,
  additions: sql`action = 'add'`,
  corrections: sql`action = 'correct'`,
  merges: sql`action = 'merge'`,
  gathering: sql`action = 'gather'`,
  relinks: sql`relinks`,
  missing: sql`key IS NULL`,
  long: sql`octet_length(key) > ${MAX_KEY_BYTES}`,
  undated: sql`eff IS NULL`,
};

/** How many of the news are of each kind. `ahead` are those beyond the horizon. */
export interface Counts extends Readonly<Record<keyof typeof COUNTED | "incomplete" | "ahead" | "ends", number>> {
  /** The earliest of their ends that must wait for its time. */
  readonly nextEnd: string | null;
  readonly later: LaterRows;
}

export const NO_NEWS = {
  ...Object.fromEntries([...Object.keys(COUNTED), "incomplete", "ahead", "ends"].map((name) => [name, 0])),
  later: null,
  nextEnd: null,
} as Counts;

/** Refuses rows that cannot be placed. */
export function* countNews(reading: Reading): Work<Counts> {
  const { plan, source, feed, news } = reading;
  const end = only(feed.endSlots, bare)(END_SLOT);
  const conditions = {
    ...COUNTED,
    incomplete: isIncomplete(reading),
    ahead: sql`eff > ${plan.run.horizon}`,
    ends: sql`${end} IS NOT NULL`,
  };
  const waiting = sql`min(${nextWaiting(plan.run, sql`greatest(eff, newest_eff)`, end)})`;
  // An older row counts at its own time, and a snapshot's newest may move up.
  const nextEnd = sql`least(${waiting}, min(${nextWaiting(plan.run, sql`eff`, end)}))::text AS "nextEnd"`;
  const counted = Object.entries(conditions).map(
    ([name, condition]) => sql`(count(*) FILTER (WHERE ${condition}))::integer AS ${identifier(name)}`,
  );
  const counts = yield* byKeyRow<Counts>(sql`
    SELECT
      ${join([...counted, sql`${laterRows(plan, feed, sql`eff`)} AS later`, nextEnd], ",\n")}
    FROM ${news}`);
  yield* refuseBadKeys(source, counts, sql`SELECT key FROM ${news}`);
  yield* refuseUndated(source, feed, counts.undated, news);
  return counts;
}
