// The column that holds the ends of an entity's observations. Only a rollback takes it away.
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { qualifiedName, type WarehouseObject } from "../../warehouse/object.ts";
import type { Schemas } from "../../warehouse/relations.ts";
import { END_SLOT } from "../../warehouse/slots.ts";
import { endColumns, type TableSet } from "../../warehouse/tables.ts";
import type { Pair } from "../diff/match.ts";
import { refuseToDiscard } from "../runtime/bookkeeping.ts";
import { hazard, type Step, step } from "../step.ts";

/** The tables of a set that gain or lose the column. */
export function tablesChangingEnds({ before, after }: Pair<TableSet>): WarehouseObject[] {
  return before.owner.keepsEnds === after.owner.keepsEnds ? [] : tablesWithEnds(after);
}

/** Without its end, the row of a deleted key would pass for a live one whose values are NULL. It runs before renames. */
export function dropEnds({ before, after }: Pair<TableSet>, schemas: Schemas): Step[] {
  const tables = tablesWithEnds(before);
  if (!before.owner.keepsEnds || after.owner.keepsEnds || tables.length === 0) return [];
  const { id } = before.owner;
  const withEnd = (table: WarehouseObject) => sql`${qualifiedName(table)} WHERE ${identifier(END_SLOT)} IS NOT NULL`;
  // A link's row with an end would pass for a period that is still open.
  const links = tables.filter(({ identity }) => identity.startsWith("linkPeriods "));
  const statements = sql`
    ${refuseToDiscard(schemas, `${id} that say when a key or a link ended`, tables.map(withEnd))}
    ${join(links.map((table) => sql`DELETE FROM ${withEnd(table)};`))}
    ${alter(tables, ({ name }) => sql`DROP COLUMN ${name}`)}`;
  return [step(statements, hazard("deletes", [`the ends of ${id}`]))];
}

export function addEnds(set: Pair<TableSet>): Step[] {
  return set.after.owner.keepsEnds
    ? [step(alter(tablesChangingEnds(set), ({ definition }) => sql`ADD COLUMN ${definition}`))]
    : [];
}

function tablesWithEnds({ tables }: TableSet): WarehouseObject[] {
  return tables.filter(({ identity }) => /^(newest|earlier|linkPeriods) /.test(identity));
}

function alter(tables: readonly WarehouseObject[], action: (column: { name: Sql; definition: Sql }) => Sql): Sql {
  const actions = ({ identity }: WarehouseObject) => join(endColumns(identity.split(" ")[0] ?? "").map(action));
  return join(
    tables.map((table) => sql`ALTER TABLE ${qualifiedName(table)} ${actions(table)};`),
    "\n",
  );
}
