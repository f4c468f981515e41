// A change of type calls a temporary function, and its rollback reads an archive in that. Workers have neither.
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import { script } from "../../sql/script.ts";
import type { Database, Target } from "../database.ts";

/** Runs a statement that converts values on copies of the tables that it changes, and copies them back. False for any other. */
export async function convertOnCoordinator({ database }: Target, statement: Sql): Promise<boolean> {
  const text = String(statement);
  // Migrations name their tables in full, and in quotes. These are inside a DO block, where no parser finds them.
  const changed = new Set(text.match(/(?<=(?:ALTER TABLE|UPDATE) )"[^"]+"\."[^"]+"/g));
  if (changed.size === 0 || !text.includes("pg_temp.convert_")) return false;
  const tables = [...changed].map((name, index) => ({
    table: script(name),
    copy: sql`pg_temp.dmdl_converted_${index}`,
  }));
  for (const { table, copy } of tables) await database.query(sql`CREATE TEMP TABLE ${copy} AS TABLE ${table}`);
  await database.query(
    script(tables.reduce((all, { table, copy }) => all.replaceAll(String(table), () => String(copy)), text)),
  );
  for (const { table, copy } of tables) {
    await database.query(sql`DELETE FROM ${table}`);
    await alignColumns(database, table, copy);
    await database.query(sql`INSERT INTO ${table} TABLE ${copy}; DROP TABLE ${copy}`);
  }
  return true;
}

/** Gives an empty table's columns the names and types that its copy's now have. */
async function alignColumns(database: Database, table: Sql, copy: Sql): Promise<void> {
  const columnsOf = (relation: Sql) => sql`
    SELECT row_number() OVER (ORDER BY attnum) AS position, attname AS name, format_type(atttypid, atttypmod) AS type
    FROM pg_catalog.pg_attribute WHERE attrelid = ${literal(String(relation))}::regclass AND attnum > 0 AND NOT attisdropped`;
  const { rows } = await database.query<{ name: string; renamed: string; type: string }>(sql`
    SELECT t.name, c.name AS renamed, c.type
    FROM (${columnsOf(table)}) t JOIN (${columnsOf(copy)}) c USING (position) WHERE t.name <> c.name`);
  const alterations = rows.map(
    ({ name, renamed, type }) => sql`
      ALTER TABLE ${table} ALTER COLUMN ${identifier(name)} TYPE ${script(type)} USING NULL;
      ALTER TABLE ${table} RENAME COLUMN ${identifier(name)} TO ${identifier(renamed)};`,
  );
  if (rows.length > 0) await database.query(join(alterations, "\n"));
}
