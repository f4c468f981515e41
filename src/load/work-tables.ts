// A temporary table keeps its locks until commit, even when dropped, so all entities of a run share these.
import { type Sql, sql } from "../sql/fragment.ts";
import { slotDefinition } from "../warehouse/slots.ts";
import { withSlots } from "./columns.ts";

/** The rows of one feed that the newest observations do not already account for. */
export const DELIVERED = sql`pg_temp.dmdl_delivered`;
/** The same for a large table: only CREATE TABLE AS can be filled in parallel. */
export const DELIVERED_IN_PARALLEL = sql`pg_temp.dmdl_delivered_in_parallel`;
/** Keys whose timeline must be derived again, from `since` on. */
export const STALE_TIMELINES = sql`pg_temp.dmdl_stale_timelines`;
export const STALE_LINKS = sql`pg_temp.dmdl_stale_links`;
/** Keys that a table no longer has. */
export const VANISHED = sql`pg_temp.dmdl_vanished`;
/** The rows of a link table for the keys whose links changed. */
export const PAIRS = sql`pg_temp.dmdl_pairs`;
/** The identifiers of rows that do not yet lead to exactly one instance. */
export const UNRESOLVED = sql`pg_temp.dmdl_unresolved`;
/** For each mapped table, the first identifiers that are not their instance's key. */
export const STRAYS = sql`pg_temp.dmdl_strays`;

export const DELIVERED_COLUMNS = sql`key, eff, rank, newest_eff, step, relinks`;

export function createWorkTables(slots: readonly string[]): Sql {
  const fixed = sql`key text, eff timestamp, rank numeric, newest_eff timestamp, step text, relinks boolean`;
  return sql`
    CREATE TABLE ${DELIVERED} (
      ${withSlots(fixed, [...new Set(slots)], slotDefinition)}
    ) ON COMMIT DROP;
    CREATE TABLE ${STALE_TIMELINES} (key text, since timestamp) ON COMMIT DROP;
    CREATE TABLE ${STALE_LINKS} (key text) ON COMMIT DROP`;
}

/** Below this many source rows, starting parallel workers costs more than it saves. */
export const PARALLEL_ROWS = 20_000;

export function createdInParallel(table: Sql, rows: Sql): Sql {
  return sql`
    DROP TABLE IF EXISTS ${table};
    CREATE TEMP TABLE ${table} ON COMMIT DROP AS
    ${rows}`;
}

/** Replaces the rows of a work table that few runs need. `rows` must give exactly the `columns`. */
export function refill(table: Sql, columns: Sql, rows: Sql, rowsRead: number): Sql {
  if (rowsRead >= PARALLEL_ROWS) return createdInParallel(table, rows);
  return sql`
    CREATE TABLE IF NOT EXISTS ${table} (${columns}) ON COMMIT DROP;
    TRUNCATE ${table};
    INSERT INTO ${table}
    ${rows}`;
}
