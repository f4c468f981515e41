// Calls of the procedures in migrations-templates/.
import { shorten } from "../../language/names.ts";
import { flag, join, type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import { dollarQuoted } from "../../sql/script.ts";
import { reference, type WarehouseObject, wrapped } from "../../warehouse/object.ts";
import type { Schemas } from "../../warehouse/relations.ts";
import type { Half } from "../intent.ts";
import { bookkeeping, hazard, type Step } from "../step.ts";

export function inMetadata(schemas: Schemas, name: Sql): Sql {
  return sql`${identifier(schemas.metadata)}.${name}`;
}

/** Long lines keep these lists from pushing the substance of a migration down the page. */
const LIST_WIDTH = 1000;

/** Dollar-quoted, so that a deploy can put other schemas' names in. */
export function objectList(objects: readonly WarehouseObject[]): Sql {
  return dollarQuoted(wrapped(objects.map(reference), LIST_WIDTH));
}

export function callOnObjects(schemas: Schemas, procedure: Sql, objects: readonly WarehouseObject[]): Step {
  return bookkeeping(when(objects.length > 0, sql`CALL ${inMetadata(schemas, procedure)}(${objectList(objects)});`));
}

/** Refuses objects that were changed by hand, and locks the views among them. */
export function releaseObjects(schemas: Schemas, objects: readonly WarehouseObject[]): Step {
  const locked = objects.filter(({ kind }) => kind !== "FUNCTION");
  return { ...callOnObjects(schemas, sql`release_objects`, objects), hazards: [hazard("locks", namesOf(locked))] };
}

export function namesOf(objects: readonly WarehouseObject[]): string[] {
  return objects.map(({ name }) => name);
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
