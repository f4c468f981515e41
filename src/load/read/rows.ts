// A source's rows in the warehouse's terms: keys and targets resolved through their aliases, and split into feeds.

import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { END_SLOT } from "../../warehouse/slots.ts";
import { bare, inRow, isNothing, named, nullOf, only, whereAll, withSlots } from "../columns.ts";
import type { LinkMapping } from "../plan/mapping.ts";
import { type EntityPlan, type Feed, knownEntity, type Run } from "../plan/plan.ts";
import { isBarred } from "../store/bars.ts";
import { IS_GONE } from "./ends.ts";
import { type Naming, unlessTiedWithSurvivor } from "./merged-ties.ts";
import { aliasedColumns, timeOf } from "./owners.ts";
import type { Source } from "./source.ts";
import { filterTerm } from "./terms.ts";

/** For each mapped table, the first identifiers that are not their instance's key. */
export const LISTED_ALIASES = sql`pg_temp.dmdl_listed_aliases`;

/** Whether the feed reads only some of the table's rows. */
export function isPartial(source: Source, feed: Feed): boolean {
  return feed.policy.isWatermarked && !isNothing(source.window);
}

/** A gone row is an observation only for the feed that stores its end. */
export function skipsGoneRows({ policy: { ends }, position }: Feed): boolean {
  return ends === "links" || (ends === "key" && position > 0);
}

/** `key`, `eff`, `rank` and the feed's slots. */
export function feedRows(plan: EntityPlan, source: Source, feed: Feed, extra = nothing): Sql {
  const sets = source.table.links.filter(({ layout }) => feed.setSlots.includes(layout.slot));
  const mapped = feed.values.map(({ column }) => column.slot);
  const targets = sets.map((link) => {
    const target = targetOf(plan.run, source, link);
    return sql`CASE WHEN ${target} IS NOT NULL THEN ARRAY[${target}] END AS ${bare(link.layout.slot)}`;
  });
  const values = withSlots(sql`${rankOf(feed)} AS rank`, feed.valueSlots, named(only(mapped, inRow(sql`r`))));
  const ends = feed.endSlots.map(named(feed.policy.ends === "key" ? inRow(sql`r`) : nullOf));
  const rivals = contenders(source);
  return selectRows(
    plan,
    source,
    feed,
    join([values, ...targets, ...ends, extra]),
    sets,
    unlessTiedWithSurvivor(plan.run, ownNames(plan, source), timeOf(plan.run, feed), (names) =>
      selectRows(plan, rivals, feed, names),
    ),
  );
}

/** `key`, `eff` and `target`. */
export function linkRows(plan: EntityPlan, source: Source, link: LinkMapping): Sql {
  return selectRows(plan, source, source.table.feeds[0], sql`${targetOf(plan.run, source, link)} AS target`, [link]);
}

/**
 * `key`, `eff`, `rank`, `target`, `is_erased` and the row's end, `until`, which is "infinity" if it has none. An end with a NULL
 * target ends all links, so a row that only seems to have one, because its target was erased, keeps no end.
 */
export function linkRowsWithEnds(plan: EntityPlan, source: Source, link: LinkMapping): Sql {
  const [own] = source.table.feeds;
  const target = targetOf(plan.run, source, link);
  const isErased = sql`r.${bare(link.layout.slot)} IS NOT NULL AND ${target} IS NULL`;
  const [end, isGone] = own.policy.ends ? [sql`r.${bare(END_SLOT)}`, sql`r.${bare(IS_GONE)}`] : [sql`NULL`, sql`false`];
  const columns = sql`
    ${rankOf(own)} AS rank, ${target} AS target, ${isErased} AS is_erased,
    coalesce(CASE WHEN NOT (${isErased}) THEN ${end}::timestamp END, 'infinity') AS until`;
  const targets = { entity: link.layout.target, name: sql`r.${bare(link.layout.slot)}`, owner: target };
  const rivals = contenders(source);
  const wins = (naming: Naming, among: Sql) =>
    unlessTiedWithSurvivor(plan.run, naming, timeOf(plan.run, own), (names) =>
      selectAll(plan, rivals, own, names, [link], among),
    );
  // The key decides first. Otherwise one row could lose by its key and the other by its target, and none be left.
  const byKey = wins({ ...ownNames(plan, source), sharing: target }, nothing);
  const ties = [byKey, wins({ ...targets, sharing: instanceOf(plan.run, source) }, byKey)];
  return selectAll(plan, source, own, columns, [link], join([sql`NOT (${isGone} AND ${isErased})`, ...ties], " AND "));
}

/** The rows among which the ties of merged instances are settled. */
function contenders(source: Source): Source {
  return source.withRivals ? { ...source, rows: source.withRivals, window: nothing, filter: nothing } : source;
}

function ownNames({ run, entity }: EntityPlan, source: Source): Naming {
  return { entity: entity.id, name: sql`r.key`, owner: instanceOf(run, source) };
}

function rankOf({ policy }: Feed): Sql {
  return policy.isRanked ? sql`coalesce(r.rank, '-Infinity')` : sql`NULL::numeric`;
}

/** `key`, `eff` and the given columns, which may refer to the source's row as `r`. */
export function selectRows(
  plan: EntityPlan,
  source: Source,
  feed: Feed,
  columns = nothing,
  links: readonly LinkMapping[] = [],
  condition = nothing,
): Sql {
  return selectAll(
    plan,
    source,
    feed,
    columns,
    links,
    join([when(skipsGoneRows(feed), sql`NOT r.${bare(IS_GONE)}`), condition], " AND "),
  );
}

function selectAll(
  { run }: EntityPlan,
  source: Source,
  feed: Feed,
  columns: Sql,
  links: readonly LinkMapping[],
  condition: Sql,
): Sql {
  const joins = aliasedColumns(run, source, links).map(({ joined }) => joined);
  const inWindow = when(isPartial(source, feed) && isNothing(source.filter), source.window);
  return sql`
    SELECT ${join([sql`${instanceOf(run, source)} AS key`, sql`${timeOf(run, feed)} AS eff`, columns])}
    FROM (
      ${source.rows}
    ) r
    ${join(joins, "\n")}
    ${whereAll(when(feed.where, sql`r.${identifier(filterTerm(feed))}`), inWindow, condition)}`;
}

function instanceOf(run: Run, source: Source): Sql {
  // The list is one value, because a join to a temporary table could not run in parallel.
  const listed = sql`(SELECT jsonb_object_agg(identifier, owner) FROM ${LISTED_ALIASES} WHERE data_key = ${source.table.dataKey})`;
  const owner = source.resolves === "by list" ? sql`${listed} ->> r.key` : aliasedColumns(run, source, [])[0]?.owner;
  return owner ? sql`coalesce(${owner}, r.key)` : sql`r.key`;
}

/** Whether the feed has a row `s`, of which a condition holds, for the key of the row `o`. */
export function isDelivered(plan: EntityPlan, source: Source, feed: Feed, condition = nothing): Sql {
  return hasKey(selectRows(plan, source, feed), condition);
}

/** Whether the table has any row for the key of the row `o`, if only one that ends a link. */
export function isInTable(plan: EntityPlan, source: Source): Sql {
  return hasKey(selectAll(plan, source, source.table.feeds[0], nothing, [], nothing), nothing);
}

function hasKey(rows: Sql, condition: Sql): Sql {
  return sql`
    EXISTS (
      SELECT FROM (
        ${rows}
      ) s ${whereAll(sql`s.key = o.key`, condition)}
    )`;
}

function targetOf(run: Run, source: Source, link: LinkMapping): Sql {
  const { slot, target } = link.layout;
  const given = sql`r.${bare(slot)}`;
  const allowed = knownEntity(run, target).bars
    ? sql`CASE WHEN NOT ${isBarred(run, target, given)} THEN ${given} END`
    : given;
  const owner = aliasedColumns(run, source, [link]).find(({ column }) => column === slot)?.owner;
  return owner ? sql`coalesce(${owner}, ${allowed})` : allowed;
}
