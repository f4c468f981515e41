// Rewrites the rows of _desc for new types and groups.
import regroupTemplate from "../../../migrations-templates/regroup.sql";
import { groupBy } from "../../diagnostics/collections.ts";
import { fillTemplate, join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import type { ColumnLayout } from "../../warehouse/layout.ts";
import { type EntityTables, entityTables, type Schemas } from "../../warehouse/relations.ts";
import { DESC_VALUE_COLUMNS, storageOf } from "../../warehouse/slots.ts";
import type { EntityChange } from "../diff/entity-change.ts";
import type { Pair } from "../diff/match.ts";

/** A column's stored value in its new type. `row` is the key, business time and system time of the value's row. */
export type Conversion = (column: Pair<ColumnLayout>, value: Sql, row: Sql) => Sql;

export function rewriteDesc(change: EntityChange, schemas: Schemas, convert: Conversion): Sql[] {
  const tables = entityTables(schemas, change.after.id);
  const converted = (column: Pair<ColumnLayout>) =>
    convert(column, identifier(placeOf(column.before)), sql`${tables.keyColumn}, eff_tmstp, ver_tmstp`);
  const reshaped = new Set(change.regrouped.flatMap(({ before, after }) => [before.typeKey, after.typeKey]));
  const inPlace = change.retyped.filter(({ before }) => !reshaped.has(before.typeKey));
  const updates = [...groupBy(inPlace, ({ after }) => after.typeKey)].map(([typeKey, columns]) => {
    const vacated = columns.map(({ before }) => [placeOf(before), undefined] as const);
    const filled = columns.map((column) => [placeOf(column.after), converted(column)] as const);
    return updateDesc(tables, typeKey, new Map([...vacated, ...filled]));
  });
  if (reshaped.size === 0) return updates;

  const moving = change.columns.kept.filter(({ before }) => reshaped.has(before.typeKey));
  return [
    ...updates,
    sql`
      CREATE TEMP TABLE regrouped AS
      WITH taken AS (DELETE FROM ${tables.desc} WHERE type_key IN (${join([...reshaped])}) RETURNING *)
      SELECT * FROM taken;
      ANALYZE pg_temp.regrouped;`,
    ...[...groupBy(moving, ({ after }) => after.typeKey)].map(([typeKey, members]) =>
      mergeRows(tables, typeKey, members, converted),
    ),
    sql`DROP TABLE pg_temp.regrouped;`,
  ];
}

/** Sets value columns in a context's rows. One without a value is cleared. */
export function updateDesc(tables: EntityTables, typeKey: number, values: ReadonlyMap<string, Sql | undefined>): Sql {
  const assignments = [...values].map(([column, value]) => sql`${identifier(column)} = ${value ?? sql`NULL`}`);
  const results = DESC_VALUE_COLUMNS.flatMap((column) =>
    values.has(column) ? (values.get(column) ?? []) : identifier(column),
  );
  return sql`
    UPDATE ${tables.desc} SET
      ${join(assignments, ",\n")},
      row_st = CASE num_nonnulls(${join(results)}) WHEN 0 THEN 'N' ELSE 'Y' END
    WHERE type_key = ${typeKey};`;
}

function mergeRows(
  tables: EntityTables,
  typeKey: number,
  members: readonly Pair<ColumnLayout>[],
  converted: (column: Pair<ColumnLayout>) => Sql,
): Sql {
  const sources = [...new Set(members.map(({ before }) => before.typeKey))];
  const each = (write: (place: Sql, member: Pair<ColumnLayout>) => Sql) =>
    members.map((member) => write(identifier(placeOf(member.after)), member));
  return fillTemplate(regroupTemplate, {
    desc: tables.desc,
    keyColumn: tables.keyColumn,
    typeKey,
    sources: join(sources),
    members: join(each((place) => place)),
    values: join(
      each(
        (place, member) => sql`CASE WHEN type_key = ${member.before.typeKey} THEN ${converted(member)} END AS ${place}`,
      ),
      ",\n",
    ),
    versions: join(
      sources.map((source) => sql`count(*) FILTER (WHERE type_key = ${source}) OVER so_far AS version_${source}`),
      ",\n",
    ),
    carried: join(
      each(
        (place, { before }) =>
          sql`first_value(${place}) OVER (PARTITION BY key, since, version_${before.typeKey} ORDER BY place) AS ${place}`,
      ),
      ",\n",
    ),
  });
}

function placeOf({ type }: ColumnLayout): string {
  return storageOf(type).descColumn;
}
