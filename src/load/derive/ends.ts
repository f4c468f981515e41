// Turns the ends that rows state into events of their own, and ranks a table's past below its own rows.
import { groupBy } from "../../diagnostics/collections.ts";
import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { END_SLOT } from "../../warehouse/slots.ts";
import { bare, cte, isIn, nullOf, withSlots } from "../columns.ts";
import { allLives, isPast, type Life, numbersOf } from "../plan/lives.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { tableStateOf } from "../plan/state.ts";
import { answerableFrom, spokenUntil } from "../store/confirm.ts";
import { goneInstants, statedEnd } from "../store/encoding.ts";

const END = bare(END_SLOT);

/** Far more than load times differ by, so that it decides the order of an instant's events. Hours add faster than years. */
const AGE = sql`interval '9000000 hours'`;

/** Defines the CTE `events`. `observed` gives the observations' events with the slots that it is asked for. */
export function eventsOf(
  plan: EntityPlan,
  observed: (slots: readonly string[]) => Sql,
  slots: readonly string[],
  others: readonly Sql[] = [],
): Sql[] {
  const events = (...parts: readonly Sql[]) => cte(sql`events`, join([...parts, ...others], "\nUNION ALL\n"));
  if (!plan.layout.keepsEnds) return [events(observed(slots))];
  const lives = allLives(plan);
  const past = numbersOf(plan.shapes.filter((shape) => isPast(plan, shape)));
  const ver =
    past.length > 0
      ? sql`CASE WHEN kind = 'row' AND ${isIn(sql`origin`, past)} THEN ver - 2 * ${AGE} ELSE ver END`
      : sql`ver`;
  const moved = lives.filter((life) => life.past.length > 0 && tableStateOf(plan.state, life.dataKey).isSnapshot);
  const wanted = [...slots, END_SLOT];
  const rows = join(
    [
      sql`SELECT ${withSlots(sql`key, eff, ${ver} AS ver, kind, origin`, wanted)} FROM observed`,
      when(moved.length > 0, sql`SELECT ${withSlots(sql`key, eff, ver, kind, origin`, wanted)} FROM outlasting`),
    ],
    "\nUNION ALL\n",
  );
  return [
    cte(sql`observed`, withoutCorrectedAhead(plan, lives, observed(wanted), wanted), true),
    when(moved.length > 0, cte(sql`outlasting`, outlasting(plan, moved, wanted), true)),
    events(
      sql`SELECT ${withSlots(sql`key, eff, ver, kind, origin`, slots)} FROM (${rows}) o WHERE (${END} <= eff) IS NOT TRUE`,
      ends(plan, lives, rows, slots),
      when(moved.length > 0, endsAhead(plan, slots)),
    ),
  ];
}

/**
 * A row that was loaded under an earlier mapping stays beside the one that corrects it, which outranks it as an event. A
 * gone row is no event until its time has come, so until then the rows that it corrects are left out.
 */
function withoutCorrectedAhead({ run }: EntityPlan, lives: readonly Life[], rows: Sql, slots: readonly string[]): Sql {
  const shapes = lives.flatMap(({ own, past }) => [...own, ...past]);
  const remapped = [...groupBy(shapes, ({ feed }) => feed)].filter(([, ofFeed]) => ofFeed.length > 1);
  if (remapped.length === 0) return rows;
  const feeds = remapped.map(([feed, ofFeed]) => sql`WHEN ${isIn(sql`origin`, numbersOf(ofFeed))} THEN ${feed}`);
  const columns = withSlots(sql`key, eff, ver, kind, origin`, slots);
  return sql`
    WITH stored AS MATERIALIZED (
      ${rows}
    )
    SELECT ${columns} FROM stored WHERE eff <= ${run.endsUntil}
    UNION ALL
    SELECT ${columns} FROM (
      SELECT *, max(ver) FILTER (WHERE feed IS NOT NULL AND ${END} <= eff) OVER (PARTITION BY key, feed, eff) AS gone_since
      FROM (SELECT *, CASE WHEN kind <> 'row' THEN NULL ${join(feeds, "\n")} END AS feed FROM stored WHERE eff > ${run.endsUntil}) r
    ) r WHERE (ver < gone_since) IS NOT TRUE`;
}

function lifeOf(lives: readonly Life[]): Sql {
  const cases = lives.map(({ own, past }, index) => sql`WHEN ${isIn(sql`origin`, numbersOf(own, past))} THEN ${index}`);
  return sql`CASE WHEN kind <> 'row' THEN NULL ${join(cases, "\n")} END`;
}

/**
 * An end that counts outranks any row of its own table at its instant, whichever was loaded first. One of the table's past
 * does not count at an instant at which the table has a row.
 */
function ends({ run }: EntityPlan, lives: readonly Life[], rows: Sql, slots: readonly string[]): Sql {
  const instants = sql`
    CASE
      WHEN ${END} IS NULL OR next_start = eff THEN NULL
      WHEN ${END} <= eff THEN ${goneInstants(sql`eff`, END)}
      WHEN next_start IS NULL OR next_start > ${END} THEN ARRAY[${END}]
    END`;
  const followed = (more: Sql) => sql`
    SELECT ${join([sql`*, lead(eff) OVER (PARTITION BY key, life ORDER BY eff, ver) AS next_start`, more])}
    FROM (SELECT *, ${lifeOf(lives)} AS life FROM (${rows}) r) r WHERE life IS NOT NULL`;
  const past = lives.flatMap((life) => numbersOf(life.past));
  const isOfPast = isIn(sql`origin`, past);
  // `next_start` settles all but a gone row's earlier instant, so only keys with such a row bring their own rows along.
  const reachesBack = sql`bool_or(${isOfPast} AND ${END} < eff AND isfinite(${END})) OVER (PARTITION BY key, life) AS reaches_back`;
  // Most rows of a type 2 dimension join up with the next.
  const mayEnd = sql`${END} IS NOT NULL AND (${END} > eff AND next_start <= ${END}) IS NOT TRUE`;
  const counting =
    past.length === 0
      ? sql`SELECT key, ver, origin, unnest(${instants}) AS at FROM (${followed(nothing)}) r WHERE ${mayEnd}`
      : sql`
        SELECT * FROM (
          SELECT *, bool_or(is_row) OVER (PARTITION BY key, life, at) AS has_own_row FROM (
            SELECT key, life, ver, origin, unnest(own || instants) AS at, unnest(array_fill(true, ARRAY[cardinality(own)])) AS is_row
            FROM (
              SELECT *, ${instants} AS instants, CASE WHEN reaches_back AND NOT ${isOfPast} THEN ARRAY[eff] ELSE '{}' END AS own
              FROM (${followed(reachesBack)}) r WHERE ${mayEnd} OR reaches_back
            ) r
          ) r
        ) r WHERE is_row IS NULL AND (has_own_row AND ${isOfPast}) IS NOT TRUE`;
  return sql`
    SELECT ${withSlots(sql`key, at, ver + ${AGE}, 'end', origin`, slots, nullOf)} FROM (
      ${counting}
    ) r WHERE at <= ${run.endsUntil}`;
}

/**
 * A snapshot is the truth about now, even if its past is dated later. So its last row from before the past's last
 * instant counts there again, if it was loaded after the past's last word and was then the key's newest.
 */
function outlasting({ run }: EntityPlan, lives: readonly Life[], slots: readonly string[]): Sql {
  const isOfPast = isIn(
    sql`origin`,
    lives.flatMap(({ past }) => numbersOf(past)),
  );
  const living = sql`(SELECT *, ${lifeOf(lives)} AS life FROM observed) r WHERE life IS NOT NULL`;
  // The full join keeps the planner from a nested loop.
  return sql`
    SELECT ${withSlots(sql`key, past_until AS eff, ver, kind, origin, ${statedEnd(sql`eff`, END)} AS ended`, slots)} FROM (
      SELECT *, lead(eff) OVER own AS next_eff, lead(ver) OVER own AS next_ver FROM ${living} AND NOT ${isOfPast}
      WINDOW own AS (PARTITION BY key, life ORDER BY eff, ver)
    ) r FULL JOIN (
      SELECT key, life, max(${spokenUntil(run)}) AS past_until, max(${answerableFrom(run)}) AS answerable
      FROM ${living} AND ${isOfPast} GROUP BY key, life
    ) p USING (key, life)
    WHERE CASE WHEN eff < past_until AND ver >= answerable THEN next_eff IS NULL OR next_eff > past_until AND next_ver > ver END`;
}

/** An end that has come does not wait again where its row outlasts a past that is dated ahead. */
function endsAhead({ run }: EntityPlan, slots: readonly string[]): Sql {
  return sql`
    SELECT ${withSlots(sql`key, eff, ver + ${AGE}, 'end', origin`, slots, nullOf)}
    FROM outlasting WHERE eff > ${run.endsUntil} AND ended <= ${run.endsUntil}`;
}
