// Calls of the procedures in migrations-templates/.
import { shorten } from "../../language/names.ts";
import { flag, join, nothing, type Sql, sql } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import { reference, type WarehouseObject } from "../../warehouse/object.ts";
import type { Schemas } from "../../warehouse/relations.ts";
import type { Half } from "../intent.ts";

export function inMetadata(schemas: Schemas, name: Sql): Sql {
  return sql`${identifier(schemas.metadata)}.${name}`;
}

/** Dollar-quoted, so that a deploy can put other schemas' names in. */
export function objectList(objects: readonly WarehouseObject[]): Sql {
  return sql`
    $$
      ${join(objects.map(reference), "\n")}
    $$`;
}

export function callOnObjects(schemas: Schemas, procedure: Sql, objects: readonly WarehouseObject[]): Sql {
  return objects.length === 0 ? nothing : sql`CALL ${inMetadata(schemas, procedure)}(${objectList(objects)});`;
}

/** Stops a rollback if one of these FROM clauses finds a row. */
export function refuseToDiscard(schemas: Schemas, what: string, rows: readonly Sql[]): Sql {
  const tests = rows.map((from) => sql`EXISTS (SELECT FROM ${from})`);
  return sql`
    SELECT ${inMetadata(schemas, sql`refuse_to_discard`)}(${literal(what)},
      ${join(tests, "\nOR ")});`;
}

/** No id can hold a `$`, so it collides with nothing. */
export function archiveName(of: string, { name }: Pick<Half, "name">): string {
  return shorten(`${of.toLowerCase()}$${name.slice(0, name.indexOf("_"))}`);
}

export interface ArchivedKeys {
  readonly archive: string;
  readonly entity: number;
  readonly column: string;
  readonly isArray?: boolean;
  readonly typeKey?: number;
  readonly columnKey?: number;
}

/** Tells `erase` where archives hold keys. */
export function registerArchives(schemas: Schemas, places: readonly ArchivedKeys[]): Sql {
  const rows = places.map(({ archive, entity, column, isArray, typeKey, columnKey }) => {
    const optional = [flag(isArray), typeKey ?? sql`NULL`, columnKey ?? sql`NULL`];
    return sql`(${join([literal(archive), entity, literal(column), ...optional])})`;
  });
  return sql`
    INSERT INTO ${inMetadata(schemas, sql`archives`)} (archive, entity_key, key_column, is_array, type_key, column_key) VALUES
      ${join(rows, ",\n")};`;
}
