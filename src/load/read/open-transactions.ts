// A transaction that is open during a load commits its rows later, with watermarks that the mark may have passed.
import { sql } from "../../sql/fragment.ts";
import type { Hold } from "../plan/state.ts";

export interface OpenTransactions {
  readonly ids: readonly string[];
  /** On a standby: the oldest transaction number that is still in progress. */
  readonly oldest: string | null;
}

const PREPARED = "prepared";
const BELOW = "below ";

/**
 * Every role may see which transactions hold a lock on their own virtual id, also those that have not written yet. A
 * standby knows the primary's only by their numbers, so there one id stands for all below the next number.
 */
export const OPEN_TRANSACTIONS = sql`
  SELECT ARRAY(
      SELECT virtualxid FROM pg_catalog.pg_locks l, pg_stat_get_activity(l.pid) a
      WHERE locktype = 'virtualxid' AND mode = 'ExclusiveLock' AND l.pid <> pg_backend_pid() AND NOT pg_is_in_recovery()
        AND a.usesysid IS NOT NULL AND a.datid = (SELECT oid FROM pg_catalog.pg_database WHERE datname = current_database())
      UNION SELECT 'prepared' FROM pg_catalog.pg_prepared_xacts WHERE database = current_database()
      UNION SELECT 'below ' || (oldest::text::bigint + age(oldest::xid)) WHERE pg_is_in_recovery() AND age(oldest::xid) > 0
    ) AS ids,
    CASE WHEN pg_is_in_recovery() THEN oldest::text END AS oldest
  FROM pg_snapshot_xmin(pg_current_snapshot()) oldest`;

/** The list cannot be read at the very instant of the snapshot, so it is read on both sides of it. */
export function aroundSnapshot(before: OpenTransactions, after: OpenTransactions): OpenTransactions {
  return { ...after, ids: [...new Set([...before.ids, ...after.ids])] };
}

/** The holds that the next load must honour. `from` is the mark as it was before this load, and `to` as it is now. */
export function nextHolds(
  holds: readonly Hold[],
  { ids, oldest }: OpenTransactions,
  { from, to }: { readonly from?: string; readonly to?: string },
): Hold[] {
  // A transaction that has been prepared has lost its id, so it could be any of them.
  const isOpen = (id: string) =>
    ids.includes(id) ||
    ids.includes(PREPARED) ||
    (id.startsWith(BELOW) && oldest !== null && BigInt(oldest) < BigInt(id.slice(BELOW.length)));
  const known = new Set(holds.flatMap(({ transactions }) => transactions));
  return [
    ...holds.map((hold) => ({ ...hold, transactions: hold.transactions.filter(isOpen) })),
    { mark: from, transactions: ids.filter((id) => !known.has(id)) },
  ].filter(({ mark, transactions }) => transactions.length > 0 && mark !== to);
}
