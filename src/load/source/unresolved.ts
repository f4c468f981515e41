// Finds the rows whose identifiers need settling.
import { join, type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { whereAll } from "../columns.ts";
import type { EntityLoad } from "../context.ts";
import type { Source } from "./open.ts";
import { hasNoErasedIdentifier, identifiersOf, timeOf } from "./rows.ts";

/** The rows that pass some joins and a condition, in the columns of the work table. */
function identifiersWhere(load: EntityLoad, source: Source, joins: readonly Sql[], condition: Sql): Sql {
  const { run } = load;
  const time = timeOf(run, source.plan.feeds[0]);
  const [eff, rows] = source.isKeyUnique ? [time, sql`1::bigint`] : [sql`min(${time})`, sql`count(*)`];
  return sql`
    SELECT ARRAY[${join(identifiersOf(source))}] AS ids, coalesce(${eff}, ${run.now}) AS eff, ${rows} AS rows
    FROM (
      ${source.rows}
    ) r
    ${join(joins, "\n")}
    ${whereAll(sql`(${condition})`, hasNoErasedIdentifier(load, source))}
    ${when(!source.isKeyUnique, sql`GROUP BY 1`)}`;
}

function lookUp({ tables }: EntityLoad, ids: readonly Sql[]) {
  return ids.map((given, index) => {
    const alias = identifier(`match_${index}`);
    const joined = sql`LEFT JOIN ${tables.idfr} ${alias} ON ${alias}.${tables.identifierColumn} = ${given}`;
    return { given, joined, owner: sql`${alias}.${tables.keyColumn}` };
  });
}

/** Rows whose identifiers do not all lead to one instance. */
export function unresolved(load: EntityLoad, source: Source): Sql {
  const ids = lookUp(load, identifiersOf(source));
  const first = sql`coalesce(${join(ids.map(({ owner }) => owner))})`;
  const differing = ids.map(({ given, owner }) => sql`(${given} IS NOT NULL AND ${owner} IS DISTINCT FROM ${first})`);
  const joins = ids.map(({ joined }) => joined);
  return identifiersWhere(load, source, joins, join([sql`${first} IS NULL`, ...differing], "\nOR "));
}

/**
 * Those, and rows whose first identifier is an alias. It takes one join less: every key is an identifier of its own
 * instance, so the first needs no lookup when another leads to it.
 */
export function notUnderOwnKey(load: EntityLoad, source: Source): Sql {
  const given = identifiersOf(source);
  const ids = lookUp(load, [sql`coalesce(${join(given.toReversed())})`, ...given.slice(1, -1)]);
  const differing = ids.map(({ given, owner }) => sql`(${given} IS NOT NULL AND ${owner} IS DISTINCT FROM r.key)`);
  const joins = ids.map(({ joined }) => joined);
  return identifiersWhere(load, source, joins, join([sql`r.key IS NULL`, ...differing], "\nOR "));
}
