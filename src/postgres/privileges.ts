// What the session's role may do in the warehouse, read from the catalogue alone.
import { sql } from "../sql/fragment.ts";
import { literal } from "../sql/quote.ts";
import type { Target } from "./database.ts";

export interface Privileges {
  /** Quoted, if SQL needs that. */
  readonly role: string;
  readonly isSuperuser: boolean;
  readonly isReadOnly: boolean;
  /** With its unit, or `0`. */
  readonly statementTimeout: string;
  /** The statements that would give it what deploys and loads need. */
  readonly missingGrants: readonly string[];
  readonly missingReaders: readonly string[];
}

export async function readPrivileges({ database, schemas, readers }: Target): Promise<Privileges> {
  const listOf = (names: readonly string[]) => sql`json_array_elements_text(${literal(JSON.stringify(names))}::json)`;
  const { rows } = await database.query<Privileges>(sql`
    WITH ours AS (
      SELECT name, pg_namespace.oid
      FROM ${listOf([schemas.target, schemas.stage, schemas.metadata])} AS name
      LEFT JOIN pg_namespace ON nspname = name
    ), missing (statement) AS (
      SELECT format('GRANT TEMPORARY ON DATABASE %I TO %I', current_database(), current_user)
      WHERE NOT has_database_privilege(current_database(), 'TEMPORARY')
      UNION ALL
      SELECT format('CREATE SCHEMA %I AUTHORIZATION %I', name, current_user) FROM ours
      WHERE oid IS NULL AND NOT has_database_privilege(current_database(), 'CREATE')
      UNION ALL
      SELECT format('GRANT USAGE, CREATE ON SCHEMA %I TO %I', name, current_user) FROM ours
      WHERE NOT (has_schema_privilege(oid, 'USAGE') AND has_schema_privilege(oid, 'CREATE'))
      UNION ALL
      -- Only an owner can alter a table, and whoever installed the metadata tables owns the rest too.
      SELECT DISTINCT format('GRANT %s TO %I', relowner::regrole, current_user)
      FROM pg_class JOIN ours ON ours.oid = relnamespace
      WHERE name = ${literal(schemas.metadata)} AND relname = 'installation' AND NOT pg_has_role(relowner, 'USAGE')
    )
    SELECT quote_ident(current_user) AS role,
      current_setting('is_superuser') = 'on' AS "isSuperuser",
      current_setting('transaction_read_only') = 'on' AS "isReadOnly",
      current_setting('statement_timeout') AS "statementTimeout",
      ARRAY(TABLE missing) AS "missingGrants",
      ARRAY(
        SELECT reader FROM ${listOf(readers)} AS reader
        WHERE lower(reader) <> 'public' AND NOT EXISTS (SELECT FROM pg_roles WHERE rolname = reader)
      ) AS "missingReaders"`);
  return rows[0] as Privileges;
}
