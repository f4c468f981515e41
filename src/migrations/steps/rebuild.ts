// --rebuild: an entity's rows move to archives in the stage schema, and a rollback moves them back.
import { entityNames, linkRecordNames } from "../../language/names.ts";
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { dollarQuoted } from "../../sql/script.ts";
import type { EntityLayout } from "../../warehouse/layout.ts";
import { lookup } from "../../warehouse/model.ts";
import { qualifiedName, type WarehouseObject } from "../../warehouse/object.ts";
import type { Schemas } from "../../warehouse/relations.ts";
import type { Warehouse } from "../../warehouse/warehouse.ts";
import type { Half } from "../intent.ts";
import {
  type ArchivedKeys,
  archiveName,
  inMetadata,
  refuseToDiscard,
  registerArchives,
} from "../runtime/bookkeeping.ts";
import { hazard, type Step, step } from "../step.ts";

/** The metadata that says what an entity has loaded. */
export const LOAD_RECORDS = ["shapes", "sweeps", "load_states"];

export function archiveRows(warehouse: Warehouse, entity: EntityLayout, schemas: Schemas, half: Half): Step {
  const copies = sources(warehouse, entity, schemas, half).map(
    ({ archive, rows, columns }) => sql`CREATE TABLE ${archive} AS SELECT ${columns} FROM ${rows};`,
  );
  const statements = sql`
    ${join(copies, "\n")}
    ${registerArchives(schemas, archivedKeys(warehouse, entity, half))}
    ${emptyTables(warehouse, entity, schemas)}`;
  return step(statements, hazard("archives", [entity.id]));
}

/** The first thing that a rollback does, so that it has no rows to convert back. */
export function discardNewRows(warehouse: Warehouse, entity: EntityLayout, schemas: Schemas): Step {
  const statements = sql`
    ${refuseToDiscard(schemas, `${entity.id} that were loaded since its rebuild`, tablesOf(warehouse, entity).map(qualifiedName))}
    ${emptyTables(warehouse, entity, schemas)}`;
  return step(statements, hazard("deletes", [entity.id]));
}

export function restoreRows(warehouse: Warehouse, entity: EntityLayout, schemas: Schemas, half: Half): Step {
  const calls = sources(warehouse, entity, schemas, half).map(
    ({ archive, table }) =>
      sql`CALL ${inMetadata(schemas, sql`restore_archive`)}(${dollarQuoted(archive)}, ${dollarQuoted(table)});`,
  );
  return step(join(calls, "\n"));
}

/** TRUNCATE would also empty them for readers whose snapshot is older. */
function emptyTables(warehouse: Warehouse, entity: EntityLayout, schemas: Schemas): Sql {
  return sql`
    ${join(
      tablesOf(warehouse, entity).map((table) => sql`DELETE FROM ${qualifiedName(table)};`),
      "\n",
    )}
    ${forgetEntity(entity, LOAD_RECORDS, schemas)}`;
}

export function forgetEntity({ key }: EntityLayout, tables: readonly string[], schemas: Schemas): Sql {
  const deletes = tables.map(
    (table) => sql`DELETE FROM ${identifier(schemas.metadata, table)} WHERE entity_key = ${key};`,
  );
  return join(deletes, "\n");
}

function sources(warehouse: Warehouse, entity: EntityLayout, schemas: Schemas, half: Half) {
  const archive = (name: string) => identifier(schemas.stage, archiveName(name, half));
  // The only targets stay behind, so that an erasure need not look for them. A rollback takes them from the links.
  const ofTimeline = join([sql`eff, ver, present, key`, ...entity.columns.map(({ slot }) => identifier(slot))]);
  return [
    ...tablesOf(warehouse, entity).map((object) => {
      const table = qualifiedName(object);
      const columns = object.identity === `current ${entity.key}` ? ofTimeline : sql`*`;
      return { archive: archive(object.name), table, rows: table, columns };
    }),
    ...LOAD_RECORDS.map((name) => {
      const table = identifier(schemas.metadata, name);
      const rows = sql`${table} WHERE entity_key = ${entity.key}`;
      return { archive: archive(`${entity.id}_${name}`), table, rows, columns: sql`*` };
    }),
  ];
}

function archivedKeys(warehouse: Warehouse, entity: EntityLayout, half: Half): ArchivedKeys[] {
  const names = entityNames(entity.id);
  const entityById = lookup(warehouse.layout.entities, ({ id }) => id);
  const own = tablesOf(warehouse, entity).flatMap(({ name, columns }) =>
    columns
      .filter(({ identity }) => identity === "key")
      .map((column) => ({ archive: name, entity: entity.key, column: column.name })),
  );
  const targets = warehouse.layout.relationships
    .filter(({ source }) => source === entity.id)
    .flatMap(({ target, typeKey, slot }) => {
      const { table, targetColumn } = linkRecordNames(entity.id, target);
      const places = [
        { archive: table, column: targetColumn, typeKey },
        ...[names.links, names.linkPeriods].map((archive) => ({ archive, column: "target", typeKey })),
        ...[names.newest, names.earlier].map((archive) => ({ archive, column: slot, isArray: true })),
      ];
      return places.map((place) => ({ ...place, entity: entityById(target).key }));
    });
  return [...own, ...targets].map((place) => ({ ...place, archive: archiveName(place.archive, half) }));
}

function tablesOf({ tableSets }: Warehouse, entity: EntityLayout): WarehouseObject[] {
  return tableSets.filter(({ owner }) => owner.key === entity.key).flatMap(({ tables }) => tables);
}
