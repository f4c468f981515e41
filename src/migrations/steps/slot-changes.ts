// Attributes and relationships that come to be stored, or stop being stored.

import { entityNames, linkRecordNames } from "../../language/names.ts";
import { join, type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import { dollarQuoted } from "../../sql/script.ts";
import type { ColumnLayout, Layout } from "../../warehouse/layout.ts";
import { lookup } from "../../warehouse/model.ts";
import { entityTables, linkRecordTable, type Schemas } from "../../warehouse/relations.ts";
import { slotDefinition, storageOf } from "../../warehouse/slots.ts";
import type { EntityChange } from "../diff/entity-change.ts";
import type { Half } from "../intent.ts";
import { archiveName, inMetadata } from "../runtime/bookkeeping.ts";
import { hazard, type Step, step } from "../step.ts";
import { updateDesc } from "./desc-rows.ts";

/** A column without a default is added without rewriting the table. */
export function addSlots({ after, columns, links }: EntityChange, schemas: Schemas): Step {
  return alterSlots(after.id, columns.added, links.added, schemas, (slot) => sql`ADD COLUMN ${slotDefinition(slot)}`);
}

/** A rollback frees these numbers for other attributes, so their rows cannot stay. It runs before any rename. */
export function setValuesAside(
  { before, columns, links }: EntityChange,
  layout: Layout,
  schemas: Schemas,
  half: Half,
): Step[] {
  const { desc } = entityTables(schemas, before.id);
  const setAside = (name: string, rows: Sql, keys: readonly (readonly [entity: number, column: string])[]) =>
    step(sql`
    CALL ${inMetadata(schemas, sql`set_aside`)}(${literal(archiveName(name, half))}, ${dollarQuoted(rows)},
      ARRAY[${join(keys.map(([entity]) => entity))}], ARRAY[${join(keys.map(([, column]) => literal(column)))}]);`);
  return [
    ...columns.gone.map((column) => {
      const hasValue = when(
        sharesRows(column, columns),
        sql`AND ${identifier(storageOf(column.type).descColumn)} IS NOT NULL`,
      );
      const rows = sql`${desc} WHERE type_key = ${column.typeKey} ${hasValue}`;
      return setAside(`${before.id}$${column.id}`, rows, [[before.key, entityNames(before.id).keyColumn]]);
    }),
    ...links.gone.map(({ id, typeKey, source, target }) => {
      const { sourceColumn, targetColumn } = linkRecordNames(source, target);
      return setAside(id, sql`${linkRecordTable(schemas, source, target).table} WHERE type_key = ${typeKey}`, [
        [before.key, sourceColumn],
        [lookup(layout.entities, (entity) => entity.id)(target).key, targetColumn],
      ]);
    }),
  ];
}

/** Whether other members of its group stay. */
function sharesRows({ typeKey }: ColumnLayout, columns: EntityChange["columns"]): boolean {
  return columns.kept.some(({ before }) => before.typeKey === typeKey);
}

/** Deletes the rows of columns and relationships that the new layout does not hold. It runs before any rename. */
export function deleteValues({ before, columns, links }: EntityChange, schemas: Schemas): Step {
  const tables = entityTables(schemas, before.id);
  const ofColumn = (column: ColumnLayout) => {
    const { key, typeKey, type } = column;
    return sql`
      ${
        sharesRows(column, columns)
          ? updateDesc(tables, typeKey, new Map([[storageOf(type).descColumn, undefined]]))
          : sql`DELETE FROM ${tables.desc} WHERE type_key = ${typeKey};`
      }
      CALL ${inMetadata(schemas, sql`purge_archived`)}(${key});`;
  };
  const ofLinks = links.gone.flatMap(({ typeKey, source, target }) =>
    [linkRecordTable(schemas, source, target).table, tables.links, tables.linkPeriods].map(
      (table) => sql`DELETE FROM ${table} WHERE type_key = ${typeKey};`,
    ),
  );
  const uncovered = [...columns.gone.map(({ key }) => key), ...links.gone.map(({ typeKey }) => typeKey)].map(
    (key) =>
      sql`UPDATE ${inMetadata(schemas, sql`shapes`)} SET covers = array_remove(covers, ${key}) WHERE entity_key = ${before.key};`,
  );
  return step(
    join([...columns.gone.map(ofColumn), ...ofLinks, ...uncovered], "\n"),
    hazard("deletes", [...columns.gone.map(({ id }) => `${before.id}.${id}`), ...links.gone.map(({ id }) => id)]),
  );
}

export function dropSlots({ after, columns, links }: EntityChange, schemas: Schemas): Step {
  return alterSlots(after.id, columns.gone, links.gone, schemas, (slot) => sql`DROP COLUMN ${identifier(slot)}`);
}

type Slotted = readonly { readonly slot: string }[];

function alterSlots(
  entity: string,
  columns: Slotted,
  links: Slotted,
  schemas: Schemas,
  action: (slot: string) => Sql,
): Step {
  const { newest, earlier, current, past } = entityTables(schemas, entity);
  const alter = (slotted: Slotted) => (table: Sql) =>
    when(slotted.length > 0, sql`ALTER TABLE ${table} ${join(slotted.map(({ slot }) => action(slot)))};`);
  return step(
    join([...[newest, earlier].map(alter([...columns, ...links])), ...[current, past].map(alter(columns))], "\n"),
  );
}
