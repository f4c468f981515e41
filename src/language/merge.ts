// The edits that bring a mapping up to date with the model: a placeholder for whatever it does not map yet.
import type { TextEdit } from "../diagnostics/finding.ts";
import { columnReference } from "../sql/tokens.ts";
import type { MappingSyntax, TableSyntax, ValueSyntax } from "./syntax/mapping.ts";
import type { ColumnSyntax, RelationshipSyntax } from "./syntax/model.ts";
import { PLACEHOLDERS } from "./todos.ts";
import { appendItems, type Item } from "./yaml/append.ts";

export function unmappedColumns({ entity, tables }: MappingSyntax): ColumnSyntax[] {
  const mapped = new Set(tables.flatMap((table) => table.values.map((value) => value.column)));
  return [...(entity?.columns.values() ?? [])].filter((column) => !mapped.has(column));
}

export function unmappedRelationships({ entity, groups }: MappingSyntax): RelationshipSyntax[] {
  const mapped = new Set(
    groups.flatMap((group) => group.links.flatMap((link) => link.matches.map((one) => one.fullId))),
  );
  return entity?.relationships.filter(({ fullId }) => !mapped.has(fullId)) ?? [];
}

/** A group's member joins the other members, wherever they are. All else goes to the first table that maps anything. */
export function placeholdersForColumns({ tables }: MappingSyntax, columns: readonly ColumnSyntax[]): TextEdit[] {
  const main = tables.find((table) => table.values.length > 0) ?? tables[0];
  const siblingIn = (table: TableSyntax, { attribute }: ColumnSyntax) =>
    table.values.find((value) => value.column?.attribute === attribute);
  // Tables may share one list through an alias.
  const lists = new Map(tables.toReversed().map((table) => [table.field.get("attributes")?.contents ?? table, table]));
  return [...lists.values()].toReversed().flatMap((table) => {
    const items = columns.flatMap((column) => {
      const sibling = siblingIn(table, column);
      const belongs = sibling || (table === main && !tables.some((other) => siblingIn(other, column)));
      return belongs ? [columnPlaceholder(column, sibling)] : [];
    });
    return items.length > 0 ? appendItems(table.field, "attributes", items) : [];
  });
}

export function placeholdersForRelationships(
  { groups: [group] }: MappingSyntax,
  relationships: readonly RelationshipSyntax[],
): TextEdit[] {
  const table = group?.tables[0]?.field.get("table")?.text;
  if (!group || table === undefined || relationships.length === 0) return [];
  const items = relationships.map((relationship) => relationshipPlaceholder(relationship, table));
  return [appendItems(group.field, "relationships", items)];
}

const SHARED_BY_GROUP = [
  "ingestion_strategy",
  "where",
  "attribute_effective_timestamp_expression",
  "effective_timestamp_expression",
];

export function columnPlaceholder({ id }: ColumnSyntax, sibling?: ValueSyntax): Item {
  const shared = SHARED_BY_GROUP.flatMap((name) => {
    const field = sibling?.field.get(name);
    return field ? [[name, field.text]] : [];
  });
  return {
    fields: { id: id.text, ...Object.fromEntries(shared), transformation_expression: columnReference(id.text) },
    comments: { transformation_expression: PLACEHOLDERS.attribute },
  };
}

export function relationshipPlaceholder({ fullId, target }: RelationshipSyntax, table: string): Item {
  const guess = columnReference(`${target.text.toLowerCase()}_id`);
  return {
    fields: { id: fullId, source_table: table, target_transformation_expression: guess },
    comments: { target_transformation_expression: PLACEHOLDERS.relationship },
  };
}
