// The columns of `<e>_current` that hold only targets. They are copies of the links, so no row is lost with them.
import { groupBy, indexBy } from "../../diagnostics/collections.ts";
import { entityNames } from "../../language/names.ts";
import { join, type Sql, sql, when } from "../../sql/fragment.ts";
import type { Layout, RelationshipLayout } from "../../warehouse/layout.ts";
import {
  keepingOnlyTarget,
  NO_TARGET,
  onlyTargetColumn,
  onlyTargetColumns,
  onlyTargetsOfLinks,
} from "../../warehouse/only-targets.ts";
import { entityTables, type Schemas } from "../../warehouse/relations.ts";
import type { EntityChange } from "../diff/entity-change.ts";
import { hazard, type Step, step } from "../step.ts";

type Links = readonly RelationshipLayout[];

function changesOf({ links }: EntityChange): { gained: Links; lost: Links } {
  const turned = links.kept.filter(({ before, after }) => before.keepsOnlyTarget !== after.keepsOnlyTarget);
  return {
    gained: keepingOnlyTarget(turned.map(({ after }) => after)),
    lost: keepingOnlyTarget([...links.gone, ...turned.map(({ before }) => before)]),
  };
}

export function changesOnlyTargets(change: EntityChange): boolean {
  const { gained, lost } = changesOf(change);
  return gained.length + lost.length + keepingOnlyTarget(change.links.added).length > 0;
}

/** A new relationship has no links, which a default says of all rows without writing any. */
export function addOnlyTargets(from: Layout, to: Layout, schemas: Schemas): Step[] {
  const before = indexBy(from.relationships, ({ typeKey }) => typeKey);
  const added = keepingOnlyTarget(to.relationships).filter(({ typeKey }) => !before.get(typeKey)?.keepsOnlyTarget);
  return [...groupBy(added, ({ source }) => source)].map(([source, links]) => {
    const isNew = ({ typeKey }: RelationshipLayout) => !before.has(typeKey);
    const add = (link: RelationshipLayout) =>
      sql`ADD COLUMN ${onlyTargetColumn(link)} ${isNew(link) ? sql`varchar DEFAULT ${NO_TARGET}` : sql`varchar`}`;
    const { current } = entityTables(schemas, source);
    return step(sql`
      ${alter(current, links, add)}
      ${alter(current, links.filter(isNew), (link) => sql`ALTER COLUMN ${onlyTargetColumn(link)} DROP DEFAULT`)}`);
  });
}

/** It runs once the views no longer read them. */
export function dropOnlyTargets(change: EntityChange, schemas: Schemas): Step {
  const { current } = entityTables(schemas, change.after.id);
  return step(alter(current, changesOf(change).lost, (link) => sql`DROP COLUMN ${onlyTargetColumn(link)}`));
}

/** Fills those that a relationship with links has gained, or all when the rows have come back from an archive. */
export function fillOnlyTargets(change: EntityChange, isRestored: boolean, schemas: Schemas): Step[] {
  const { after, links: matched } = change;
  const all = keepingOnlyTarget([...matched.added, ...matched.kept.map((link) => link.after)]);
  const filled = isRestored ? all : changesOf(change).gained;
  if (filled.length === 0) return [];
  const { current, links } = entityTables(schemas, after.id);
  const statements = sql`
    UPDATE ${current} own SET (${onlyTargetColumns(filled)}) = ROW(${onlyTargetColumns(filled, sql`linked`)})
    FROM (
      SELECT key, ${onlyTargetsOfLinks(filled)}
      FROM ${current} LEFT JOIN ${links} USING (key) GROUP BY key
    ) linked WHERE linked.key = own.key;`;
  return [step(statements, hazard("updates", [entityNames(after.id).current]))];
}

function alter(table: Sql, links: Links, action: (link: RelationshipLayout) => Sql): Sql {
  return when(links.length > 0, sql`ALTER TABLE ${table} ${join(links.map(action))};`);
}
