// Links whose rows state their own ends. Each row is stored as it came, one for each key, target and instant.
// A row with `ended` is none of the source's: it says that the table no longer had the link.
import { flag, join, type Sql, sql, when } from "../../sql/fragment.ts";
import { END_SLOT } from "../../warehouse/slots.ts";
import { bare, countOf } from "../columns.ts";
import { tieRefusal } from "../compare/ties.ts";
import { MAX_KEY_BYTES, refuseBadKeys, refuseUndated } from "../compare/validity.ts";
import { sampleOf } from "../fault.ts";
import type { Outcome } from "../outcome.ts";
import type { LinkMapping } from "../plan/mapping.ts";
import type { EntityPlan } from "../plan/plan.ts";
import type { Policy } from "../plan/policy.ts";
import { hashes, runsInParallel } from "../plan/shortcuts.ts";
import type { PeriodSource } from "../plan/state.ts";
import { byIndex, byNarrowScan } from "../planner.ts";
import { linkRowsWithEnds } from "../read/rows.ts";
import type { Source } from "../read/source.ts";
import { onlyRow, query, queryRow, type Work } from "../requests.ts";
import { refill, STALE_LINKS, VANISHED } from "../work-tables.ts";
import { isBarred } from "./bars.ts";
import { AT_ITS_CLOCK } from "./encoding.ts";
import { nextWaiting } from "./ends.ts";

/** The rows of the keys that have news, one for each target and instant. */
const OFFERED = sql`pg_temp.dmdl_offered_links`;
const OFFERED_COLUMNS = sql`key text, target text, eff timestamp, until timestamp, rank numeric, tied bigint`;
const END = bare(END_SLOT);

function oursOf({ dataKey, typeKey }: PeriodSource): Sql {
  return sql`type_key = ${typeKey} AND data_key = ${dataKey} AND replaced IS NULL`;
}

export function* storeLinkRows(plan: EntityPlan, source: Source, link: LinkMapping): Work<Outcome> {
  const { run, entity } = plan;
  const { table, rowsRead } = source;
  const [feed] = table.feeds;
  const owner = { dataKey: table.dataKey, typeKey: link.layout.typeKey };
  const rows = linkRowsWithEnds(plan, source, link);
  const keys = sql`SELECT DISTINCT key FROM (${keysWithNews(plan, owner, feed.policy, rows)}) k`;
  const find = hashes(plan, rowsRead) ? byNarrowScan : query;
  const { rowCount } = yield* find(refill(VANISHED, sql`key varchar`, keys, runsInParallel(run, rowsRead)));
  if (rowCount === 0) return {};

  const offered = sql`
    SELECT key, target, eff, min(until) AS until, max(rank) AS rank, CASE WHEN min(until) < max(until) THEN count(*) END AS tied
    FROM (
      SELECT *, max(rank) OVER (PARTITION BY key, target, eff) AS highest FROM (
        ${rows}
      ) s WHERE coalesce(key, '') IN (SELECT coalesce(key, '') FROM ${VANISHED})
    ) s WHERE rank IS NOT DISTINCT FROM highest AND NOT ${isBarred(run, entity.id, sql`key`)}
    GROUP BY key, target, eff`;
  yield* byNarrowScan(refill(OFFERED, OFFERED_COLUMNS, offered));
  const count = (condition: Sql) => sql`(count(*) FILTER (WHERE ${condition}))::integer`;
  const found = yield* queryRow<Record<"missing" | "long" | "undated" | "tied", number> & { sample: string[] }>(sql`
    SELECT ${count(sql`key IS NULL`)} AS missing, ${count(sql`octet_length(key) > ${MAX_KEY_BYTES}`)} AS long,
      ${count(sql`eff IS NULL`)} AS undated, coalesce(sum(tied), 0)::integer AS tied,
      ${sampleOf(sql`SELECT key FROM ${OFFERED} WHERE tied > 0`)} AS sample
    FROM ${OFFERED}`);
  yield* refuseBadKeys(run, source, found, sql`SELECT key FROM ${OFFERED}`);
  yield* refuseUndated(run, source, feed, found.undated, OFFERED);
  if (found.tied > 0) throw tieRefusal({ plan, source, feed }, [END_SLOT], found.tied, found.sample, link.layout.slot);
  return yield* merge(plan, owner, feed.policy, rowCount);
}

/** The keys that have a row which is not stored as it is, or in a snapshot, a stored row that holds and is missing. */
function keysWithNews({ run, tables }: EntityPlan, owner: PeriodSource, policy: Policy, rows: Sql): Sql {
  const stored = sql`SELECT key::text, target::text, eff, ${END} AS until, rank FROM ${tables.linkPeriods} WHERE ${oursOf(owner)}`;
  const matches = sql`
    p.key = s.key AND coalesce(p.target, '') = coalesce(s.target, '') AND (p.target IS NULL) = (s.target IS NULL)
    AND p.eff = s.eff AND p.until = s.until ${when(policy.keepsRank, sql`AND p.rank >= s.rank`)}`;
  const isMissing = sql`s.until IS NULL AND (p.until > ${run.now} OR p.eff > ${run.horizon})`;
  return sql`
    SELECT coalesce(s.key, p.key)::varchar AS key FROM (
      ${rows}
    ) s ${policy.isSnapshot ? sql`FULL` : sql`LEFT`} JOIN (${stored}) p ON ${matches}
    WHERE ${join([sql`p.key IS NULL`, when(policy.isSnapshot, isMissing)], " OR ")}`;
}

/** Ends the links of some keys, as a snapshot would that has lost them. */
export function* endLinkRows(plan: EntityPlan, owner: PeriodSource, keys: Sql): Work<Outcome> {
  yield* query(refill(OFFERED, OFFERED_COLUMNS, sql`SELECT NULL, NULL, NULL, NULL, NULL, NULL WHERE false`));
  return yield* merge(plan, owner, { isSnapshot: true, closesVanished: true, keepsRank: false }, 0, keys);
}

/** Stores what the offered rows say of the keys, by the rules that observations follow for each link by itself. */
function* merge(
  plan: EntityPlan,
  owner: PeriodSource,
  {
    isSnapshot,
    closesVanished,
    keepsRank,
    clock,
  }: Pick<Policy, "isSnapshot" | "closesVanished" | "keepsRank" | "clock">,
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
  const latest = (condition: Sql) => sql`max(eff) FILTER (WHERE ${condition}) OVER of_link`;
  const rows = sql`
    SELECT *, ${latest(sql`is_offered`)} AS last_offered, ${latest(isKept)} AS last_stored,
      ${latest(sql`${isKept} AND is_lost`)} AS last_lost
    FROM (
      SELECT *, ${flag(isSnapshot)} AND NOT is_offered AND NOT is_lost AND eff > ${run.horizon}
        AND NOT bool_or(is_offered) OVER (PARTITION BY key, target, eff) AND is_heard AS is_withdrawn
      FROM (
        SELECT *, ${flag(closesVanished)} OR bool_or(is_offered) OVER (PARTITION BY key) AS is_heard FROM (
          SELECT key COLLATE "C", target COLLATE "C", eff, until, rank, true AS is_offered, false AS is_lost, NULL::tid AS location
          FROM ${OFFERED}
          UNION ALL
          SELECT key, target, eff, ${END}, rank, false, ended IS NOT NULL, location FROM (${stored}) p
        ) r
      ) r
    ) r WINDOW of_link AS (PARTITION BY key, target)`;
  // On the load clock a row is compared with its link's newest, whatever the times.
  const placed = sql`
    SELECT key, target, until, rank, last_offered = eff AND last_lost IS NOT DISTINCT FROM last_stored AS is_new_link,
      ${isSnapshot || !clock ? sql`CASE WHEN eff < last_offered THEN eff ELSE greatest(eff, last_stored, CASE WHEN last_lost = last_stored THEN ${run.now} END) END` : sql`eff`} AS eff,
      last_stored
    FROM rows WHERE is_offered`;
  const isOutranked = when(keepsRank, sql`n.rank < o.rank`);
  const news = sql`
    SELECT n.*, CASE WHEN o.eff = n.eff THEN o.location END AS location, o.until AS old_until, o.is_lost
    FROM placed n LEFT JOIN rows o
      ON o.key = n.key AND coalesce(o.target, '') = coalesce(n.target, '') AND (o.target IS NULL) = (n.target IS NULL)
      AND o.eff = ${clock ? sql`n.eff` : sql`n.last_stored`} AND NOT o.is_offered
    WHERE (NOT o.is_lost AND (${join([isOutranked, sql`o.until = n.until ${when(keepsRank && clock, sql`AND o.rank = n.rank`)}`], " OR ")})) IS NOT TRUE`;
  // As in any snapshot, a link that has gone ends when the earliest new one starts, or else at the load time.
  const lost = sql`
    SELECT key, target, greatest(coalesce(first_new, ${run.now}), eff + interval '1 microsecond') AS eff
    FROM rows LEFT JOIN (SELECT key, min(eff) AS first_new FROM news WHERE is_new_link AND until > eff GROUP BY key) n USING (key)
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
      RETURNING key, eff, ${END}
    ),
    stale AS (INSERT INTO ${STALE_LINKS} SELECT key FROM added UNION TABLE replaced RETURNING 1)
    SELECT ${countOf(sql`stale`)} AS changes, (SELECT min(${nextWaiting(run, sql`eff`, END)})::text FROM added) AS next,
      ${countOf(sql`news WHERE location IS NOT NULL AND NOT is_lost AND old_until NOT IN (until, 'infinity')`)} AS corrections`);
  const { changes, corrections, next } = onlyRow(answer);
  return { corrections, hasStaleLinks: changes > 0, nextEnds: next ? [next] : [] };
}

/** A table's periods become rows when it gains ends, so that its own rows can then correct them. */
export function periodsToRows({ run, tables }: EntityPlan, owner: PeriodSource): Sql {
  return sql`
    WITH periods AS (
      UPDATE ${tables.linkPeriods} SET replaced = ${run.now} WHERE ${oursOf(owner)} AND ${END} IS NULL RETURNING *
    )
    INSERT INTO ${tables.linkPeriods} (type_key, data_key, key, target, eff, ver, ${END})
    SELECT DISTINCT ON (key, target, eff) type_key, data_key, key, target, eff, ${run.now}, coalesce(eff_to, 'infinity')
    FROM periods WHERE target IS NOT NULL AND eff < coalesce(eff_to, 'infinity')
    ORDER BY key, target, eff, eff_to DESC`;
}
