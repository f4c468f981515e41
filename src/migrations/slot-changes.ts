// Attributes and relationships that come to be stored, or stop being stored.
import { join, nothing, type Sql, sql, when } from "../sql/fragment.ts";
import { identifier } from "../sql/quote.ts";
import type { ColumnLayout } from "../warehouse/layout.ts";
import { entityTables, pairTable, type Schemas } from "../warehouse/relations.ts";
import { storageOf } from "../warehouse/slots.ts";
import { slotDefinition } from "../warehouse/tables.ts";
import { inMetadata, refuseToDiscard } from "./bookkeeping.ts";
import { updateDesc } from "./desc-rows.ts";
import type { EntityChange } from "./entity-change.ts";

/** A column without a default is added without rewriting the table. */
export function addSlots({ after, columns, links }: EntityChange, schemas: Schemas): Sql {
  return alterSlots(after.id, columns.added, links.added, schemas, (slot) => sql`ADD COLUMN ${slotDefinition(slot)}`);
}

/** Guards a rollback. It runs before any rename. */
export function refuseToDropValues({ before, columns, links }: EntityChange, schemas: Schemas): Sql[] {
  const { newest, earlier, current, past } = entityTables(schemas, before.id);
  return [
    ...columns.gone.map(({ id, slot }) =>
      refuseToDiscard(
        schemas,
        `${before.id}.${id}`,
        [newest, earlier, current, past].map((table) => sql`${table} WHERE ${identifier(slot)} IS NOT NULL`),
      ),
    ),
    ...links.gone.map(({ id, typeKey, source, target }) =>
      refuseToDiscard(schemas, id, [sql`${pairTable(schemas, source, target).table} WHERE type_key = ${typeKey}`]),
    ),
  ];
}

/** Deletes the rows of columns and relationships that the new layout does not hold. It runs before any rename. */
export function deleteValues({ before, columns, links }: EntityChange, schemas: Schemas): Sql {
  const tables = entityTables(schemas, before.id);
  const ofColumn = ({ key, typeKey, type }: ColumnLayout) => {
    const sharesRows = columns.kept.some((column) => column.before.typeKey === typeKey);
    return sql`
      ${
        sharesRows
          ? updateDesc(tables, typeKey, new Map([[storageOf(type).descColumn, undefined]]))
          : sql`DELETE FROM ${tables.desc} WHERE type_key = ${typeKey};`
      }
      CALL ${inMetadata(schemas, sql`purge_archived`)}(${key});`;
  };
  const ofLinks = links.gone.flatMap(({ typeKey, source, target }) =>
    [pairTable(schemas, source, target).table, tables.links, tables.linkEvents].map(
      (table) => sql`DELETE FROM ${table} WHERE type_key = ${typeKey};`,
    ),
  );
  const uncovered = [...columns.gone.map(({ key }) => key), ...links.gone.map(({ typeKey }) => typeKey)].map(
    (key) =>
      sql`UPDATE ${inMetadata(schemas, sql`shapes`)} SET covers = array_remove(covers, ${key}) WHERE entity_key = ${before.key};`,
  );
  return join([...columns.gone.map(ofColumn), ...ofLinks, ...uncovered], "\n");
}

export function dropSlots({ after, columns, links }: EntityChange, schemas: Schemas): Sql {
  return alterSlots(after.id, columns.gone, links.gone, schemas, (slot) => sql`DROP COLUMN ${identifier(slot)}`);
}

type Slotted = readonly { readonly slot: string }[];

function alterSlots(
  entity: string,
  columns: Slotted,
  links: Slotted,
  schemas: Schemas,
  action: (slot: string) => Sql,
): Sql {
  if (columns.length + links.length === 0) return nothing;
  const { newest, earlier, current, past } = entityTables(schemas, entity);
  const alter = (slotted: Slotted) => (table: Sql) =>
    when(slotted.length > 0, sql`ALTER TABLE ${table} ${join(slotted.map(({ slot }) => action(slot)))};`);
  return join([...[newest, earlier].map(alter([...columns, ...links])), ...[current, past].map(alter(columns))], "\n");
}
