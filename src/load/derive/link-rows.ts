// The periods of links that are stored as rows with ends.
import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { END_SLOT } from "../../warehouse/slots.ts";
import { bare, isIn, whereAll } from "../columns.ts";
import { livesOf } from "../plan/lives.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { tableStateOf } from "../plan/state.ts";
import { EACH_INSTANT, goneInstants, isClosing, liveObservations } from "../store/encoding.ts";
import type { Scope } from "./scope.ts";

const END = bare(END_SLOT);

/**
 * What bears on a link at an instant, `at`. A row that `starts` it holds `until` its end. Anything later for its target
 * takes over or ends it, and so does anything that `ends_all`. A past's rows yield to those that are `own`.
 */
const INSTANT = sql`key, target, at, starts, until, ends_all, own, ver`;

/** A query for each table and relationship, of `key`, `type_key`, `target`, `eff`, `eff_to` and `data_key`. */
export function periodsOfRows(plan: EntityPlan, scope: Scope): Sql[] {
  return plan.relationships.flatMap(({ typeKey }) =>
    plan.state.tieOrder
      .filter((dataKey) => tableStateOf(plan.state, dataKey).links?.[typeKey]?.hadRows)
      .map((dataKey) => periods(plan, scope, dataKey, typeKey)),
  );
}

function periods(plan: EntityPlan, scope: Scope, dataKey: number, typeKey: number): Sql {
  const { endsUntil } = plan.run;
  const { pastOf, links } = tableStateOf(plan.state, dataKey);
  const stored = (of: number) =>
    scope((matches) => {
      const conditions = [matches(sql`key`), sql`type_key = ${typeKey} AND data_key = ${of} AND replaced IS NULL`];
      return sql`SELECT * FROM ${plan.tables.linkPeriods} ${whereAll(...conditions)}`;
    });
  const instants = sql`
    SELECT key::text, target::text, eff, true, ${END}, ${links?.[typeKey]?.replaces ? sql`true` : sql`false`}, false, ver
    FROM (${stored(dataKey)}) p WHERE ${END} > eff
    UNION ALL
    SELECT key, target, at, false, NULL, target IS NULL, false, ver FROM (${stored(dataKey)}) p,
      unnest(CASE WHEN ${END} <= eff THEN ${goneInstants(sql`eff`, END)} WHEN target IS NULL THEN ARRAY[${END}] END) at
    WHERE at <= ${endsUntil} OR at = eff AND ended IS NOT NULL`;
  const present = pastOf === undefined ? nothing : presentInstants(plan, scope, pastOf, typeKey, stored(pastOf));
  // A snapshot that has had the key is the truth about its links from the load of their past on.
  const isOutlasted = pastOf !== undefined && tableStateOf(plan.state, pastOf).isSnapshot;
  const ends = [
    sql`CASE WHEN until <= ${endsUntil} THEN until END`,
    sql`lead(at) OVER (PARTITION BY key, target ORDER BY at, NOT starts)`,
    sql`
      min(at) FILTER (WHERE ends_all)
        OVER (PARTITION BY key ORDER BY at DESC, own DESC GROUPS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)`,
    when(isOutlasted, sql`CASE WHEN bool_or(own) OVER (PARTITION BY key) THEN greatest(ver, at) END`),
  ];
  return sql`
    SELECT key, ${typeKey}, target, at, eff_to, ${pastOf ?? dataKey} FROM (
      SELECT *, least(${join(ends, ",\n")}) AS eff_to FROM (
        ${join([instants, present], "\nUNION ALL\n")}
      ) i (${INSTANT})
    ) i WHERE starts AND target IS NOT NULL AND (eff_to IS NULL OR eff_to > at)`;
}

/** What the table itself has said, for its past to yield to: its closings, its sets, and its own word on each link. */
function presentInstants(plan: EntityPlan, scope: Scope, dataKey: number, typeKey: number, periods: Sql): Sql {
  const feeds = livesOf(plan, dataKey).flatMap(({ own }) => own.map(({ feed }) => feed));
  const withSets = plan.shapes.filter(({ covers }) => covers.includes(typeKey)).map(({ shape }) => shape);
  const observed = scope((matches) =>
    liveObservations(plan, sql`key, feed, shape, ${END}, ${EACH_INSTANT}`, matches(sql`key`), isIn(sql`feed`, feeds)),
  );
  const [isEnd, hasCome] = [sql`${END} <= at`, sql`at <= ${plan.run.endsUntil}`];
  const endsAll = sql`
    CASE
      WHEN ${isEnd} THEN ${hasCome} AND (next_row > greatest(at, eff)) IS NOT FALSE
      ELSE ${isClosing(sql`shape`)} OR ${isIn(sql`shape`, withSets)}
    END`;
  const counts = sql`(${isEnd}) IS NOT TRUE OR ${hasCome} OR ended IS NOT NULL`;
  return sql`
    SELECT key, NULL, at, false, NULL, ${endsAll}, true, ver FROM (
      SELECT *, lead(eff) OVER (PARTITION BY key, feed ORDER BY eff, ver) AS next_row FROM (${observed}) o
    ) o, unnest(ARRAY[eff, ${END}]) at WHERE isfinite(at)
    UNION ALL
    SELECT key, CASE WHEN ${counts} THEN target END, at, false, NULL, (target IS NULL AND ${isEnd} AND ${hasCome}) IS TRUE, true, ver
    FROM (${periods}) p, unnest(ARRAY[eff, eff_to, ${END}]) at WHERE isfinite(at)`;
}
