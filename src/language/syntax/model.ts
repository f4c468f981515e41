// The model as written. What has no usable id is left out, and references that lead nowhere stay unresolved.
import type { ColumnType } from "../definition.ts";
import type { Field } from "../yaml/file.ts";
import type { Code, CodeReader } from "./code.ts";
import { readTests, type TestSyntax } from "./tests.ts";

export interface Named {
  readonly field: Field;
  readonly id: Field;
}

export interface ModelSyntax {
  readonly field: Field;
  readonly entities: readonly EntitySyntax[];
  readonly entitiesById: ReadonlyMap<string, EntitySyntax>;
  readonly relationships: readonly RelationshipSyntax[];
  /** Something was left out, so a reference that finds nothing may be right. */
  readonly lacksEntities: boolean;
  readonly lacksRelationships: boolean;
}

export interface EntitySyntax extends Named {
  readonly attributes: readonly AttributeSyntax[];
  readonly columns: ReadonlyMap<string, ColumnSyntax>;
  readonly lacksColumns: boolean;
  /** Those that it is the source of. */
  readonly relationships: RelationshipSyntax[];
}

export interface AttributeSyntax extends Named {
  readonly isGroup: boolean;
  readonly columns: readonly ColumnSyntax[];
}

export interface ColumnSyntax extends Named {
  readonly attribute: AttributeSyntax;
  readonly type?: ColumnType;
  readonly convertUsing?: Code;
  readonly tests: readonly TestSyntax[];
}

export interface RelationshipSyntax {
  readonly field: Field;
  readonly fullId: string;
  readonly name: Field;
  readonly source: Field;
  readonly target: Field;
  readonly tests: readonly TestSyntax[];
}

export function readModel(root: Field | undefined, code: CodeReader): ModelSyntax | undefined {
  const field = root?.get("model");
  if (!field) return undefined;
  const entities = named(field.list("entities")).map((entity) => readEntity(entity, code));
  const entitiesById = firstById(entities);
  const relationships = field.list("relationships").flatMap((one) => readRelationship(one, code));
  for (const relationship of relationships)
    entitiesById.get(relationship.source.text)?.relationships.push(relationship);
  return {
    field,
    entities,
    entitiesById,
    relationships,
    lacksEntities: lacks(field, "entities", entities),
    lacksRelationships:
      lacks(field, "relationships", relationships) ||
      field.file.doubts("relationships") ||
      relationships.some(({ source, target }) => !entitiesById.has(source.text) || !entitiesById.has(target.text)),
  };
}

function readEntity(entity: Named, code: CodeReader): EntitySyntax {
  const attributes = named(entity.field.list("attributes")).map((attribute) => readAttribute(attribute, code));
  return {
    ...entity,
    attributes,
    columns: firstById(attributes.flatMap((attribute) => attribute.columns)),
    lacksColumns:
      lacks(entity.field, "attributes", attributes) ||
      attributes.some(({ field, isGroup, columns }) =>
        isGroup ? lacks(field, "group", columns) : field.doubts("group"),
      ),
    relationships: [],
  };
}

function readAttribute({ field, id }: Named, code: CodeReader): AttributeSyntax {
  const isGroup = field.get("group") !== undefined;
  const columns: ColumnSyntax[] = [];
  const attribute = { field, id, isGroup, columns };
  for (const column of isGroup ? named(field.list("group")) : [{ field, id }]) {
    const type = column.field.get("type")?.text.toUpperCase() as ColumnType | undefined;
    columns.push({
      ...column,
      attribute,
      type,
      convertUsing: code.read(column.field.get("convert_using"), "conversion"),
      tests: readTests(column.field.list("tests"), code),
    });
  }
  return attribute;
}

function readRelationship(field: Field, code: CodeReader): RelationshipSyntax[] {
  const name = field.get("name");
  const source = field.get("source_entity_id", "source_entity");
  const target = field.get("target_entity_id", "target_entity");
  if (!name || !source || !target) return [];
  const tests = readTests(field.list("tests"), code);
  return [{ field, fullId: `${source.text}_${name.text}_${target.text}`, name, source, target, tests }];
}

export function named(fields: readonly Field[]): Named[] {
  return fields.flatMap((field) => {
    const id = field.get("id");
    return id ? [{ field, id }] : [];
  });
}

function firstById<T extends Named>(things: readonly T[]): Map<string, T> {
  const byId = new Map<string, T>();
  for (const thing of things) if (!byId.has(thing.id.text)) byId.set(thing.id.text, thing);
  return byId;
}

function lacks(owner: Field, list: string, read: readonly unknown[]): boolean {
  return owner.doubts(list) || read.length < owner.list(list).length;
}
