// What a database says of itself.
import { RELATION_NAMES } from "../sql/catalog.ts";
import { sql } from "../sql/fragment.ts";
import { literal } from "../sql/quote.ts";
import type { Database } from "./database.ts";

export async function describeSession(database: Database): Promise<string> {
  const { rows } = await database.query<{ text: string }>(sql`
    SELECT format('connected to %s as %s, PostgreSQL %s', current_database(), current_user,
                  split_part(current_setting('server_version'), ' ', 1)) AS text`);
  return rows[0]?.text ?? "";
}

/** With their schemas. */
export async function relationNames(database: Database): Promise<string[]> {
  const { rows } = await database.query<{ name: string }>(RELATION_NAMES);
  return rows.map(({ name }) => name);
}

export async function tablesAndViewsIn(database: Database, schema: string): Promise<string[]> {
  const { rows } = await database.query<{ name: string }>(sql`
    SELECT relname AS name FROM pg_class
    WHERE relnamespace = ${literal(schema)}::regnamespace AND relkind IN ('r', 'v')`);
  return rows.map(({ name }) => name);
}
