import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { literal } from "../../sql/quote.ts";
import { bare, named, nullOf, whereAll, withSlots } from "../columns.ts";
import type { EntityLoad } from "../context.ts";
import { FIRST_EFF, newestObservations, withoutNullTarget } from "../observations.ts";
import type { Track } from "./tracks.ts";

/**
 * The rows of the keys in the CTE `stale`, which `select` finds by `matches` and may narrow by `k.since`. On a first
 * load that is every row, and there is no index yet.
 */
export function ofStaleKeys(
  { stored }: { readonly stored: { readonly isEmpty: boolean } },
  select: (matches: (key: Sql) => Sql) => Sql,
): Sql {
  if (stored.isEmpty) return select(() => nothing);
  return sql`
    SELECT r.* FROM stale k CROSS JOIN LATERAL (
      ${select((key) => sql`${key} = k.key`)}
      OFFSET 0
    ) r`;
}

/** The stale keys' observations from `since` on, a row per instant. */
export function observedEvents(load: EntityLoad, slots: readonly string[]): Sql {
  const [newest, earlier] = [newestObservations(load), load.tables.earlier];
  const isFirst = load.stored.isEmpty;
  const instants = isFirst
    ? sql`${FIRST_EFF} AS eff, ver`
    : sql`unnest(repeat_effs || eff) AS eff, unnest(repeat_vers || ver) AS ver`;
  const rows = ofStaleKeys(load, (matches) => {
    const select = (table: Sql, isLive: Sql) => sql`
      SELECT ${withSlots(join([sql`key`, instants, sql`shape`, when(!isFirst, sql`k.since`)]), slots)} FROM ${table} o
      ${whereAll(matches(sql`key`), when(!isFirst, sql`eff >= k.since`), isLive)}`;
    return join([select(newest, nothing), select(earlier, sql`replaced IS NULL`)], "\nUNION ALL\n");
  });
  return sql`${asEvents(rows, slots)} ${when(!isFirst, sql`WHERE eff >= since`)}`;
}

/**
 * All of the stale keys' observations, for facts that have one table each. There a repeat matters only if another
 * observation lies among its row's instants, and a daily snapshot's would otherwise slow each night a little more.
 */
export function eventsWithoutIdleRepeats(load: EntityLoad, slots: readonly string[]): Sql {
  const columns = withSlots(sql`key, feed, shape, eff, ver, repeat_effs, repeat_vers, ${FIRST_EFF} AS first`, slots);
  const instants = (repeats: Sql, last: Sql) => sql`
    unnest(CASE WHEN is_interrupted THEN ${repeats} || ${last} ELSE ARRAY[coalesce(${repeats}[1], ${last})] END) AS ${last}`;
  const fixed = sql`key, shape, ${instants(sql`repeat_effs`, sql`eff`)}, ${instants(sql`repeat_vers`, sql`ver`)}`;
  const rows = ofStaleKeys(
    load,
    (matches) => sql`
      SELECT ${withSlots(fixed, slots)} FROM (
        SELECT *, lead(first) OVER in_time <= eff OR max(eff) OVER in_time >= first AS is_interrupted FROM (
          SELECT ${columns} FROM ${newestObservations(load)} o WHERE ${matches(sql`key`)}
          UNION ALL
          SELECT ${columns} FROM ${load.tables.earlier} o WHERE ${matches(sql`key`)} AND replaced IS NULL
        ) o
        WINDOW in_time AS (PARTITION BY feed ORDER BY first ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
      ) o`,
  );
  return asEvents(rows, slots);
}

function asEvents(rows: Sql, slots: readonly string[]): Sql {
  return sql`
    SELECT ${withSlots(sql`key::text COLLATE "C" AS key, eff, ver, shape`, slots, named(withoutNullTarget(bare)))} FROM (
      ${rows}
    ) o`;
}

/** Events that only ask for the state at the instants (`key`, `eff`) of some queries. Each is the last of its instant. */
export function askingEvents(instants: readonly Sql[], slots: readonly string[]): Sql {
  if (instants.length === 0) return nothing;
  const fixed = sql`key::text COLLATE "C", eff, 'infinity'::timestamp, NULL::integer`;
  return sql`
    SELECT ${withSlots(fixed, slots, named(nullOf))} FROM (
      SELECT DISTINCT * FROM (
        ${join(instants, "\nUNION ALL\n")}
      ) i
    ) i`;
}

/** A retired track may give way at an instant for which the key has no observation. */
export function retirements({ stored }: EntityLoad, tracks: readonly Track[]): Sql[] {
  const times = new Set(stored.isEmpty ? [] : tracks.flatMap(({ retired }) => retired ?? []));
  return [...times].map((time) => sql`SELECT key, ${literal(time)}::timestamp AS eff FROM stale`);
}
