// A temporary table keeps its locks until commit, even when dropped, so all entities of a run share these.
import { type Sql, sql } from "../sql/fragment.ts";
import { slotDefinition } from "../warehouse/slots.ts";
import { withSlots } from "./columns.ts";

/** The rows of one feed that the stored observations do not already account for. */
export const NEWS = sql`pg_temp.dmdl_news`;
/** The news of a large table. Only CREATE TABLE AS can be filled in parallel. */
export const NEWS_IN_PARALLEL = sql`pg_temp.dmdl_news_in_parallel`;
export const NEWS_COLUMNS = sql`key, eff, rank, newest_eff, newest_row, action, relinks`;
/** Keys whose timeline must be derived again, from `since` on. */
export const STALE_TIMELINES = sql`pg_temp.dmdl_stale_timelines`;
/** Keys whose links must be derived again. */
export const STALE_LINKS = sql`pg_temp.dmdl_stale_links`;
/** Keys that a table no longer has. */
export const VANISHED = sql`pg_temp.dmdl_vanished`;

export function createWorkTables(slots: readonly string[]): Sql {
  const fixed = sql`key text, eff timestamp, rank numeric, newest_eff timestamp, newest_row tid, action text, relinks boolean`;
  return sql`
    DROP TABLE IF EXISTS ${NEWS}, ${STALE_TIMELINES}, ${STALE_LINKS};
    CREATE TABLE ${NEWS} (
      ${withSlots(fixed, [...new Set(slots)], slotDefinition)}
    ) ON COMMIT DROP;
    CREATE TABLE ${STALE_TIMELINES} (key text, since timestamp) ON COMMIT DROP;
    CREATE TABLE ${STALE_LINKS} (key text) ON COMMIT DROP`;
}

export function createdInParallel(table: Sql, rows: Sql): Sql {
  return sql`
    DROP TABLE IF EXISTS ${table};
    CREATE TEMP TABLE ${table} ON COMMIT DROP AS
    ${rows}`;
}

/** Replaces the rows of a work table that few runs need. `rows` must give exactly the `columns`. */
export function refill(table: Sql, columns: Sql, rows: Sql, inParallel = false): Sql {
  if (inParallel) return createdInParallel(table, rows);
  return sql`
    ${emptied(table, columns)}
    INSERT INTO ${table}
    ${rows}`;
}

export function emptied(table: Sql, columns: Sql): Sql {
  return sql`
    CREATE TABLE IF NOT EXISTS ${table} (${columns}) ON COMMIT DROP;
    TRUNCATE ${table};`;
}
