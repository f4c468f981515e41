// Finds the rows whose identifiers need settling.

import { join, type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { aliasesOf } from "../record/aliases.ts";
import { timeOf } from "./owners.ts";
import { identifiersOf, type Source } from "./source.ts";

/**
 * Each combination of identifiers that does not yet lead to exactly one instance, with the times of its first and last
 * row. One that `waits` shares an identifier with an earlier row, and may start an instance only if that has given it up.
 */
export const UNRESOLVED = sql`pg_temp.dmdl_unresolved`;
export const UNRESOLVED_COLUMNS = sql`ids text[], eff timestamp, last timestamp, rows bigint, waits boolean`;
export const FIRST_ID = sql`(array_remove(ids, NULL))[1]`;

/** Joins each of some identifiers to the instance that it names. */
export function lookUp({ run, entity }: EntityPlan, ids: readonly Sql[]) {
  return ids.map((given, index) => {
    const alias = identifier(`match_${index}`);
    const joined = sql`LEFT JOIN ${aliasesOf(run, entity.id)} ${alias} ON ${alias}.identifier = ${given}`;
    return { given, joined, owner: sql`${alias}.owner` };
  });
}

/** The rows whose identifiers `ids` do not all lead to the `instance`, in the columns of the work table. */
function notAllLeadingTo({ run }: EntityPlan, source: Source, ids: ReturnType<typeof lookUp>, instance: Sql): Sql {
  const time = sql`coalesce(${timeOf(run, source.table.feeds[0])}, ${run.now})`;
  const summary = source.isKeyUnique
    ? sql`${time} AS eff, ${time} AS last, 1::bigint AS rows`
    : sql`min(${time}) AS eff, max(${time}) AS last, count(*) AS rows`;
  const differing = ids.map(
    ({ given, owner }) => sql`(${given} IS NOT NULL AND ${owner} IS DISTINCT FROM ${instance})`,
  );
  return sql`
    SELECT ARRAY[${join(identifiersOf(source))}] AS ids, ${summary}, false AS waits
    FROM (
      ${source.rows}
    ) r
    ${join(
      ids.map(({ joined }) => joined),
      "\n",
    )}
    WHERE ${join([sql`${instance} IS NULL`, ...differing], "\nOR ")}
    ${when(!source.isKeyUnique, sql`GROUP BY 1`)}`;
}

export function unresolved(plan: EntityPlan, source: Source): Sql {
  const ids = lookUp(plan, identifiersOf(source));
  return notAllLeadingTo(plan, source, ids, sql`coalesce(${join(ids.map(({ owner }) => owner))})`);
}

/**
 * The unresolved rows, and those whose first identifier is an alias. It takes one join less: every key is an identifier
 * of its own instance, so the first needs no lookup when another leads to it.
 */
export function notUnderOwnKey(plan: EntityPlan, source: Source): Sql {
  const given = identifiersOf(source);
  const ids = lookUp(plan, [sql`coalesce(${join(given.toReversed())})`, ...given.slice(1, -1)]);
  return notAllLeadingTo(plan, source, ids, sql`r.key`);
}

/** Takes the identifiers of which a condition on `id` holds out of the unresolved rows, each of which is called `u`. */
export function withoutIdentifiers(condition: Sql): Sql {
  return sql`
    UPDATE ${UNRESOLVED} u
    SET ids = ARRAY(SELECT CASE WHEN NOT ${condition} THEN id END FROM unnest(ids) WITH ORDINALITY i (id, n) ORDER BY n)
    WHERE EXISTS (SELECT FROM unnest(ids) id WHERE ${condition})`;
}
