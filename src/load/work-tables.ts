// A temporary table keeps its locks until commit, even when dropped, so all entities of a run share these.
import { type Sql, sql } from "../sql/fragment.ts";
import { kindOf, sqlTypeOf } from "../warehouse/slots.ts";
import { bare, withSlots } from "./columns.ts";

/** The rows of one feed that the newest observations do not already account for. */
export const DELIVERED = sql`pg_temp.dmdl_delivered`;
/** The same for a large table: only CREATE TABLE AS can be filled in parallel. */
export const DELIVERED_IN_PARALLEL = sql`pg_temp.dmdl_delivered_in_parallel`;
/** Keys whose timeline must be derived again, from `since` on. */
export const STALE_TIMELINES = sql`pg_temp.dmdl_stale_timelines`;
export const STALE_LINKS = sql`pg_temp.dmdl_stale_links`;
/** The rows of a link table for the keys whose links changed. */
export const PAIRS = sql`pg_temp.dmdl_pairs`;
/** The identifiers of rows that do not yet lead to exactly one instance. */
export const UNRESOLVED = sql`pg_temp.dmdl_unresolved`;

export const DELIVERED_COLUMNS = sql`key, eff, rank, newest_row, newest_eff, step, relinks`;

export function createWorkTables(slots: readonly string[]): Sql {
  const fixed = sql`key text, eff timestamp, rank numeric, newest_row tid, newest_eff timestamp, step text, relinks boolean`;
  return sql`
    CREATE TABLE ${DELIVERED} (
      ${withSlots(fixed, [...new Set(slots)], (slot) => sql`${bare(slot)} ${sqlTypeOf(kindOf(slot))}`)}
    ) ON COMMIT DROP;
    CREATE TABLE ${STALE_TIMELINES} (key text, since timestamp) ON COMMIT DROP;
    CREATE TABLE ${STALE_LINKS} (key text) ON COMMIT DROP`;
}
