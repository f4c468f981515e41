import { sql } from "./fragment.ts";

/** Every table and view that is not PostgreSQL's own, named as a user would write it. */
export const RELATION_NAMES = sql`
  SELECT relnamespace::regnamespace || '.' || quote_ident(relname) AS name FROM pg_catalog.pg_class
  WHERE relkind IN ('r', 'v', 'm', 'f', 'p') AND relnamespace::regnamespace::text !~ '^(pg_|information_schema$)'`;
