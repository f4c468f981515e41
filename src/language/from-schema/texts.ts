// A draft as text: whole files for what is new, and insertions for files that exist.
import { groupBy } from "../../diagnostics/collections.ts";
import { applyEdits } from "../../diagnostics/edits.ts";
import type { ModelSyntax } from "../syntax/model.ts";
import { appendItems, type Item, type MapItem, mapLines } from "../yaml/append.ts";
import type { Field } from "../yaml/file.ts";
import type { Draft, DraftEntity, Listing } from "./draft.ts";

export function entitiesOf({ listings }: Draft): Map<DraftEntity, Listing[]> {
  return groupBy(listings, ({ entity }) => entity);
}

export function newModel(draft: Draft, head: MapItem["fields"]): string {
  const fields = { ...head, entities: newEntities(draft), relationships: draft.newRelationships };
  const lines = mapLines({ fields }).map((line) => `  ${line}\n`);
  return `model:\n${lines
    .join("")
    .replace(/^(?= {4}- id:| {2}relationships:)/gm, "\n")
    .replace("entities:\n\n", "entities:\n")}`;
}

export function extendedModel(draft: Draft, { field }: ModelSyntax): string {
  // Where two insertions meet, the one into the inner list must come first.
  return applyEdits(field.file.text, [
    ...[...entitiesOf(draft).keys()].flatMap((entity) =>
      append(entity.syntax?.field, "attributes", entity.newAttributes),
    ),
    ...append(field, "entities", newEntities(draft)),
    ...append(field, "relationships", draft.newRelationships),
  ]);
}

export function mappingText({ id, mapping }: DraftEntity, listings: readonly Listing[]): string {
  if (!mapping) {
    const group = { name: "default_mapping_group", tables: newTables(listings), relationships: newLinks(listings) };
    return `${mapLines({ fields: { entity_id: id, mapping_groups: [{ fields: group }] } }).join("\n")}\n`;
  }
  return applyEdits(mapping.field.file.text, [
    ...listings.flatMap(({ syntax, newValues }) => append(syntax?.field, "attributes", newValues)),
    ...[...groupBy(listings, ({ group }) => group)].flatMap(([group, own]) => [
      ...append(group?.field, "tables", newTables(own)),
      ...append(group?.field, "relationships", newLinks(own)),
    ]),
  ]);
}

function append(owner: Field | undefined, key: string, items: readonly Item[]) {
  return owner && items.length > 0 ? [appendItems(owner, key, items)] : [];
}

function withAttributes(head: MapItem | undefined, attributes: readonly Item[]): Item[] {
  return head ? [{ ...head, fields: { ...head.fields, attributes } }] : [];
}

function newEntities(draft: Draft): Item[] {
  return [...entitiesOf(draft).keys()].flatMap(({ head, newAttributes }) => withAttributes(head, newAttributes));
}

function newTables(listings: readonly Listing[]): Item[] {
  return listings.flatMap(({ head, newValues }) => withAttributes(head, newValues));
}

function newLinks(listings: readonly Listing[]): Item[] {
  return listings.flatMap((listing) => listing.newLinks);
}
