// Decides what each of a source's tables is: an entity, a link table, or the past of another table.
import { groupBy } from "../../diagnostics/collections.ts";
import { writtenName } from "../../sql/tokens.ts";
import type { MapItem } from "../yaml/append.ts";
import { addColumns, addHistoryColumns } from "./columns.ts";
import { type Draft, type Listing, newListing, widthOf } from "./draft.ts";
import { endsOf, isSnapshot, keyOf, likelyClocks, readingOf, singular, subjectOf, withoutHeirs } from "./guesses.ts";
import { firstFree, upperId } from "./ids.ts";
import { addForeignKeys, addHistoryLinks, addLink, linkTableName, obstacleTo, targetOf } from "./relationships.ts";
import { canRead, columnOf, type ForeignKey, nameOf, nameOfForeignKey, type SourceTable } from "./source.ts";
import { keyExpressions, lookUp } from "./targets.ts";

/** Adds whatever of the tables the project does not have yet. */
export function addTables(draft: Draft, tables: readonly SourceTable[]): void {
  const fresh = tables.filter((table) => draft.listingsOf(nameOf(table)).length === 0 && isUsable(draft, table));
  const pointedTo = new Set(tables.flatMap(({ foreignKeys }) => foreignKeys.map(({ target }) => nameOf(target))));
  const pairs = fresh.filter((table) => !pointedTo.has(nameOf(table)) && isPair(table));
  const snapshots = fresh.filter((table) => !pairs.includes(table) && isSnapshot(table));
  const namesakes = groupBy(
    fresh.filter((table) => !snapshots.includes(table)),
    ({ name }) => upperId(name),
  );
  const entity = (table: SourceTable) => addEntity(draft, table, (namesakes.get(upperId(table.name))?.length ?? 0) > 1);

  for (const table of fresh) if (!pairs.includes(table) && !snapshots.includes(table)) entity(table);
  for (const table of snapshots) if (!addHistory(draft, table)) entity(table);
  for (const table of pairs) if (!addLinkTable(draft, table)) entity(table);

  const listings = tables.flatMap((table) => draft.listingsOf(nameOf(table)).slice(0, 1));
  for (const listing of listings) {
    draft.take(nameOf(listing.table));
    if (listing.role === "entity") addForeignKeys(draft, listing);
    if (listing.role !== "history") addColumns(draft, listing);
  }
  for (const history of listings.filter(({ role }) => role === "history")) {
    const present = draft.listings.find(({ entity, role }) => entity === history.entity && role === "entity");
    if (!present) continue;
    addHistoryLinks(draft, history, present);
    addHistoryColumns(draft, history, present);
  }
}

function isUsable(draft: Draft, table: SourceTable): boolean {
  if (draft.wasRemoved(nameOf(table))) return false;
  if (!table.isReadable) draft.leaveOut(nameOf(table), "this role may not read it");
  else if (table.hidesRows) {
    draft.leaveOut(nameOf(table), "row-level security hides rows of it, and the profile has no row_security: on");
  }
  return canRead(table, []);
}

/** Two foreign keys and nothing else, but for a clock or an end. */
function isPair(table: SourceTable): boolean {
  const known = [...table.foreignKeys, readingOf(table)].flatMap(({ columns }) => columns);
  known.push(...likelyClocks(table).map(({ name }) => name));
  return table.foreignKeys.length === 2 && table.columns.every(({ name }) => known.includes(name));
}

function headOf(draft: Draft, table: SourceTable, keys: readonly string[], more: MapItem, filters: string[] = []) {
  const { fields, comments } = readingOf(table);
  return {
    fields: {
      table: nameOf(table),
      connection: draft.connection,
      primary_keys: keys,
      ingestion_strategy: "FULL",
      ...fields,
      where: [...withoutHeirs(table), ...filters].join(" AND "),
      ...more.fields,
    },
    comments: { ...comments, ...more.comments },
  };
}

function addEntity(draft: Draft, table: SourceTable, hasNamesake: boolean): void {
  const key = keyOf(table);
  if (!key || !canRead(table, key.columns)) {
    const lack = table.isView ? "it is a view, which has no key" : "it has no primary key";
    draft.leaveOut(nameOf(table), key ? "this role may not read its key" : lack);
    return;
  }
  const plain = upperId(table.name) || "TABLE";
  const qualified = `${upperId(table.schema)}_${plain}`;
  const id = firstFree(hasNamesake ? [qualified] : [plain, qualified], (name) => draft.names.claimEntity(name));
  const head = {
    fields: { id, name: table.name, definition: table.comment?.trim() || `A row of ${nameOf(table)}` },
    comments: { id: id === plain ? undefined : `TODO: Confirm this id, since ${plain} would clash with another name` },
  };
  const keys = key.columns.map((name) => writtenName(name));
  draft.add(
    newListing({
      role: "entity",
      table,
      entity: { id, head, ids: new Set(), newAttributes: [], width: widthOf(table) },
      key: key.columns,
      head: headOf(draft, table, keys, {
        fields: { on_missing: isSnapshot(table) ? undefined : "close" },
        comments: { primary_keys: key.isGuess ? "TODO: Confirm that this identifies an instance" : undefined },
      }),
      used: new Set(readingOf(table).columns.filter((name) => !key.columns.includes(name))),
    }),
  );
}

/** Lists a snapshot under the one table that it is named after. */
function addHistory(draft: Draft, table: SourceTable): boolean {
  const isSubject = ({ role, table: other, key }: Listing) =>
    role === "entity" &&
    !isSnapshot(other) &&
    singular(other.name) === singular(subjectOf(table)) &&
    key &&
    canRead(table, key);
  const subjects = draft.listings.filter(isSubject);
  const [present, rival] = subjects.length > 1 ? subjects.filter((one) => one.table.schema === table.schema) : subjects;
  if (!present?.key || rival) return false;
  const { entity, key, group } = present;
  const more = {
    fields: { history_of: present.syntax?.field.get("table")?.text ?? nameOf(present.table) },
    comments: { history_of: "TODO: Confirm that this is a snapshot of that table" },
  };
  const head = headOf(
    draft,
    table,
    key.map((name) => writtenName(name)),
    more,
  );
  draft.add(newListing({ role: "history", table, entity, key, group, head, used: new Set(readingOf(table).columns) }));
  return true;
}

function addLinkTable(draft: Draft, table: SourceTable): boolean {
  const [first, second] = table.foreignKeys as [ForeignKey, ForeignKey];
  const [source, target] = [targetOf(draft, table, first), targetOf(draft, table, second)];
  if (typeof source === "string" || typeof target === "string" || obstacleTo(draft, source.entity, target))
    return false;
  const optional = first.columns.filter((name) => !columnOf(table, name)?.notNull);
  const filters = optional.map((name) => `${writtenName(name)} IS NOT NULL`);
  // An instance stays while any table delivers it, and the links of a row that is only marked as deleted remain.
  const { validTo, deletedWhen } = endsOf(source.table);
  const isMapped = source.head ?? source.syntax?.field.get("valid_to", "deleted_when");
  const end = validTo ?? deletedWhen;
  if (end && isMapped) {
    const mark = lookUp(table, first, source.table, (alias) => writtenName(alias, end.name));
    filters.push(`${mark} ${validTo ? "IS NULL" : "IS NOT TRUE"}`);
  }
  const listing = draft.add(
    newListing({
      role: "link",
      table,
      entity: source.entity,
      group: source.group,
      head: headOf(draft, table, keyExpressions(table, first, source), { fields: {} }, filters),
      used: new Set([first, second, readingOf(table)].flatMap(({ columns }) => columns)),
    }),
  );
  addLink(draft, listing, second, target, {
    names: [linkTableName(table, source.table, target.table), upperId(table.name)],
    definition: table.comment?.trim() || `A row of ${nameOf(table)}`,
  });
  draft.take(nameOfForeignKey(table, second));
  return true;
}
