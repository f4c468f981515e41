// A source's rows in the warehouse's terms: keys and targets resolved through their aliases, and split into feeds.
import type { Entity } from "../../language/definition.ts";
import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { entityTables } from "../../warehouse/relations.ts";
import { bare, inRow, named, only, whereAll, withSlots } from "../columns.ts";
import type { EntityLoad, Run } from "../context.ts";
import { isErased } from "../erasures.ts";
import { type Feed, isWatermarked, type PlannedLink } from "../feeds.ts";
import { STRAYS } from "../work-tables.ts";
import type { Source } from "./open.ts";
import { clockTerm, filterTerm } from "./terms.ts";

export function hasAliases(entity: Entity | undefined): boolean {
  return entity?.tables.some(({ key }) => key.kind === "identifiers") ?? false;
}

/** Whether no two of the rows can have one key. */
export function hasOneRowPerKey(source: Source): boolean {
  return source.isKeyUnique && source.strays === 0;
}

/** Whether the feed reads only some of the table's rows. */
export function isPartial(source: Source, feed: Feed): boolean {
  return isWatermarked(feed.strategy) && String(source.window.filter) !== "";
}

/** `key`, `eff`, `rank` and the feed's slots. */
export function feedRows(load: EntityLoad, source: Source, feed: Feed, extra = nothing): Sql {
  const sets = source.plan.links.filter(({ layout }) => feed.setSlots.includes(layout.slot));
  const rank = source.plan.table.tieBreaker ? sql`coalesce(r.rank, '-Infinity')` : sql`NULL::numeric`;
  const value = only(
    feed.values.map(({ column }) => column.slot),
    inRow(sql`r`),
  );
  const targets = sets.map((link) => {
    const target = targetOf(load.run, link);
    return sql`CASE WHEN ${target} IS NOT NULL THEN ARRAY[${target}] END AS ${bare(link.layout.slot)}`;
  });
  const columns = join([withSlots(sql`${rank} AS rank`, feed.valueSlots, named(value)), ...targets, extra]);
  return selectRows(load, source, feed, columns, sets);
}

/** `key`, `eff` and `target`. */
export function pairRows(load: EntityLoad, source: Source, link: PlannedLink): Sql {
  return selectRows(load, source, source.plan.feeds[0], sql`${targetOf(load.run, link)} AS target`, [link]);
}

export function timeOf({ now }: Run, feed: Feed): Sql {
  return feed.clock === "load" ? now : sql`r.${identifier(clockTerm(feed))}`;
}

/** `key`, `eff` and the given columns, which may refer to the source's row as `r`. */
export function selectRows(load: EntityLoad, source: Source, feed: Feed, columns: Sql, links: readonly PlannedLink[]) {
  const { run, tables } = load;
  const resolves = hasAliases(load.entity);
  const aliasJoins = links
    .filter((link) => targetHasAliases(run, link))
    .map(({ layout }) => {
      const target = entityTables(run.schemas, layout.target);
      const alias = bare(layout.slot);
      return sql`LEFT JOIN ${target.idfr} ${alias} ON ${alias}.${target.identifierColumn} = r.${alias}`;
    });
  const joinsAliases = source.strays === undefined;
  const key = joinsAliases ? sql`i.${tables.keyColumn}::text` : ownKey(source);
  const inWindow = isPartial(source, feed) && String(source.filter) === "" ? source.window.filter : nothing;
  return sql`
    SELECT ${join([sql`${key} AS key`, sql`${timeOf(run, feed)} AS eff`, columns])}
    FROM (
      ${source.rows}
    ) r
    ${when(joinsAliases, sql`JOIN ${tables.idfr} i ON i.${tables.identifierColumn} = r.key`)}
    ${join(aliasJoins, "\n")}
    ${whereAll(when(feed.where, sql`r.${identifier(filterTerm(feed))}`), inWindow, when(resolves, hasNoErasedIdentifier(load, source)))}`;
}

/** A map in a parameter, because a join to a temporary table could not run in parallel. */
function ownKey({ strays, plan }: Source): Sql {
  const owners = sql`(SELECT jsonb_object_agg(id, owner) FROM ${STRAYS} WHERE data_key = ${plan.dataKey})`;
  return strays === 0 ? sql`r.key` : sql`coalesce(${owners} ->> r.key, r.key)`;
}

/** Whether the feed has a row `s`, of which a condition holds, for the key of the row `o`. */
export function isDelivered(load: EntityLoad, source: Source, feed: Feed, condition = nothing): Sql {
  return sql`
    EXISTS (
      SELECT FROM (
        ${selectRows(load, source, feed, nothing, [])}
      ) s ${whereAll(sql`s.key = o.key`, condition)}
    )`;
}

/** The columns of the row `r` that hold its identifiers. */
export function identifiersOf({ plan, keyParts }: Source): Sql[] {
  const names = plan.table.key.kind === "identifiers" ? keyParts.map(({ name }) => name) : ["key"];
  return names.map((name) => sql`r.${identifier(name)}`);
}

/** Empty when nothing was erased. */
export function hasNoErasedIdentifier({ run, entity }: EntityLoad, source: Source): Sql {
  const erased = identifiersOf(source).map((given) => isErased(run, entity.id, given));
  return when(run.erasures.has(entity.id), sql`NOT (${join(erased, " OR ")})`);
}

function targetHasAliases(run: Run, { layout }: PlannedLink): boolean {
  return hasAliases(run.entities.get(layout.target)?.entity);
}

function targetOf(run: Run, link: PlannedLink): Sql {
  const { slot, target: entity } = link.layout;
  const given = sql`r.${bare(slot)}`;
  const { keyColumn } = entityTables(run.schemas, entity);
  const target = targetHasAliases(run, link) ? sql`coalesce(${bare(slot)}.${keyColumn}::text, ${given})` : given;
  return run.erasures.has(entity) ? sql`CASE WHEN NOT ${isErased(run, entity, given)} THEN ${target} END` : target;
}
