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
  sameIn,
  whereAll,
  withCtes,
  withSlots,
} from "../columns.ts";
import type { EntityLoad } from "../context.ts";
import { newestObservations, observationColumns, withoutNullTarget, withoutRepeatsIf } from "../observations.ts";
import { closingShape, feedsEverOf, relatedShapes } from "../shapes.ts";
import type { Source } from "../source/open.ts";
import { byIndex, onlyRow, type Steps } from "../steps.ts";
import { notePath } from "../summary.ts";
import { STALE_LINKS, STALE_TIMELINES } from "../work-tables.ts";
import { rankOf } from "./advance.ts";
import type { Delivered } from "./deliver.ts";
import { isPresenceOnly } from "./delivery.ts";
import { isSettled } from "./known.ts";
import { outsideSpans, placeSnapshot } from "./placement.ts";

export interface Offer {
  /** `key`, `feed`, `shape`, `eff`, `rank` and the slots, once for each key, feed and instant. */
  readonly rows: Sql;
  readonly slots: readonly string[];
  /** The feeds whose stored observations matter. */
  readonly feeds: readonly number[];
  /** For a FULL table: the shapes whose observations dated after the load time are withdrawn unless offered again. */
  readonly withdraws?: readonly number[];
  /** Gives the rows at the instants at which they count, from `offered` and `stored`. */
  readonly placed?: Sql;
  /** Whether the stored `o` makes the offered `n`, of the same instant, no news. */
  readonly isSettled: Sql;
}

export function* mergeDelivered(delivery: Delivered): Steps {
  const { load, source, feed, table } = delivery;
  const { dataKey } = source.plan;
  const rows = sql`
    SELECT ${withSlots(sql`key, ${feed.id} AS feed, ${feed.shape} AS shape, eff, ${rankOf(delivery)} AS rank`, feed.slots)}
    FROM ${table} d ${whereAll(when(!delivery.hasSeveralInstants, sql`step = 'merge'`), differsFromLast(delivery))}`;
  const offer = { rows, slots: feed.slots, isSettled: isSettled(delivery, inRow(sql`n`), inRow(sql`o`)) };
  const sifted = (rows: Sql) => (isPresenceOnly(delivery) ? outsideSpans(load, feed, rows) : rows);
  if (feed.strategy !== "FULL") {
    return yield* merge(load, source, { ...offer, feeds: [feed.id], placed: sifted(sql`TABLE offered`) });
  }
  const related = relatedShapes(load, feed, dataKey);
  const placed = sifted(placeSnapshot(load, feed, [...related, closingShape(dataKey)]));
  yield* merge(load, source, { ...offer, feeds: feedsEverOf(load, dataKey), withdraws: related, placed });
}

/** On the load clock, the newest observation is not the last delivered if an earlier mapping dated it after the load. */
function differsFromLast(delivery: Delivered): Sql {
  const { load, feed } = delivery;
  const isSame = sql`
    SELECT o.shape = ${feed.shape} AND ${isSettled(delivery, inRow(sql`d`), inRow(sql`o`))} FROM ${load.tables.earlier} o
    WHERE o.key = d.key AND o.feed = ${feed.id} AND o.replaced IS NULL AND o.eff <= ${load.run.now}
    ORDER BY o.eff DESC, o.ver DESC LIMIT 1`;
  const mayBeAhead = feed.clock === "load" && feed.strategy !== "FULL";
  return when(mayBeAhead, sql`(d.newest_eff > ${load.run.now} AND (${isSame})) IS NOT TRUE`);
}

export function* merge(load: EntityLoad, source: Source, offer: Offer): Steps {
  notePath(load.summary, "merge");
  const answer = yield* byIndex<{ changes: number; corrections: number }>(
    load.stored.isEmpty ? intoEmpty(load, offer) : intoStored(load, offer),
  );
  const { changes, corrections } = onlyRow(answer);
  source.summary.corrections += corrections;
  if (changes === 0) return;
  load.pending.changed = true;
  load.pending.timeline = true;
  load.pending.links ||= load.relationships.length > 0;
}

function intoEmpty({ tables, run }: EntityLoad, { rows, slots }: Offer): Sql {
  const insert = (table: Sql, condition: Sql) => sql`
    INSERT INTO ${table} (${withSlots(sql`eff, ver, feed, shape, key, rank`, slots)})
    SELECT ${withSlots(sql`eff, ${run.now}, feed, shape, key, rank`, slots)} FROM elected WHERE ${condition}`;
  const elected = sql`
    SELECT *, lead(eff) OVER (PARTITION BY key COLLATE "C" ORDER BY eff) IS NULL AS is_newest
    FROM (${rows}) offered`;
  return withCtes(
    [
      cte(sql`elected`, elected, true),
      cte(sql`into_newest`, insert(tables.newest, sql`is_newest`)),
      cte(sql`into_earlier`, insert(tables.earlier, sql`NOT is_newest`)),
    ],
    sql`SELECT 1 AS changes, 0 AS corrections`,
  );
}

function intoStored(load: EntityLoad, offer: Offer): Sql {
  const { tables, run, observedSlots: slots } = load;
  const offered = inRow(sql`n`);
  const fresh = prefixed("new");
  const paired = sql`
    SELECT o.*, ${withSlots(nothing, ["key", "feed", "shape", "eff", "rank", ...offer.slots], named(offered, fresh))},
      n.key IS NOT NULL AND (o.key IS NULL OR NOT (${offer.isSettled})) AS is_news
    FROM ${offer.placed ? sql`placed` : sql`offered`} n
    FULL JOIN stored o ON o.key = n.key AND o.eff = n.eff AND o.shape = n.shape`;
  const outcome = sql`
    SELECT location, in_newest, is_last, is_withdrawn OR is_news AS is_retracted, ${observationColumns(load)}
    FROM paired WHERE location IS NOT NULL
    UNION ALL
    SELECT NULL, NULL, true, false,
      ${withSlots(sql`new_eff, ${run.now}, new_feed, new_shape, new_key, new_rank, NULL, NULL`, slots, only(offer.slots, fresh))}
    FROM paired WHERE is_news`;
  // A stored row stays where it is, unless it loses or gains first place or one of its instants is retracted.
  const moving = sql`
    SELECT * FROM (
      SELECT *,
        row_number() OVER (PARTITION BY key COLLATE "C", feed ORDER BY is_retracted, eff DESC, ver DESC) = 1
          AND NOT is_retracted AS is_newest,
        bool_or(is_retracted) OVER (PARTITION BY key COLLATE "C", in_newest, location) AS is_split
      FROM outcome
    ) o
    WHERE location IS NULL OR is_split OR (is_last AND in_newest <> is_newest)`;
  const remove = (table: Sql, condition: Sql) =>
    sql`DELETE FROM ${table} WHERE ctid = ANY (ARRAY(SELECT location FROM moving WHERE ${condition}))`;
  const values = observationColumns(load, withoutRepeatsIf(sql`is_split`));
  const touched = sql`SELECT key, min(eff) FROM moving WHERE location IS NULL OR is_retracted GROUP BY key`;
  const differs = sql`NOT (${sameIn(offer.slots, withoutNullTarget(bare), withoutNullTarget(fresh))})`;

  return withCtes(
    [
      cte(sql`offered`, offer.rows, true),
      cte(sql`stored`, storedInstants(load, offer), true),
      offer.placed ? cte(sql`placed`, offer.placed) : nothing,
      cte(sql`paired`, paired, true),
      cte(sql`outcome`, outcome),
      cte(sql`moving`, moving, true),
      cte(sql`out_of_newest`, remove(tables.newest, sql`in_newest`)),
      cte(sql`out_of_earlier`, remove(tables.earlier, sql`NOT in_newest`)),
      cte(
        sql`into_newest`,
        sql`
          INSERT INTO ${tables.newest} (${observationColumns(load)})
          SELECT ${values} FROM moving WHERE is_newest`,
      ),
      cte(
        sql`into_earlier`,
        sql`
          INSERT INTO ${tables.earlier} (replaced, ${observationColumns(load)})
          SELECT CASE WHEN is_retracted THEN ${run.now} END, ${values} FROM moving WHERE NOT is_newest`,
      ),
      cte(sql`touched`, sql`INSERT INTO ${STALE_TIMELINES} ${touched} RETURNING key`),
      when(load.relationships.length > 0, cte(sql`relinked`, sql`INSERT INTO ${STALE_LINKS} TABLE touched`)),
    ],
    sql`
      SELECT ${countOf(sql`touched`)} AS changes,
        ${countOf(sql`paired WHERE is_news AND location IS NOT NULL AND ${differs}`)} AS corrections`,
  );
}

/** The offered keys' live observations, a row per instant. */
function storedInstants(load: EntityLoad, { feeds, withdraws }: Offer): Sql {
  const { tables, run } = load;
  const select = (table: Sql, inNewest: Sql, ...conditions: Sql[]) => sql`
    SELECT ctid AS location, ${inNewest} AS in_newest, ${observationColumns(load)} FROM ${table} o
    WHERE ${join([sql`key = k.key`, isIn(sql`feed`, feeds), ...conditions], " AND ")}`;
  const withdrawn = withdraws
    ? sql`${isIn(sql`shape`, withdraws)} AND eff > ${run.now} AND eff <> ALL (coalesce(still_ahead, '{}'))`
    : sql`false`;
  const kept = withSlots(
    sql`location, in_newest, feed, shape, o.key, rank, repeat_effs, repeat_vers`,
    load.observedSlots,
  );
  return sql`
    SELECT *, eff = last_eff AS is_last, ${withdrawn} AS is_withdrawn
    FROM (
      SELECT ${kept}, still_ahead,
        eff AS last_eff, unnest(repeat_effs || eff) AS eff, unnest(repeat_vers || ver) AS ver
      FROM (
        SELECT key, min(eff) AS since, array_agg(eff) FILTER (WHERE eff > ${run.now}) AS still_ahead
        FROM offered GROUP BY key
      ) k CROSS JOIN LATERAL (
        ${select(newestObservations(load), sql`true`)}
        UNION ALL
        ${select(tables.earlier, sql`false`, sql`replaced IS NULL`, when(!withdraws, sql`eff >= k.since`))}
        OFFSET 0
      ) o
    ) o`;
}
