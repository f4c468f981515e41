// The columns of a source whose names resolve through an entity's aliases.
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { bare } from "../columns.ts";
import type { LinkMapping } from "../plan/mapping.ts";
import { type Feed, keepsAliases, type Run } from "../plan/plan.ts";
import { aliasesOf, ownerAt } from "../record/aliases.ts";
import { identifiersOf, type Source } from "./source.ts";
import { clockTerm } from "./terms.ts";

export interface AliasedColumn {
  /** `key`, or the slot of a link's target. */
  readonly column: string;
  readonly entity: string;
  /** What the source's row `r` must be joined to, and the instance that the column then names. NULL if none. */
  readonly joined: Sql;
  readonly owner: Sql;
}

/** Where the rows of a source that `hasOwners` hold the instance that a column names. */
export function ownerColumn(column: string): string {
  return `owner_of_${column}`;
}

/** The time of the source's row `r`. */
export function timeOf({ now }: Run, feed: Feed): Sql {
  return feed.policy.clock ? sql`r.${bare(clockTerm(feed))}` : now;
}

/** The key comes first. */
export function aliasedColumns(run: Run, source: Source, links: readonly LinkMapping[]): AliasedColumn[] {
  const { table, resolves, hasOwners } = source;
  function aliased(column: string, entity: string, alias: Sql, ids: readonly Sql[] = []): AliasedColumn {
    if (hasOwners) return { column, entity, joined: sql``, owner: sql`r.${bare(ownerColumn(column))}` };
    const all = ids.length > 1 ? sql`ARRAY[${join(ids)}]` : undefined;
    return {
      column,
      entity,
      joined: sql`LEFT JOIN ${aliasesOf(run, entity)} ${alias} ON ${alias}.identifier = r.${bare(column)}`,
      owner: ownerAt(run, entity, alias, timeOf(run, table.feeds[0]), all),
    };
  }
  return [
    ...(resolves === "by join" ? [aliased("key", table.entity, sql`own`, identifiersOf(source))] : []),
    ...links.flatMap(({ layout: { slot, target } }) =>
      keepsAliases(run, target) ? aliased(slot, target, bare(slot)) : [],
    ),
  ];
}
