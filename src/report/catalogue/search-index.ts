// What the page's search looks through.
import type { Definition, Described, Entity, MappedTable } from "../../language/definition.ts";
import { entityNames, relationshipNames } from "../../language/names.ts";
import { writtenName } from "../../sql/tokens.ts";
import { martId, relationshipId, tableId } from "./anchors.ts";
import { Html } from "./html.ts";
import {
  type Dependency,
  type Feed,
  feedsOfColumn,
  feedsOfLink,
  ownDependencies,
  sharedDependencies,
} from "./lineage.ts";
import type { Input, MartLineage } from "./mart-inputs.ts";

interface Entry {
  readonly kind: "entity" | "attribute" | "relationship" | "source table" | "mart";
  readonly anchor: string;
  readonly entity: string;
  readonly name: string;
  readonly definition: string;
  /** Further words that find it. */
  readonly more: string;
  readonly reads: readonly Dependency[];
  /** Indexes into `shared`, which holds once what all of a table's attributes depend on. */
  readonly tables: readonly number[];
}

/** As JSON that is safe inside a script element. */
export function searchIndex({ entities, relationships }: Definition, marts: readonly MartLineage[]): Html {
  const tables = entities.flatMap((entity) => entity.tables);
  const numbers = new Map(tables.map((table, index) => [table, index]));
  const fedBy = (feeds: readonly Feed[], own: readonly MappedTable[] = feeds.map(({ table }) => table)) => ({
    reads: feeds.flatMap(ownDependencies),
    tables: own.flatMap((table) => numbers.get(table) ?? []),
  });
  const texts = ({ name, definition, description }: Omit<Described, "id">, ...more: readonly string[]) => ({
    definition,
    more: [name, description, ...more].join(" "),
  });
  const entriesOf = (entity: Entity): Entry[] => {
    const { id } = entity;
    const { view, historyView, withRelView, asOfFunction, withRelFunction, keyColumn } = entityNames(id);
    const objects = [view, historyView, withRelView, asOfFunction, withRelFunction, keyColumn];
    return [
      { kind: "entity", anchor: id, entity: id, name: id, ...texts(entity, ...objects), ...fedBy([]) },
      ...entity.attributes.flatMap((attribute) =>
        attribute.columns.map(
          (column): Entry => ({
            kind: "attribute",
            anchor: `${id}.${column.id}`,
            entity: id,
            name: column.id,
            ...texts(column, ...(attribute.isGroup ? [attribute.id, attribute.name, attribute.definition] : [])),
            ...fedBy(feedsOfColumn(entity, column.id)),
          }),
        ),
      ),
      ...relationships
        .filter(({ source }) => source === id)
        .map(
          (one): Entry => ({
            kind: "relationship",
            anchor: relationshipId(one),
            entity: id,
            name: `${one.name} → ${one.target}`,
            ...texts(one, ...Object.values(relationshipNames(one.id))),
            ...fedBy(feedsOfLink(entity, one.id)),
          }),
        ),
      ...entity.tables.map(
        (table, index): Entry => ({
          kind: "source table",
          anchor: tableId(entity, index),
          entity: id,
          name: writtenName(...table.name),
          definition: "",
          more: "",
          ...fedBy([], [table]),
        }),
      ),
    ];
  };
  const martEntry = ({ mart, allInputs }: MartLineage): Entry => {
    const { id, definition, description = "" } = mart;
    const behind = new Set(allInputs.flatMap(tablesOf));
    const lineage = fedBy(allInputs.flatMap(feedsOf), [...behind]);
    return { kind: "mart", anchor: martId(id), entity: id, name: id, definition, more: description, ...lineage };
  };
  const entries = [...entities.flatMap(entriesOf), ...marts.map(martEntry)];
  const index = { entries, shared: tables.map(sharedDependencies) };
  return new Html(JSON.stringify(index).replaceAll("<", "\\u003c"));
}

function feedsOf({ entity, column, relationship }: Input): Feed[] {
  if (relationship) return feedsOfLink(entity, relationship.id);
  return column === undefined ? [] : feedsOfColumn(entity, column);
}

/** Any of an entity's tables can add or end one of its rows. */
function tablesOf(input: Input): readonly MappedTable[] {
  return input.column === undefined && !input.relationship
    ? input.entity.tables
    : feedsOf(input).map(({ table }) => table);
}
