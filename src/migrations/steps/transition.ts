import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { literal } from "../../sql/quote.ts";
import { focalTable } from "../../warehouse/focal.ts";
import { qualifiedName, type WarehouseObject } from "../../warehouse/object.ts";
import { metadataObject, type Schemas } from "../../warehouse/relations.ts";
import type { TableSet } from "../../warehouse/tables.ts";
import type { Warehouse } from "../../warehouse/warehouse.ts";
import { type EntityChange, entityChanges } from "../diff/entity-change.ts";
import { byIdentity, matchBy, type Pair } from "../diff/match.ts";
import type { Half } from "../intent.ts";
import { callOnObjects, inMetadata, namesOf, refuseToDiscard, releaseObjects } from "../runtime/bookkeeping.ts";
import { bookkeeping, hazard, type Step, step } from "../step.ts";
import { derivedChanges, dropObjects } from "./derived-changes.ts";
import { addEnds, dropEnds, tablesChangingEnds } from "./ends.ts";
import { martSteps } from "./marts.ts";
import { addOnlyTargets, changesOnlyTargets, dropOnlyTargets, fillOnlyTargets } from "./only-targets.ts";
import { purgeArchives } from "./purge-archives.ts";
import { archiveRows, discardNewRows, forgetEntity, LOAD_RECORDS, restoreRows } from "./rebuild.ts";
import { renameObjects } from "./renames.ts";
import { convertRows } from "./retype.ts";
import { addSlots, deleteValues, dropSlots, setValuesAside } from "./slot-changes.ts";

/** The steps that turn one warehouse into another. A down migration is the same, with the two exchanged. */
export function transition(from: Warehouse, to: Warehouse, schemas: Schemas, half: Half): Step[] {
  const isUp = half.direction === "up";
  const entities = entityChanges(from.layout, to.layout);
  const rebuilt = entities.filter(({ before, after }) => half.intent.rebuild?.includes((isUp ? after : before).id));
  const views = derivedChanges(from.derived, to.derived);
  const sets = matchBy(from.tableSets, to.tableSets, byIdentity);
  const altered = alteredTables(sets.kept, entities);
  const changesRows = rebuilt.length > 0 || entities.some(rewritesRows);
  const mayCreateTables = changesRows || sets.added.length > 0;
  const logRowChange = sql`INSERT INTO ${inMetadata(schemas, sql`row_changes`)} VALUES (clock_timestamp(), ${literal(half.name)});`;
  const record = (procedure: Sql, objects: readonly WarehouseObject[]) => callOnObjects(schemas, procedure, objects);
  const objects = [
    ...views.gone,
    ...[...views.touched, ...altered].map(({ before }) => before),
    ...tablesIn(sets.gone),
  ];
  const rewritten = [...rebuilt, ...entities.filter(rewritesRows)].map(({ before }) => before.id);
  const marts = martSteps(from.marts, to.marts, { objects, entities: rewritten }, schemas);

  return [
    ...marts.before,
    releaseObjects(schemas, objects),
    ...rebuilt.map(({ before }) =>
      isUp ? archiveRows(from, before, schemas, half) : discardNewRows(from, before, schemas),
    ),
    ...(isUp
      ? []
      : [
          ...entities.flatMap((change) => setValuesAside(change, from.layout, schemas, half)),
          ...sets.gone.map((set) => step(refuseToDrop(set, schemas))),
        ]),
    ...sets.kept.flatMap((set) => dropEnds(set, schemas)),
    ...entities.map((change) => deleteValues(change, schemas)),
    bookkeeping(when(isUp, purgeArchives(entities, schemas))),

    record(sql`save_grants`, views.gone),
    dropObjects(views.gone),
    renameObjects(views.touched),
    record(sql`save_grants`, views.recreated),
    dropObjects(views.recreated),
    ...sets.gone.map((set) => step(dropTables(set, schemas), hazard("deletes", namesOf(set.tables)))),
    renameObjects(altered),

    ...entities.flatMap((change) => [
      dropSlots(change, schemas),
      ...convertRows(change, schemas, half),
      addSlots(change, schemas),
    ]),
    ...sets.kept.flatMap(addEnds),
    ...sets.added.map(({ create }) => step(create)),
    ...addOnlyTargets(from.layout, to.layout, schemas),
    ...views.steps,
    ...entities.map((change) => dropOnlyTargets(change, schemas)),
    ...(isUp ? [] : rebuilt.map(({ after }) => restoreRows(to, after, schemas, half))),
    ...entities.flatMap((change) => fillOnlyTargets(change, !isUp && rebuilt.includes(change), schemas)),

    bookkeeping(updateFocalRows(from, to, schemas)),
    bookkeeping(when(changesRows, logRowChange)),
    record(sql`record_objects`, [...tablesIn(sets.added), ...altered.map(({ after }) => after), ...views.written]),
    bookkeeping(when(mayCreateTables, sql`CALL ${inMetadata(schemas, sql`set_replica_identities`)}();`)),
    ...marts.after,
  ];
}

function tablesIn(sets: readonly TableSet[]): WarehouseObject[] {
  return sets.flatMap(({ tables }) => tables);
}

/** Those that are renamed, or whose slots change. */
function alteredTables(sets: readonly Pair<TableSet>[], entities: readonly EntityChange[]): Pair<WarehouseObject>[] {
  const reslotted = new Set(
    entities.flatMap(({ after: { key }, columns, links, retyped }) => {
      const values = columns.added.length + columns.gone.length + retyped.length > 0;
      const observations = values || links.added.length + links.gone.length > 0;
      return [...(values ? ["current", "past"] : []), ...(observations ? ["newest", "earlier"] : [])].map(
        (role) => `${role} ${key}`,
      );
    }),
  );
  for (const { after } of entities.filter(changesOnlyTargets)) reslotted.add(`current ${after.key}`);
  for (const { identity } of sets.flatMap(tablesChangingEnds)) reslotted.add(identity);
  const names = ({ name, columns }: WarehouseObject) => [name, ...columns.map((column) => column.name)].join();
  return sets
    .flatMap(({ before, after }) => matchBy(before.tables, after.tables, byIdentity).kept)
    .filter(({ before, after }) => reslotted.has(after.identity) || names(before) !== names(after));
}

function rewritesRows({ columns, links, retyped, regrouped }: EntityChange): boolean {
  return columns.gone.length + links.gone.length + retyped.length + regrouped.length > 0;
}

function isEntitySet({ identity }: TableSet): boolean {
  return identity.startsWith("entity ");
}

function refuseToDrop(set: TableSet, schemas: Schemas): Sql {
  const erased = sql`${metadataObject(schemas, "erasures")} WHERE entity_key = ${set.owner.key}`;
  const what = isEntitySet(set) ? set.owner.id : `${set.owner.id}'s relationships`;
  return refuseToDiscard(schemas, what, [...set.tables.map(qualifiedName), ...(isEntitySet(set) ? [erased] : [])]);
}

function dropTables(set: TableSet, schemas: Schemas): Sql {
  const drop = sql`DROP TABLE ${join(set.tables.map(qualifiedName))};`;
  // Its number is free again, and the next entity to get it must not inherit anything.
  return join([drop, when(isEntitySet(set), forgetEntity(set.owner, [...LOAD_RECORDS, "erasures"], schemas))], "\n");
}

function updateFocalRows(from: Warehouse, to: Warehouse, schemas: Schemas): Sql {
  const differing = (one: Warehouse, other: Warehouse) =>
    [...one.focalRows].filter(([typeKey, rows]) => String(other.focalRows.get(typeKey)) !== String(rows));
  const stale = differing(from, to).map(([typeKey]) => typeKey);
  const fresh = differing(to, from).map(([, rows]) => rows);
  const remove = sql`DELETE FROM ${focalTable(schemas)} WHERE type_key IN (${join(stale)});`;
  const insert = sql`
    INSERT INTO ${focalTable(schemas)} VALUES
      ${join(fresh, ",\n")};`;
  return join([stale.length > 0 ? remove : nothing, fresh.length > 0 ? insert : nothing], "\n");
}
