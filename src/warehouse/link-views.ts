import { groupBy } from "../diagnostics/collections.ts";
import { linkRecordNames, relationshipNames } from "../language/names.ts";
import { join, sql } from "../sql/fragment.ts";
import { identifier, literal } from "../sql/quote.ts";
import { auditColumns } from "./entity-views.ts";
import { commentOf, type ModelEntity, type ModelRelationship } from "./model.ts";
import { type DerivedObject, defineView, passedOn, type ViewColumn } from "./object.ts";
import { entityTables, linkRecordTable, type Schemas } from "./relations.ts";

/** The views of the relationships whose source is this entity. */
export function linkViews(entity: ModelEntity, schemas: Schemas): DerivedObject[] {
  const pairs = groupBy(entity.outgoing, ({ target }) => target).values();
  return [
    ...entity.outgoing.flatMap((link) => [relationshipView(link, schemas), rawView(link, schemas)]),
    ...[...pairs].map((relationships) => pairView(relationships, schemas)),
  ];
}

export function relationshipView(relationship: ModelRelationship, schemas: Schemas): DerivedObject {
  const { id, typeKey, source, defined } = relationship;
  const { view } = relationshipNames(id);
  return defineView(
    { identity: `linkView ${typeKey}`, schema: schemas.target, name: view, comment: commentOf(defined) },
    [...bothKeys(relationship), since()],
    sql`FROM ${entityTables(schemas, source).links} WHERE type_key = ${typeKey}`,
  );
}

function rawView(relationship: ModelRelationship, schemas: Schemas): DerivedObject {
  const { id, typeKey, source, target } = relationship;
  return defineView(
    { identity: `rawView ${typeKey}`, schema: schemas.target, name: relationshipNames(id).rawView },
    [
      ...bothKeys(relationship).map((column) => ({ ...column, value: identifier(column.name) })),
      ...passedOn(sql`type_key`, sql`eff_tmstp`, sql`ver_tmstp`, sql`row_st`),
      ...auditColumns(),
      { identity: "name", name: "rel_name", value: sql`${literal(id)}::text` },
    ],
    sql`FROM ${linkRecordTable(schemas, source, target).table} WHERE type_key = ${typeKey}`,
  );
}

function pairView(relationships: readonly [ModelRelationship, ...ModelRelationship[]], schemas: Schemas) {
  const [first] = relationships;
  const { from, to } = first;
  const names = relationships.map(({ id, typeKey }) => sql`(${typeKey}, ${literal(id)})`);
  return defineView(
    { identity: `pairView ${from.key} ${to.key}`, schema: schemas.target, name: linkRecordNames(from.id, to.id).view },
    [...bothKeys(first), ...passedOn(sql`rel_name`), since()],
    sql`
      FROM ${entityTables(schemas, from.id).links} AS link
      JOIN (VALUES ${join(names)}) AS relationship (type_key, rel_name) USING (type_key)`,
  );
}

export function bothKeys({ source, target }: ModelRelationship): ViewColumn[] {
  const { sourceColumn, targetColumn } = linkRecordNames(source, target);
  return [
    { identity: "key", name: sourceColumn, value: sql`key` },
    { identity: "target", name: targetColumn, value: sql`target` },
  ];
}

export function since(): ViewColumn {
  return { identity: "eff", name: "eff_tmstp", value: sql`eff` };
}
