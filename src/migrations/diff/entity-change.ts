import { groupBy } from "../../diagnostics/collections.ts";
import type { ColumnLayout, EntityLayout, Layout, RelationshipLayout } from "../../warehouse/layout.ts";
import { type Matched, matchBy, type Pair } from "./match.ts";

/** How an entity that both layouts store differs between them. Removed columns and relationships count too. */
export interface EntityChange extends Pair<EntityLayout> {
  readonly columns: Matched<ColumnLayout>;
  readonly links: Matched<RelationshipLayout>;
  readonly retyped: readonly Pair<ColumnLayout>[];
  readonly regrouped: readonly Pair<ColumnLayout>[];
}

export function entityChanges(from: Layout, to: Layout): EntityChange[] {
  const linksBefore = groupBy(from.relationships, ({ source }) => source);
  const linksAfter = groupBy(to.relationships, ({ source }) => source);
  return matchBy(from.entities, to.entities, ({ key }) => key).kept.map(({ before, after }) => {
    const columns = matchBy(before.columns, after.columns, ({ key }) => key);
    return {
      before,
      after,
      columns,
      links: matchBy(linksBefore.get(before.id) ?? [], linksAfter.get(after.id) ?? [], ({ typeKey }) => typeKey),
      retyped: columns.kept.filter((column) => column.before.type !== column.after.type),
      regrouped: columns.kept.filter((column) => column.before.typeKey !== column.after.typeKey),
    };
  });
}
