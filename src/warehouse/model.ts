import { indexBy } from "../diagnostics/collections.ts";
import type { Attribute, Column, Described, Entity, Relationship } from "../language/definition.ts";
import { type Blueprint, type ColumnLayout, type EntityLayout, live, type RelationshipLayout } from "./layout.ts";

/** A blueprint's live things, each with its definition beside its layout. */
export interface Model {
  readonly entities: readonly ModelEntity[];
  readonly relationships: readonly ModelRelationship[];
}

export interface ModelEntity extends EntityLayout {
  readonly defined: Entity;
  /** In the order of the views' columns. */
  readonly shown: readonly ModelColumn[];
  readonly outgoing: readonly ModelRelationship[];
}

export interface ModelColumn extends ColumnLayout {
  readonly defined: Column;
  readonly attribute: Attribute;
}

export interface ModelRelationship extends RelationshipLayout {
  readonly defined: Relationship;
  readonly from: ModelEntity;
  readonly to: ModelEntity;
}

export function modelOf(blueprint: Blueprint | undefined): Model {
  if (!blueprint) return { entities: [], relationships: [] };
  const { definition, layout } = blueprint;
  const definedEntity = lookup(definition.entities, (entity) => entity.id);
  const entities = live(layout.entities).map((entity) => {
    const defined = definedEntity(entity.id);
    const members = defined.attributes.flatMap((attribute) =>
      attribute.columns.map((column) => ({ attribute, defined: column })),
    );
    const member = lookup(members, ({ defined }) => defined.id);
    const shown = live(entity.columns).map((column) => ({ ...column, ...member(column.id) }));
    return { ...entity, defined, shown, outgoing: [] as ModelRelationship[] };
  });

  const entity = lookup(entities, ({ id }) => id);
  const definedRelationship = lookup(definition.relationships, ({ id }) => id);
  const relationships = live(layout.relationships).map((link) => {
    const from = entity(link.source);
    const relationship = { ...link, defined: definedRelationship(link.id), from, to: entity(link.target) };
    from.outgoing.push(relationship);
    return relationship;
  });
  return { entities, relationships };
}

/** Finds items that must exist. */
export function lookup<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): (key: Key) => Item {
  const index = indexBy(items, keyOf);
  return (key) => {
    const item = index.get(key);
    if (item === undefined) throw new Error(`The blueprint does not hold ${key}`);
    return item;
  };
}

export function commentOf({ definition, description }: Pick<Described, "definition" | "description">): string {
  return description ? `${definition}\n\n${description.trimEnd()}` : definition;
}
