// What each table feeds each column with, by the numbers that outlive renames.
import type { Definition } from "../../language/definition.ts";
import type { Expression } from "../../sql/quote.ts";
import { type Blueprint, type ColumnLayout, type EntityLayout, liveById } from "../../warehouse/layout.ts";
import type { Migration } from "../chain/migration.ts";
import { tableName } from "../diff/origins.ts";
import { applyChanges, blueprintOf, type Parts } from "../layout/parts.ts";

export interface FedColumn {
  readonly entity: EntityLayout;
  readonly table: string;
  readonly dataKey: number;
  readonly column: ColumnLayout;
  readonly expression: Expression;
  readonly repairUsing?: Expression;
}

/** `written` is the blueprint's definition as the files have it, with its `repair_using`. */
export function fedColumns(blueprint: Blueprint | undefined, written?: Definition): Map<string, FedColumn> {
  if (!blueprint) return new Map();
  const all = (written ?? blueprint.definition).entities.flatMap(({ id, tables }) => {
    const entity = liveById(blueprint.layout.entities, id);
    return tables.flatMap((table, index) =>
      table.attributes
        .flatMap(({ values }) => values)
        .map((value) => ({
          ...value,
          entity,
          table: tableName(table),
          dataKey: Number(entity.dataKeys[index]),
          column: liveById(entity.columns, value.column),
        })),
    );
  });
  return new Map(all.map((fed) => [`${fed.dataKey} ${fed.column.key}`, fed]));
}

/** For each of the given keys of `fedColumns`, its expression under each migration that has one. */
export function expressionsAlong(chain: readonly Migration[], keys: readonly string[]) {
  const found = new Map(keys.map((key) => [key, new Map<string, Expression>()]));
  let parts: Parts = new Map();
  for (const migration of keys.length > 0 ? chain : []) {
    parts = applyChanges([parts, migration.parts]);
    const fed = fedColumns(blueprintOf(parts));
    for (const [key, byMigration] of found) {
      const expression = fed.get(key)?.expression;
      if (expression !== undefined) byMigration.set(migration.name, expression);
    }
  }
  return found;
}

export function subjectOf({ entity, column }: FedColumn): string {
  return `${entity.id}.${column.id}`;
}
