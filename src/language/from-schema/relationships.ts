// Foreign keys become relationships.
import { type Draft, type DraftEntity, type Listing, widthOf } from "./draft.ts";
import { singular } from "./guesses.ts";
import { firstFree, upperId } from "./ids.ts";
import { canRead, type ForeignKey, nameOf, nameOfForeignKey, type SourceTable } from "./source.ts";
import { type Keyed, ownParts, targetExpression } from "./targets.ts";

type Target = Listing & Keyed;

/** PostgreSQL's limit, which `view_<e>_with_rel` must keep to. */
const MAX_VIEW_COLUMNS = 1600;

export function addForeignKeys(draft: Draft, listing: Listing): void {
  const { table, entity } = listing;
  const listings = draft.listingsOf(nameOf(table));
  for (const foreignKey of table.foreignKeys) {
    const name = nameOfForeignKey(table, foreignKey);
    const ends = draft.listingsOf(nameOf(foreignKey.target));
    if (listings.some((one) => ends.some((end) => linkFor(one, foreignKey, end.entity)))) {
      draft.take(name);
      continue;
    }
    if (!listing.head && draft.wasRemoved(name)) continue;
    const target = targetOf(draft, table, foreignKey);
    const obstacle = typeof target === "string" ? target : obstacleTo(draft, entity, target);
    if (obstacle) draft.leaveOut(name, obstacle);
    if (obstacle || typeof target === "string") continue;
    const own = foreignKey.columns.filter((column) => !foreignKey.targetColumns.includes(column));
    const roles = (own.length > 0 ? own : foreignKey.columns).map((column) =>
      upperId(withoutIdEnding(column, foreignKey)),
    );
    const role = roles.filter(Boolean).join("_");
    const noun = upperId(singular(target.table.name));
    addLink(draft, listing, foreignKey, target, {
      names: foreignKey.columns.length > 1 && own.length !== 1 ? [noun, role || noun] : [role || noun || "HAS"],
      definition: foreignKey.comment?.trim() || `The foreign key ${name.replace(") -> ", ") to ")}`,
    });
    draft.take(name);
  }
}

/** A snapshot has no foreign keys of its own, but has the columns of its table's. */
export function addHistoryLinks(draft: Draft, history: Listing, present: Listing): void {
  for (const foreignKey of present.table.foreignKeys) {
    const target = targetOf(draft, history.table, foreignKey);
    const link = typeof target !== "string" && linkFor(present, foreignKey, target.entity);
    if (!link) continue;
    const name = nameOfForeignKey(history.table, foreignKey);
    if (!history.links.some(({ id }) => id === link.id)) {
      if (!history.head && draft.wasRemoved(name)) continue;
      mapLink(history, link.id, foreignKey, target);
    }
    draft.take(name);
  }
}

function linkFor({ links }: Listing, { columns }: ForeignKey, target: DraftEntity) {
  const isSame = (read: readonly string[]) => read.length > 0 && read.every((name) => columns.includes(name));
  return links.find((link) => link.target === target.id && isSame(link.columns));
}

/** The entity's table that the foreign key points to, or why it cannot be followed. */
export function targetOf(draft: Draft, from: SourceTable, foreignKey: ForeignKey): Target | string {
  const name = nameOf(foreignKey.target);
  const [listing] = draft.listingsOf(name);
  if (listing?.role !== "entity") return `${name} is no entity of the model`;
  if (!listing.key) return `the key of ${listing.entity.id} is an expression, so map this by hand`;
  const target = { ...listing, key: listing.key };
  const lookedUp = ownParts(from, foreignKey, target) ? [] : foreignKey.targetColumns;
  return canRead(from, foreignKey.columns) && canRead(target.table, lookedUp) ? target : "this role may not read it";
}

export function obstacleTo(draft: Draft, source: DraftEntity, { entity, table }: Target): string | undefined {
  if (source.width + widthOf(table) >= MAX_VIEW_COLUMNS) {
    return `${source.id} and its targets would have more than the ${MAX_VIEW_COLUMNS} columns that fit in a view`;
  }
  if (draft.names.claimPair(source.id, entity.id)) return undefined;
  return `another object has the name for links from ${source.id} to ${entity.id}. Give one of the two another id`;
}

export function addLink(
  draft: Draft,
  listing: Listing,
  foreignKey: ForeignKey,
  target: Target,
  { names, definition }: { readonly names: readonly string[]; readonly definition: string },
): void {
  const [from, to] = [listing.entity.id, target.entity.id];
  const name = firstFree(names, (candidate) => draft.names.claimRelationship(from, candidate, to));
  listing.entity.width += widthOf(target.table);
  draft.newRelationships.push({ fields: { name, definition, source_entity_id: from, target_entity_id: to } });
  mapLink(listing, `${from}_${name}_${to}`, foreignKey, target);
}

function mapLink(listing: Listing, id: string, foreignKey: ForeignKey, target: Target): void {
  const { table, key, role, syntax } = listing;
  listing.links.push({ id, target: target.entity.id, columns: foreignKey.columns });
  listing.newLinks.push({
    fields: {
      id,
      source_table: syntax?.field.get("table")?.text ?? nameOf(table),
      target_transformation_expression: targetExpression(table, foreignKey, target),
      cardinality: role === "link" ? "many" : undefined,
    },
  });
  // The link holds exactly this column's value, so an attribute would only repeat it.
  const [column, ...others] = foreignKey.columns;
  if (column && others.length === 0 && ownParts(table, foreignKey, target) && !key?.includes(column)) {
    listing.used.add(column);
  }
}

/** `manager_id` and `ManagerId` stand for a manager. So does `managerid`, if the target's key is spelled that way. */
function withoutIdEnding(column: string, { targetColumns }: ForeignKey): string {
  if (targetColumns.some((name) => /[a-z]{3}id$/.test(name))) return column.replace(/_?id$/, "");
  return column.replace(/(^|[_ ])(id|key|fk|code|no|number)$/i, "").replace(/(?<=[a-z])I[dD]$/, "");
}

/** What the table's name says besides the names of its two ends, as `favourite` in `user_favourite_films`. */
export function linkTableName(table: SourceTable, ...ends: readonly SourceTable[]): string {
  const words = ({ name }: SourceTable) => upperId(name.replace(/(?<=[a-z])(?=[A-Z])/g, " ")).split("_");
  const known = ends.flatMap(words).map(singular);
  return (
    words(table)
      .filter((word) => !known.includes(singular(word)))
      .join("_") || "HAS"
  );
}
