// Stores link rows by the rules that observations follow, with each link in the place of a key.
import { flag, join, type Sql, sql, when } from "../../sql/fragment.ts";
import { END_SLOT } from "../../warehouse/slots.ts";
import { bare, countOf } from "../columns.ts";
import type { Outcome } from "../outcome.ts";
import type { EntityPlan } from "../plan/plan.ts";
import type { Policy } from "../plan/policy.ts";
import { hashes } from "../plan/shortcuts.ts";
import type { PeriodSource } from "../plan/state.ts";
import { byIndex, byNarrowScan } from "../planner.ts";
import { byKey, onlyRow, type Work } from "../requests.ts";
import { refill, STALE_LINKS, VANISHED } from "../work-tables.ts";
import { AT_ITS_CLOCK } from "./encoding.ts";
import { nextWaiting } from "./ends.ts";

/** The rows of the keys that have news, one for each target and instant. */
export const OFFERED = sql`pg_temp.dmdl_offered_links`;
export const OFFERED_COLUMNS = sql`key text, target text, eff timestamp, until timestamp, rank numeric, tied bigint`;
const END = bare(END_SLOT);

export function oursOf({ dataKey, typeKey }: PeriodSource): Sql {
  return sql`type_key = ${typeKey} AND data_key = ${dataKey} AND replaced IS NULL`;
}

/** A NULL target is a link too. PostgreSQL cannot hash IS NOT DISTINCT FROM. */
export function isSameLink(one: Sql, other: Sql): Sql {
  return sql`
    ${one}.key = ${other}.key AND coalesce(${one}.target, '') = coalesce(${other}.target, '')
    AND (${one}.target IS NULL) = (${other}.target IS NULL)`;
}

/** `isPartial` says that a watermark hides some of the table's rows. */
type Rules = Pick<Policy, "isSnapshot" | "closesVanished" | "keepsRank" | "clock"> & { readonly isPartial?: boolean };

/** Ends the links of some keys, as a snapshot would that has lost them. */
export function* endLinkRows(plan: EntityPlan, owner: PeriodSource, keys: Sql): Work<Outcome> {
  yield* byKey(refill(OFFERED, OFFERED_COLUMNS, sql`SELECT NULL, NULL, NULL, NULL, NULL, NULL WHERE false`));
  return yield* mergeLinkRows(plan, owner, { isSnapshot: true, closesVanished: true, keepsRank: false }, 0, keys);
}

/** Stores what the offered rows say of the keys. */
export function* mergeLinkRows(
  plan: EntityPlan,
  owner: PeriodSource,
  { isSnapshot, closesVanished, keepsRank, clock, isPartial }: Rules,
  keyCount: number,
  keys = sql`TABLE ${VANISHED}`,
): Work<Outcome> {
  const { run, tables } = plan;
  const isHashed = hashes(plan, keyCount);
  const select = sql`SELECT ctid AS location, * FROM ${tables.linkPeriods} WHERE ${oursOf(owner)} AND ${END} IS NOT NULL`;
  const stored = isHashed
    ? sql`${select} AND key IN (${keys})`
    : sql`SELECT p.* FROM (SELECT DISTINCT key FROM (${keys}) k) k CROSS JOIN LATERAL (${select} AND key = k.key OFFSET 0) p`;
  const isKept = sql`NOT is_offered AND NOT is_withdrawn`;
  const latest = (condition: Sql, window = sql`of_link`) => sql`max(eff) FILTER (WHERE ${condition}) OVER ${window}`;
  const hasOffer = (place: Sql) => sql`bool_or(is_offered) OVER (PARTITION BY key, ${place})`;
  const rows = sql`
    SELECT *, ${latest(sql`is_offered`)} AS last_offered, ${latest(isKept)} AS last_stored,
      ${latest(sql`${isKept} AND is_lost`)} AS last_lost,
      ${latest(sql`is_lost`, sql`so_far`)} = ${latest(isKept, sql`so_far`)} AS was_lost
    FROM (
      SELECT *, ${flag(isSnapshot)} AND NOT is_offered AND eff > ${run.horizon} AND is_heard AND CASE
          WHEN is_lost THEN ${hasOffer(sql`target`)} OR NOT ${hasOffer(sql`eff`)} ELSE NOT ${hasOffer(sql`target, eff`)}
        END AS is_withdrawn
      FROM (
        SELECT *, ${flag(closesVanished)} OR bool_or(is_offered) OVER (PARTITION BY key) AS is_heard FROM (
          SELECT key COLLATE "C", target COLLATE "C", eff, until, rank, true AS is_offered, false AS is_lost, NULL::tid AS location
          FROM ${OFFERED}
          UNION ALL
          SELECT key, target, eff, ${END}, rank, false, ended IS NOT NULL, location FROM (${stored}) p
        ) r
      ) r
    ) r WINDOW of_link AS (PARTITION BY key, target), so_far AS (of_link ORDER BY eff)`;
  // On the load clock a row is compared with its link's newest, whatever the times.
  const placed = sql`
    SELECT key, target, until, rank, last_lost IS NOT DISTINCT FROM last_stored AS is_new_link,
      ${isSnapshot || !clock ? sql`CASE WHEN eff < last_offered THEN eff ELSE greatest(eff, last_stored, CASE WHEN last_lost = last_stored THEN ${run.now} END) END` : sql`eff`} AS eff,
      last_stored
    FROM rows WHERE is_offered ${when(isSnapshot, sql`AND (eff = last_offered OR eff >= ${run.now} OR was_lost IS NOT TRUE)`)}`;
  const isOutranked = when(keepsRank && (clock || isPartial), sql`n.rank < o.rank`);
  const news = sql`
    SELECT n.*, CASE WHEN o.eff = n.eff THEN o.location END AS location, o.until AS old_until, o.is_lost
    FROM placed n LEFT JOIN rows o
      ON ${isSameLink(sql`o`, sql`n`)}
      AND o.eff = ${clock ? sql`n.eff` : sql`n.last_stored`} AND NOT o.is_offered
    WHERE (NOT o.is_lost AND (${join([isOutranked, sql`o.until = n.until ${when(keepsRank && clock, sql`AND o.rank = n.rank`)}`], " OR ")})) IS NOT TRUE`;
  // As in any snapshot, a link that has gone ends when the earliest new one starts, or else at the load time.
  const lost = sql`
    SELECT key, target, greatest(coalesce(first_new, ${run.now}), eff + interval '1 microsecond') AS eff
    FROM rows LEFT JOIN (
      SELECT key, min(eff) AS first_new FROM news
      WHERE is_new_link AND until > eff AND (eff < last_stored) IS NOT TRUE GROUP BY key
    ) n USING (key)
    WHERE ${flag(isSnapshot)} AND is_heard AND last_offered IS NULL AND target IS NOT NULL
      AND ${isKept} AND eff = last_stored AND until > greatest(eff, ${run.now})`;
  const values = sql`${owner.typeKey}, ${owner.dataKey}, key, target, eff, ${run.now}`;
  const answer = yield* (isHashed ? byNarrowScan : byIndex)<{
    changes: number;
    corrections: number;
    next: string | null;
  }>(sql`
    WITH rows AS MATERIALIZED (
      ${rows}
    ),
    placed AS (
      ${placed}
    ),
    news AS MATERIALIZED (
      ${news}
    ),
    replaced AS (
      UPDATE ${tables.linkPeriods} SET replaced = ${run.now}
      WHERE ctid = ANY (ARRAY(SELECT location FROM news UNION ALL SELECT location FROM rows WHERE is_withdrawn))
      RETURNING key
    ),
    added AS (
      INSERT INTO ${tables.linkPeriods} (type_key, data_key, key, target, eff, ver, ${END}, rank, ended)
      SELECT ${values}, until, ${keepsRank ? sql`rank` : sql`NULL::numeric`}, NULL FROM news
      UNION ALL
      SELECT ${values}, ${AT_ITS_CLOCK}, NULL, ${run.now} FROM (
        ${lost}
      ) l
      RETURNING key, eff, ${END}, ended
    ),
    stale AS (INSERT INTO ${STALE_LINKS} SELECT key FROM added UNION TABLE replaced RETURNING 1)
    SELECT ${countOf(sql`stale`)} AS changes, (SELECT min(${nextWaiting(run, sql`eff`, END)})::text FROM added WHERE ended IS NULL) AS next,
      ${countOf(sql`news WHERE location IS NOT NULL AND NOT is_lost AND old_until NOT IN (until, 'infinity')`)} AS corrections`);
  const { changes, corrections, next } = onlyRow(answer);
  return { corrections, hasStaleLinks: changes > 0, nextEnds: next ? [next] : [] };
}
