// A table's columns become attributes.
import { writtenName } from "../../sql/tokens.ts";
import { MAX_COLUMNS } from "../definition.ts";
import type { Draft, Listing } from "./draft.ts";
import { isSnapshot, looksSecret, readingOf } from "./guesses.ts";
import { columnIds, firstFree } from "./ids.ts";
import { columnOf, nameOf, type SourceColumn, typeOf } from "./source.ts";

export function addColumns(draft: Draft, listing: Listing): void {
  const { table, entity } = listing;
  const ids = columnIds(table, entity.id);
  // A column whose name is a valid id keeps it, even if another column's name turns into the same.
  const exact = new Set(table.columns.map(({ name }) => name));
  for (const column of newColumns(draft, listing)) {
    const name = nameOf(table, column.name);
    if (listing.role === "link") draft.leaveOut(name, "its table is mapped as a link table, which has no attributes");
    else if (entity.ids.size >= MAX_COLUMNS) draft.leaveOut(name, `an entity has at most ${MAX_COLUMNS} attributes`);
    else {
      const isFree = (id: string) => !entity.ids.has(id) && (id === column.name || !exact.has(id));
      const id = firstFree([ids.get(column.name) ?? ""], isFree);
      entity.ids.add(id);
      const definition = column.comment?.trim() || `The column ${name}`;
      entity.newAttributes.push({ fields: { id, name: column.name.trim() || id, definition, type: typeOf(column) } });
      feed(draft, listing, column, id);
    }
  }
}

/** A snapshot feeds what the same columns of its table feed. */
export function addHistoryColumns(draft: Draft, history: Listing, present: Listing): void {
  for (const column of newColumns(draft, history)) {
    const id = present.feeds.get(column.name);
    const twin = columnOf(present.table, column.name);
    if (id !== undefined && twin && typeOf(twin) === typeOf(column)) feed(draft, history, column, id);
    else if (id !== undefined || !present.used.has(column.name)) {
      draft.leaveOut(
        nameOf(history.table, column.name),
        `${nameOf(present.table)} maps no column of this name and type`,
      );
    }
  }
}

function newColumns(draft: Draft, { table, key }: Listing): SourceColumn[] {
  const listings = draft.listingsOf(nameOf(table));
  const bookkeeping = isSnapshot(table) ? readingOf(table).columns : [];
  return table.columns.filter((column) => {
    const name = nameOf(table, column.name);
    if (bookkeeping.includes(column.name)) return false;
    if (listings.some(({ used }) => used.has(column.name))) draft.take(name);
    else if (!column.isReadable) draft.leaveOut(name, "this role may not read it");
    else if (looksSecret(column) && !key?.includes(column.name))
      draft.leaveOut(name, "it may hold a secret. Map it by hand if it does not");
    else return listings.some(({ head }) => head) || !draft.wasRemoved(name);
    return false;
  });
}

function feed(draft: Draft, listing: Listing, { name }: SourceColumn, id: string): void {
  listing.feeds.set(name, id);
  // Another clock or end changes what a mapped table's history means, so that is left to a person.
  const couldSteer = !listing.head && readingOf(listing.table).columns.includes(name);
  const hint = couldSteer ? "TODO: Consider this column as the table's clock, valid_to or deleted_when" : undefined;
  listing.newValues.push({
    fields: { id, transformation_expression: writtenName(name) },
    comments: { transformation_expression: hint },
  });
  draft.take(nameOf(listing.table, name));
}
