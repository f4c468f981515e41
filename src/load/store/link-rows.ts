// Links whose rows state their own ends. Each row is stored as it came, one for each key, target and instant.
// A row with `ended` is none of the source's: it says that the table no longer had the link.
import { type Sql, sql, when } from "../../sql/fragment.ts";
import { END_SLOT } from "../../warehouse/slots.ts";
import { bare } from "../columns.ts";
import { tieRefusal } from "../compare/ties.ts";
import { MAX_KEY_BYTES, refuseBadKeys, refuseUndated } from "../compare/validity.ts";
import { sampleOf } from "../fault.ts";
import type { Outcome } from "../outcome.ts";
import type { LinkMapping } from "../plan/mapping.ts";
import type { EntityPlan } from "../plan/plan.ts";
import type { Policy } from "../plan/policy.ts";
import { hashes, runsInParallel } from "../plan/shortcuts.ts";
import type { PeriodSource } from "../plan/state.ts";
import { byNarrowScan } from "../planner.ts";
import { isPartial, linkRowsWithEnds } from "../read/rows.ts";
import type { Source } from "../read/source.ts";
import { byKey, byKeyRow, type Work } from "../requests.ts";
import { refill, STALE_LINKS, VANISHED } from "../work-tables.ts";
import { isBarred } from "./bars.ts";
import { isSameLink, mergeLinkRows, OFFERED, OFFERED_COLUMNS, oursOf } from "./merge-link-rows.ts";

const END = bare(END_SLOT);

export function* storeLinkRows(plan: EntityPlan, source: Source, link: LinkMapping): Work<Outcome> {
  const { run, entity } = plan;
  const { table, rowsRead } = source;
  const [feed] = table.feeds;
  const owner = { dataKey: table.dataKey, typeKey: link.layout.typeKey };
  const rows = linkRowsWithEnds(plan, source, link);
  const keys = sql`SELECT DISTINCT key FROM (${keysWithNews(plan, owner, feed.policy, rows)}) k`;
  const find = hashes(plan, rowsRead) ? byNarrowScan : byKey;
  const { rowCount } = yield* find(refill(VANISHED, sql`key varchar`, keys, runsInParallel(run, rowsRead)));
  if (rowCount === 0) return {};

  const offered = sql`
    SELECT key, target, eff, min(until) AS until, max(rank) AS rank, CASE WHEN min(until) < max(until) THEN count(*) END AS tied
    FROM (
      SELECT *, rank() OVER (PARTITION BY key, target, eff ORDER BY is_erased, rank DESC) AS place FROM (
        ${rows}
      ) s WHERE coalesce(key, '') IN (SELECT coalesce(key, '') FROM ${VANISHED})
    ) s WHERE place = 1 AND NOT ${isBarred(run, entity.id, sql`key`)}
    GROUP BY key, target, eff`;
  yield* byNarrowScan(refill(OFFERED, OFFERED_COLUMNS, offered));
  const count = (condition: Sql) => sql`(count(*) FILTER (WHERE ${condition}))::integer`;
  const found = yield* byKeyRow<Record<"missing" | "long" | "undated" | "tied", number> & { sample: string[] }>(sql`
    SELECT ${count(sql`key IS NULL`)} AS missing, ${count(sql`octet_length(key) > ${MAX_KEY_BYTES}`)} AS long,
      ${count(sql`eff IS NULL`)} AS undated, coalesce(sum(tied), 0)::integer AS tied,
      ${sampleOf(sql`SELECT key FROM ${OFFERED} WHERE tied > 0`)} AS sample
    FROM ${OFFERED}`);
  yield* refuseBadKeys(source, found, sql`SELECT key FROM ${OFFERED}`);
  yield* refuseUndated(source, feed, found.undated, OFFERED);
  if (found.tied > 0) throw tieRefusal({ source, feed }, [END_SLOT], found.tied, found.sample, link.layout.slot);
  return yield* mergeLinkRows(plan, owner, { ...feed.policy, isPartial: isPartial(source, feed) }, rowCount);
}

/**
 * The keys that have a row which is not stored as it is. In a snapshot, also those with a stored row that is missing, if
 * it still holds or the table has other rows of its link, which may then take its place.
 */
function keysWithNews({ run, tables }: EntityPlan, owner: PeriodSource, policy: Policy, rows: Sql): Sql {
  const stored = sql`SELECT key::text, target::text, eff, ${END} AS until, rank FROM ${tables.linkPeriods} WHERE ${oursOf(owner)}`;
  const isOfLink = isSameLink(sql`p`, sql`s`);
  const matches = sql`${isOfLink} AND p.eff = s.eff AND p.until = s.until ${when(policy.keepsRank, sql`AND p.rank >= s.rank`)}`;
  const compared = (kind: Sql) => sql`
    (
      ${rows}
    ) s ${kind} JOIN (${stored}) p ON ${matches}`;
  if (!policy.isSnapshot) return sql`SELECT s.key::varchar FROM ${compared(sql`LEFT`)} WHERE p.key IS NULL`;
  return sql`
    WITH unmatched AS MATERIALIZED (
      SELECT coalesce(s.key, p.key)::varchar AS key, p.target,
        p.key IS NULL OR p.until > ${run.now} OR p.eff > ${run.horizon} AS is_news
      FROM ${compared(sql`FULL`)} WHERE p.key IS NULL OR s.until IS NULL
    )
    SELECT key FROM unmatched WHERE is_news
    UNION ALL
    SELECT key FROM unmatched p WHERE NOT is_news AND EXISTS (SELECT FROM (${rows}) s WHERE ${isOfLink})`;
}

/**
 * A table's periods become rows when it gains ends, so that its own rows can then correct them. They take the place of
 * the rows and losses within them, which the table may have from an earlier time with ends. Later ones stay: they
 * stand beside periods that a retraction has brought back.
 */
export function periodsToRows({ run, tables }: EntityPlan, owner: PeriodSource): Sql {
  const until = sql`coalesce(eff_to, 'infinity')`;
  const periods = sql`
    SELECT key, target, eff, ver, ${until} AS until FROM ${tables.linkPeriods}
    WHERE ${oursOf(owner)} AND ${END} IS NULL AND target IS NOT NULL AND eff < ${until}`;
  return sql`
    UPDATE ${tables.linkPeriods} r SET replaced = ${run.now}
    WHERE ${oursOf(owner)} AND ${END} IS NOT NULL AND EXISTS (
      SELECT FROM (${periods}) p
      WHERE p.key = r.key AND p.target = r.target AND r.eff >= p.eff AND r.eff < p.until AND r.ver <= p.ver);
    WITH periods AS (
      UPDATE ${tables.linkPeriods} SET replaced = ${run.now} WHERE ${oursOf(owner)} AND ${END} IS NULL RETURNING *
    ),
    stale AS (INSERT INTO ${STALE_LINKS} SELECT DISTINCT key FROM periods)
    INSERT INTO ${tables.linkPeriods} (type_key, data_key, key, target, eff, ver, ${END})
    SELECT DISTINCT ON (key, target, eff) type_key, data_key, key, target, eff, ${run.now}, ${until}
    FROM periods WHERE target IS NOT NULL AND eff < ${until}
    ORDER BY key, target, eff, eff_to DESC`;
}
