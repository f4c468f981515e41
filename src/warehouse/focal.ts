// f_focal_read, by which tools written for Daana discover a model.

import { groupBy } from "../diagnostics/collections.ts";
import { entityNames, linkRecordNames } from "../language/names.ts";
import { join, type Sql, sql } from "../sql/fragment.ts";
import { identifier, literal } from "../sql/quote.ts";
import type { Model, ModelEntity, ModelRelationship } from "./model.ts";
import type { DerivedObject } from "./object.ts";
import { metadataObject, type Schemas } from "./relations.ts";
import { storageOf } from "./slots.ts";

export function focalFunctions(schemas: Schemas): DerivedObject[] {
  // The second overload is for now(). Both describe the deployed model, whatever the time.
  return [sql`timestamp`, sql`timestamptz`].map((type) => ({
    kind: "FUNCTION",
    identity: `focal ${type}`,
    schema: schemas.metadata,
    name: "f_focal_read",
    signature: type,
    columns: [],
    body: sql`
      (p_eff_tmstp ${type}) RETURNS TABLE (
        focal_name text, focal_physical_schema text, descriptor_concept_name text, atomic_context_name text,
        atom_contx_key bigint, attribute_name text, atr_key bigint, table_pattern_column_name text
      ) LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
        SELECT focal, upper(target_schema), concept, context, type_key, attribute, atr_key, pattern_column
        FROM ${focalTable(schemas)}, ${identifier(schemas.metadata, "installation")}
      $$`,
  }));
}

export function focalTable(schemas: Schemas): Sql {
  return metadataObject(schemas, "focal_attributes");
}

/** The rows of the function's table, as VALUES tuples, by `type_key`. */
export function focalRows(model: Model): Map<number, Sql> {
  return new Map([
    ...model.entities.flatMap(attributeRows),
    ...model.relationships.map((link) => [link.typeKey, relationshipRows(link)] as const),
  ]);
}

function attributeRows(entity: ModelEntity): [number, Sql][] {
  const table = entityNames(entity.id).desc;
  return [...groupBy(entity.shown, ({ typeKey }) => typeKey)].map(([typeKey, columns]) => {
    const { attribute } = columns[0];
    const context = { table, name: `${entity.id}_${attribute.id}`, typeKey };
    const rows = columns.map(({ id, key, type }) => row(entity.id, context, id, key, storageOf(type).descColumn));
    if (attribute.effectiveTimestamp)
      rows.push(row(entity.id, context, `${context.name}_EFF_TMSTP`, typeKey, "eff_tmstp"));
    return [typeKey, join(rows, ",\n")];
  });
}

function relationshipRows({ id, typeKey, from, to }: ModelRelationship): Sql {
  const context = { table: linkRecordNames(from.id, to.id).table, name: id, typeKey };
  const rows = [...new Set([from.id, to.id])].flatMap((entity) => [
    row(entity, context, `${from.id.toUpperCase()}_KEY`, from.key, "focal01_key"),
    row(entity, context, `${to.id.toUpperCase()}_KEY`, to.key, "focal02_key"),
  ]);
  return join(rows, ",\n");
}

function row(
  entity: string,
  context: { table: string; name: string; typeKey: number },
  attribute: string,
  key: number,
  column: string,
): Sql {
  const upper = (name: string) => literal(name.toUpperCase());
  const { table, name, typeKey } = context;
  return sql`(${join([upper(`${entity}_focal`), upper(table), literal(name), typeKey, literal(attribute), key, upper(column)])})`;
}
