// A source's rows in the warehouse's terms: keys and targets resolved through their aliases, and split into feeds.
import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { bare, inRow, isNothing, named, only, whereAll, withSlots } from "../columns.ts";
import { hasAliases, type LinkMapping } from "../plan/mapping.ts";
import { type EntityPlan, type Feed, knownEntity, type Run } from "../plan/plan.ts";
import { aliasesOf } from "../record/aliases.ts";
import { isBarred } from "../store/bars.ts";
import type { Source } from "./source.ts";
import { clockTerm, filterTerm } from "./terms.ts";

/** For each mapped table, the first identifiers that are not their instance's key. */
export const LISTED_ALIASES = sql`pg_temp.dmdl_listed_aliases`;

/** Whether the feed reads only some of the table's rows. */
export function isPartial(source: Source, feed: Feed): boolean {
  return feed.policy.isWatermarked && !isNothing(source.window);
}

/** `key`, `eff`, `rank` and the feed's slots. */
export function feedRows(plan: EntityPlan, source: Source, feed: Feed, extra = nothing): Sql {
  const sets = source.table.links.filter(({ layout }) => feed.setSlots.includes(layout.slot));
  const rank = feed.policy.isRanked ? sql`coalesce(r.rank, '-Infinity')` : sql`NULL::numeric`;
  const mapped = feed.values.map(({ column }) => column.slot);
  const targets = sets.map((link) => {
    const target = targetOf(plan.run, link);
    return sql`CASE WHEN ${target} IS NOT NULL THEN ARRAY[${target}] END AS ${bare(link.layout.slot)}`;
  });
  const values = withSlots(sql`${rank} AS rank`, feed.valueSlots, named(only(mapped, inRow(sql`r`))));
  return selectRows(plan, source, feed, join([values, ...targets, extra]), sets);
}

/** `key`, `eff` and `target`. */
export function linkRows(plan: EntityPlan, source: Source, link: LinkMapping): Sql {
  return selectRows(plan, source, source.table.feeds[0], sql`${targetOf(plan.run, link)} AS target`, [link]);
}

/** The time of the source's row `r`. */
export function timeOf({ now }: Run, feed: Feed): Sql {
  return feed.policy.clock ? sql`r.${identifier(clockTerm(feed))}` : now;
}

/** `key`, `eff` and the given columns, which may refer to the source's row as `r`. */
export function selectRows(
  { run, entity }: EntityPlan,
  source: Source,
  feed: Feed,
  columns = nothing,
  links: readonly LinkMapping[] = [],
): Sql {
  const joinAliases = (of: string, alias: Sql, given: Sql) =>
    sql`LEFT JOIN ${aliasesOf(run, of)} ${alias} ON ${alias}.identifier = ${given}`;
  const joins = [
    when(source.resolves === "by join", joinAliases(entity.id, sql`own`, sql`r.key`)),
    ...links
      .filter(({ layout }) => hasAliases(knownEntity(run, layout.target).entity))
      .map(({ layout: { target, slot } }) => joinAliases(target, bare(slot), sql`r.${bare(slot)}`)),
  ];
  const inWindow = when(isPartial(source, feed) && isNothing(source.filter), source.window);
  return sql`
    SELECT ${join([sql`${instanceOf(source)} AS key`, sql`${timeOf(run, feed)} AS eff`, columns])}
    FROM (
      ${source.rows}
    ) r
    ${join(joins, "\n")}
    ${whereAll(when(feed.where, sql`r.${identifier(filterTerm(feed))}`), inWindow)}`;
}

function instanceOf({ resolves, table }: Source): Sql {
  // The list is one value, because a join to a temporary table could not run in parallel.
  const listed = sql`(SELECT jsonb_object_agg(identifier, owner) FROM ${LISTED_ALIASES} WHERE data_key = ${table.dataKey})`;
  switch (resolves) {
    case "as written":
      return sql`r.key`;
    case "by list":
      return sql`coalesce(${listed} ->> r.key, r.key)`;
    case "by join":
      return sql`coalesce(own.owner, r.key)`;
  }
}

/** Whether the feed has a row `s`, of which a condition holds, for the key of the row `o`. */
export function isDelivered(plan: EntityPlan, source: Source, feed: Feed, condition = nothing): Sql {
  return sql`
    EXISTS (
      SELECT FROM (
        ${selectRows(plan, source, feed)}
      ) s ${whereAll(sql`s.key = o.key`, condition)}
    )`;
}

function targetOf(run: Run, { layout: { slot, target } }: LinkMapping): Sql {
  const { entity, bars } = knownEntity(run, target);
  const given = sql`r.${bare(slot)}`;
  const allowed = bars ? sql`CASE WHEN NOT ${isBarred(run, target, given)} THEN ${given} END` : given;
  return hasAliases(entity) ? sql`coalesce(${bare(slot)}.owner, ${allowed})` : allowed;
}
