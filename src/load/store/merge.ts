// Stores any observations at all: late rows, corrections, closings and returns. Every shortcut gives what this would.
import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import {
  bare,
  countOf,
  cte,
  inRow,
  isIn,
  named,
  only,
  prefixed,
  returning,
  sameIn,
  withCtes,
  withSlots,
} from "../columns.ts";
import { onlyGainsEnd } from "../compare/known.ts";
import type { Outcome } from "../outcome.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { byIndex } from "../planner.ts";
import { onlyRow, type Work } from "../requests.ts";
import { STALE_LINKS, STALE_TIMELINES } from "../work-tables.ts";
import {
  EACH_INSTANT,
  newestObservations,
  observationColumns,
  withoutNullTarget,
  withoutRepeatsIf,
} from "./encoding.ts";

export interface Offer {
  /** `key`, `feed`, `shape`, `eff`, `rank` and the slots, once for each key, feed and instant. */
  readonly rows: Sql;
  readonly slots: readonly string[];
  /** The feeds whose stored observations matter. */
  readonly feeds: readonly number[];
  /** For a snapshot: the shapes whose observations beyond the horizon are withdrawn unless they are offered again. */
  readonly withdraws?: readonly number[];
  /** Whether `placed` needs the stored observations from before the first offered one. A snapshot always gets them. */
  readonly looksBack?: boolean;
  /** Gives the rows at the instants at which they count, from the CTEs `offered` and `stored`. */
  readonly placed: Sql;
  /** Whether the stored `o` makes the offered `n`, of the same instant, no news. */
  readonly isSettled: Sql;
}

export function* merge(plan: EntityPlan, offer: Offer): Work<Outcome> {
  const { changes, corrections } = onlyRow(
    yield* byIndex<{ changes: number; corrections: number }>(merging(plan, offer)),
  );
  const hasChanged = changes > 0;
  return { paths: ["merge"], corrections, hasChanged, hasStaleTimelines: hasChanged, hasStaleLinks: hasChanged };
}

function merging(plan: EntityPlan, offer: Offer): Sql {
  const { tables, run, observedSlots: slots } = plan;
  const offered = inRow(sql`n`);
  const fresh = prefixed("new");
  const paired = sql`
    SELECT o.*, ${withSlots(nothing, ["key", "feed", "shape", "eff", "rank", ...offer.slots], named(offered, fresh))},
      n.key IS NOT NULL AND (o.key IS NULL OR NOT (${offer.isSettled})) AS is_news
    FROM placed n FULL JOIN stored o ON o.key = n.key AND o.eff = n.eff AND o.shape = n.shape AND o.feed = n.feed`;
  const outcome = sql`
    SELECT location, in_newest, is_last, is_withdrawn AND new_key IS NULL OR is_news AS is_replaced, ${observationColumns(plan)}
    FROM paired WHERE location IS NOT NULL
    UNION ALL
    SELECT NULL, NULL, true, false,
      ${withSlots(sql`new_eff, ${run.now}, new_feed, new_shape, new_key, new_rank, NULL, NULL`, slots, only(offer.slots, fresh))}
    FROM paired WHERE is_news`;
  // A stored row stays where it is, unless it loses or gains first place or one of its instants is replaced.
  const moving = sql`
    SELECT * FROM (
      SELECT *,
        row_number() OVER (PARTITION BY key COLLATE "C", feed ORDER BY is_replaced, eff DESC, ver DESC) = 1
          AND NOT is_replaced AS is_newest,
        bool_or(is_replaced) OVER (PARTITION BY key COLLATE "C", in_newest, location) AS is_split
      FROM outcome
    ) o
    WHERE location IS NULL OR is_split OR (is_last AND in_newest <> is_newest)`;
  const remove = (table: Sql, condition: Sql) =>
    sql`DELETE FROM ${table} WHERE ctid = ANY (ARRAY(SELECT location FROM moving WHERE ${condition}))`;
  const values = observationColumns(plan, withoutRepeatsIf(sql`is_split`));
  // Counting the rows that leave makes them go first, as the unique index requires.
  const intoNewest = sql`
    INSERT INTO ${tables.newest} (${observationColumns(plan)})
    SELECT ${values} FROM moving WHERE is_newest AND ${countOf(sql`out_of_newest`)} >= 0`;
  const intoEarlier = sql`
    INSERT INTO ${tables.earlier} (replaced, ${observationColumns(plan)})
    SELECT CASE WHEN is_replaced THEN ${run.now} END, ${values} FROM moving WHERE NOT is_newest`;
  const touched = sql`SELECT key, min(eff) FROM moving WHERE location IS NULL OR is_replaced GROUP BY key`;
  const differs = sql`NOT (${sameIn(offer.slots, withoutNullTarget(bare), withoutNullTarget(fresh))})
    AND NOT ${onlyGainsEnd(offer.slots, sql`eff`, fresh, bare)}`;

  return withCtes(
    [
      cte(sql`offered`, offer.rows, true),
      cte(sql`stored`, storedInstants(plan, offer), true),
      cte(sql`placed`, offer.placed),
      cte(sql`paired`, paired, true),
      cte(sql`outcome`, outcome),
      cte(sql`moving`, moving, true),
      cte(sql`out_of_newest`, returning(remove(tables.newest, sql`in_newest`))),
      cte(sql`out_of_earlier`, remove(tables.earlier, sql`NOT in_newest`)),
      cte(sql`into_newest`, intoNewest),
      cte(sql`into_earlier`, intoEarlier),
      cte(sql`touched`, sql`INSERT INTO ${STALE_TIMELINES} ${touched} RETURNING key`),
      when(plan.relationships.length > 0, cte(sql`relinked`, sql`INSERT INTO ${STALE_LINKS} TABLE touched`)),
    ],
    sql`
      SELECT ${countOf(sql`touched`)} AS changes,
        ${countOf(sql`paired WHERE is_news AND location IS NOT NULL AND ${differs}`)} AS corrections`,
  );
}

/** The offered keys' live observations, a row per instant. */
function storedInstants(plan: EntityPlan, { feeds, withdraws, looksBack }: Offer): Sql {
  const { tables, run } = plan;
  const select = (table: Sql, inNewest: Sql, ...conditions: Sql[]) => sql`
    SELECT ctid AS location, ${inNewest} AS in_newest, ${observationColumns(plan)} FROM ${table} o
    WHERE ${join([sql`key = k.key`, isIn(sql`feed`, feeds), ...conditions], " AND ")}`;
  const withdrawn = withdraws
    ? sql`${isIn(sql`shape`, withdraws)} AND eff > ${run.horizon} AND eff <> ALL (coalesce(still_ahead, '{}'))`
    : sql`false`;
  const kept = withSlots(
    sql`location, in_newest, feed, shape, o.key, rank, repeat_effs, repeat_vers`,
    plan.observedSlots,
  );
  return sql`
    SELECT *, eff = last_eff AS is_last, ${withdrawn} AS is_withdrawn
    FROM (
      SELECT ${kept}, still_ahead, eff AS last_eff, ${EACH_INSTANT}
      FROM (
        SELECT key, min(eff) AS since, array_agg(eff) FILTER (WHERE eff > ${run.horizon}) AS still_ahead
        FROM offered GROUP BY key
      ) k CROSS JOIN LATERAL (
        ${select(newestObservations(plan), sql`true`)}
        UNION ALL
        ${select(tables.earlier, sql`false`, sql`replaced IS NULL`, when(!withdraws && !looksBack, sql`eff >= k.since`))}
        OFFSET 0
      ) o
    ) o`;
}
