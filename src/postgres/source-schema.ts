// What the catalogue says of the tables that a model is generated from.
import { Refusal } from "../diagnostics/refusal.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { some } from "../diagnostics/words.ts";
import { likelyClocks } from "../language/from-schema/guesses.ts";
import { canRead, type SourceTable } from "../language/from-schema/source.ts";
import { flag, join, type Sql, sql } from "../sql/fragment.ts";
import { identifier, literal } from "../sql/quote.ts";
import type { Database } from "./database.ts";
import { transaction } from "./transaction.ts";

/** The tables of the schemas, and those that their foreign keys point to. Partitions count as their parent. */
export function readSchemas(database: Database, wanted: readonly string[]) {
  return transaction(database, { isolation: "repeatable read", readOnly: true }, async () => {
    const { rows } = await database.query<{ name: string }>(sql`
      SELECT nspname AS name FROM pg_catalog.pg_namespace WHERE nspname !~ '^(pg_|information_schema$)' ORDER BY 1`);
    const present = rows.map(({ name }) => name);
    const schemas = wanted.map((name) => findSchema(name, present));
    // Compiling the query would take longer than running it.
    await database.query(sql`SET LOCAL jit = off`);
    return { schemas, tables: (await database.query<SourceTable>(tablesIn(schemas, database))).rows };
  });
}

/** Enough to tell a column that is always set from one that is set only on a change, and quick on any table. */
const ROWS_LOOKED_AT = 100_000;

/** Sets `isFilled` on the table's likely clocks that allow NULL. */
export async function withFilledClocks(database: Database, table: SourceTable): Promise<SourceTable> {
  const doubtful = likelyClocks(table).filter(({ notNull }) => !notNull);
  if (doubtful.length === 0 || table.keys.length + table.foreignKeys.length === 0 || table.isView) return table;
  if (!canRead(table, [])) return table;
  const names = doubtful.map(({ name }) => identifier(name));
  // A transaction for each table, so that its locks do not add up.
  const { rows } = await transaction(database, { readOnly: true }, () =>
    database.query<{ filled: boolean[] }>(sql`
      SELECT json_build_array(${join(names.map((name) => sql`count(${name}) = count(*)`))}) AS filled
      FROM (SELECT ${join(names)} FROM ${identifier(table.schema, table.name)} LIMIT ${ROWS_LOOKED_AT}) AS sample`),
  );
  const columns = table.columns.map((column) => ({ ...column, isFilled: rows[0]?.filled[doubtful.indexOf(column)] }));
  return { ...table, columns };
}

function findSchema(name: string, present: readonly string[]): string {
  const found = [name, name.replace(/^"(.*)"$/, "$1"), name.toLowerCase()].find((one) => present.includes(one));
  if (found !== undefined) return found;
  throw new Refusal(`The database has no schema '${name}'${didYouMean(name, present)}`, {
    help: `It has ${some(present, 20) || "none"}. --connection chooses another database.`,
  });
}

function tablesIn(schemas: readonly string[], { rowSecurity }: Database): Sql {
  return sql`
    WITH RECURSIVE base_type (oid, base, not_null) AS (
      SELECT oid, oid, false FROM pg_type WHERE typtype <> 'd'
      UNION ALL
      SELECT d.oid, b.base, b.not_null OR d.typnotnull FROM pg_type d JOIN base_type b ON b.oid = d.typbasetype
    ), own AS (
      SELECT c.oid FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
      WHERE n.nspname IN (${join(schemas.map(literal))}) AND c.relkind IN ('r', 'p', 'v', 'm', 'f')
    ), foreign_key AS (
      -- Older schemas declare a partitioned table's foreign keys on each of its partitions.
      SELECT DISTINCT ON (1, 2, 3, 4) coalesce(pg_partition_root(conrelid)::oid, conrelid) AS owner, confrelid AS target,
        ${columnNames(sql`conrelid`, sql`conkey`)}::jsonb AS columns,
        ${columnNames(sql`confrelid`, sql`confkey`)}::jsonb AS target_columns, oid, conkey, conname
      FROM pg_constraint WHERE contype = 'f' AND conparentid = 0 ORDER BY 1, 2, 3, 4, conname
    ), wanted AS (
      SELECT oid FROM own UNION SELECT target FROM foreign_key WHERE owner IN (SELECT oid FROM own)
    ), referring AS (
      SELECT f.owner AS oid, json_agg(json_build_object(
        'columns', f.columns,
        'comment', obj_description(f.oid, 'pg_constraint'),
        'target', json_build_object('schema', n.nspname, 'name', t.relname),
        'targetColumns', f.target_columns) ORDER BY f.conkey, f.conname) AS keys
      FROM foreign_key f JOIN pg_class t ON t.oid = f.target JOIN pg_namespace n ON n.oid = t.relnamespace
      GROUP BY 1
    ), described AS (
      SELECT a.attrelid AS oid, json_agg(json_build_object(
        'name', a.attname,
        'type', t.typname,
        'comment', col_description(a.attrelid, a.attnum),
        'notNull', a.attnotnull OR b.not_null,
        'isReadable', has_column_privilege(a.attrelid, a.attnum, 'SELECT')) ORDER BY a.attnum) AS columns
      FROM pg_attribute a JOIN base_type b ON b.oid = a.atttypid JOIN pg_type t ON t.oid = b.base
      WHERE a.attrelid IN (SELECT oid FROM wanted) AND a.attnum > 0 AND NOT a.attisdropped
      GROUP BY 1
    )
    SELECT n.nspname AS schema, c.relname AS name, obj_description(c.oid, 'pg_class') AS comment,
      c.relkind IN ('v', 'm') AS "isView",
      c.relkind = 'r' AND EXISTS (SELECT FROM pg_inherits WHERE inhparent = c.oid) AS "hasHeirs",
      has_schema_privilege(n.oid, 'USAGE') AND has_any_column_privilege(c.oid, 'SELECT') AS "isReadable",
      row_security_active(c.oid) AND NOT ${flag(rowSecurity)} AS "hidesRows",
      coalesce(d.columns, '[]') AS columns,
      (SELECT coalesce(json_agg(json_build_object(
          'isPrimary', i.indisprimary,
          'columns', ${columnNames(sql`c.oid`, sql`(i.indkey::int2[])[0:i.indnkeyatts - 1]`)})
          ORDER BY i.indisprimary DESC, i.indnkeyatts, i.indkey::text), '[]')
        FROM pg_index i
        WHERE i.indrelid = c.oid AND i.indisunique AND i.indisvalid AND i.indpred IS NULL AND i.indexprs IS NULL) AS keys,
      coalesce(r.keys, '[]') AS "foreignKeys"
    FROM wanted JOIN pg_class c USING (oid) JOIN pg_namespace n ON n.oid = c.relnamespace
    LEFT JOIN described d ON d.oid = c.oid LEFT JOIN referring r ON r.oid = c.oid
    WHERE NOT c.relispartition
    ORDER BY n.nspname, c.relname`;
}

function columnNames(table: Sql, numbers: Sql): Sql {
  return sql`(
    SELECT json_agg(attname ORDER BY place) FROM unnest(${numbers}) WITH ORDINALITY AS part (attnum, place)
    JOIN pg_attribute USING (attnum) WHERE attrelid = ${table})`;
}
