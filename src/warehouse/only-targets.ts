// Most relationships give an instance one target at most. `<e>_current` then has a copy of its key, which spares
// `view_<e>_with_rel` the join through the links. '' says that there is no link, and NULL that the links must be read.
import type { Definition } from "../language/definition.ts";
import { join, type Sql, sql } from "../sql/fragment.ts";
import { identifier } from "../sql/quote.ts";
import type { RelationshipLayout } from "./layout.ts";

export const NO_TARGET = sql`''`;

/** The full ids of those that a link table or `cardinality: many` feeds. */
export function relationshipsToMany({ entities }: Definition): Set<string> {
  const tables = entities.flatMap((entity) => entity.tables);
  const links = tables.flatMap((table) => table.links.filter(({ many }) => many || table.isLinkTable));
  return new Set(links.map(({ relationship }) => relationship));
}

export function keepingOnlyTarget<Link extends RelationshipLayout>(relationships: readonly Link[]): Link[] {
  return relationships.filter(({ keepsOnlyTarget }) => keepsOnlyTarget);
}

export function onlyTargetName({ typeKey }: RelationshipLayout): string {
  return `only_target_${typeKey}`;
}

export function isOnlyTargetName(name: string): boolean {
  return /^only_target_\d+$/.test(name);
}

export function onlyTargetColumn(relationship: RelationshipLayout): Sql {
  return identifier(onlyTargetName(relationship));
}

/** The columns, of the given row or else unqualified. */
export function onlyTargetColumns(relationships: readonly RelationshipLayout[], row?: Sql): Sql {
  return join(relationships.map(onlyTargetColumn).map((column) => (row ? sql`${row}.${column}` : column)));
}

/** What is kept of `count` targets, of which `target` is one. A key that is itself '' is left to the links. */
export function onlyTarget(count: Sql, target: Sql): Sql {
  return sql`CASE ${count} WHEN 0 THEN ${NO_TARGET} WHEN 1 THEN nullif(${target}, ${NO_TARGET}) END`;
}

/** The columns, as aggregates over one key's rows of `<e>_links`. */
export function onlyTargetsOfLinks(relationships: readonly RelationshipLayout[]): Sql {
  const columns = relationships.map((relationship) => {
    const ofIt = sql`FILTER (WHERE type_key = ${relationship.typeKey})`;
    return sql`${onlyTarget(sql`count(*) ${ofIt}`, sql`max(target) ${ofIt}`)} AS ${onlyTargetColumn(relationship)}`;
  });
  return join(columns, ",\n");
}
