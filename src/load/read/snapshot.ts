// Seeing each source whole. To a snapshot, a table that was truncated, swapped or rewritten after it began is empty.
// That cannot be prevented for all that a load reads, but it can be found afterwards, and the load then starts again.

import { Refusal } from "../../diagnostics/refusal.ts";
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import { HAS_CITUS } from "../../warehouse/shards.ts";
import { attempt, query, StatementFailure, type Work } from "../requests.ts";

/**
 * A job that waits for one of our locks looks for a deadlock after a second, and is the one to die if it finds us waiting
 * for it. So we give up long before, let go of everything, and start again.
 */
const IMPATIENT = sql`SET LOCAL lock_timeout = '50ms';`;

export interface Relation {
  readonly profile?: string;
  readonly name: readonly string[];
}

/** The load must start again, with these relations locked before its snapshot. */
export class SourceReplaced extends Error {
  constructor(readonly relations: readonly Relation[]) {
    super("A source was replaced during the load");
  }
}

/** The load must start again, because another session has a table to itself. */
export class SourceBusy extends Error {
  constructor(
    readonly table?: string,
    readonly entity?: string,
  ) {
    super("A source is locked");
  }
}

/** Comes first in each database's transaction. Nothing here takes a snapshot, so what it locks cannot be replaced. */
export function* beforeSnapshot(replaced: readonly Relation[], profile?: string): Work {
  yield* query(sql`${IMPATIENT} SAVEPOINT start`, profile);
  for (const { name } of replaced.filter((relation) => relation.profile === profile)) {
    // A materialized view cannot be locked, nor a table of which we may read only some columns.
    yield* attempt(sql`LOCK TABLE ${identifier(...name)} IN ACCESS SHARE MODE`, profile, true);
  }
}

/**
 * For the work that takes the sources' locks. Citus looks for deadlocks every two seconds, however short they are, and may
 * end the job. So where it is installed, that work hardly waits at all.
 */
export function* takingLocks<T>(profiles: readonly (string | undefined)[], work: Work<T>): Work<T> {
  const hasty: (string | undefined)[] = [];
  for (const profile of profiles) {
    const { rowCount } = yield* query(sql`SELECT set_config('lock_timeout', '1ms', true) WHERE ${HAS_CITUS}`, profile);
    if (rowCount > 0) hasty.push(profile);
  }
  const result = yield* work;
  for (const profile of hasty) yield* query(IMPATIENT, profile);
  return result;
}

/** Takes back all that the load has done in a database, and keeps its snapshot. */
export function* backToStart(profile?: string): Work {
  yield* query(sql`ROLLBACK TO start`, profile);
}

/** Makes `backToStart` keep what the load has done in the warehouse so far. */
export function* moveStart(): Work {
  yield* query(sql`SAVEPOINT start`);
}

/** For statements on our own tables that must outwait autovacuum, which gives way only after a second. */
export function waitingForLocks(statements: Sql): Sql {
  return join([sql`SET LOCAL lock_timeout = 0;`, statements, IMPATIENT], "\n");
}

/** Whether a transaction that our snapshot does not include has changed this catalogue row, and committed. */
export function isSuperseded(row: Sql): Sql {
  const oldest = sql`pg_snapshot_xmin(pg_current_snapshot())`;
  const distance = sql`age(${oldest}::xid)::bigint - age(${row}.xmax)`;
  return sql`
    CASE WHEN ${distance} >= 0 THEN pg_xact_status((${oldest}::text::bigint + ${distance})::text::xid8) = 'committed' END`;
}

/**
 * Throws if anything that the session has read, and still holds a lock on, was replaced since its snapshot. Gives those
 * relations' numbers, which a later check can skip: they cannot change while they are locked.
 */
export function* requireWhole(profile: string | undefined, checked: readonly string[] = []): Work<string[]> {
  // Citus hides its shards from pg_class, however old they are.
  const isNew = sql`c.oid IS NULL AND NOT EXISTS (SELECT FROM pg_catalog.pg_attribute WHERE attrelid = relation)`;
  const { rows } = yield* query<{ relation: string; replaced: string[] | null }>(
    sql`
      SELECT relation::text, CASE
        WHEN ${isNew} OR ${isSuperseded(sql`c`)}
          OR EXISTS (SELECT FROM pg_catalog.pg_rewrite w WHERE ev_class = relation AND ${isSuperseded(sql`w`)})
          OR EXISTS (SELECT FROM pg_catalog.pg_inherits i WHERE inhparent = relation AND ${isSuperseded(sql`i`)})
        THEN (SELECT parse_ident(identity) FROM pg_identify_object('pg_catalog.pg_class'::regclass, relation, 0)
              WHERE type IN ('table', 'view', 'materialized view', 'foreign table'))
      END AS replaced
      FROM (
        SELECT relation FROM pg_catalog.pg_locks
        WHERE pid = pg_backend_pid() AND locktype = 'relation' AND relation >= 16384
          AND relation <> ALL (${literal(`{${checked}}`)}::oid[])
        GROUP BY relation HAVING bool_and(mode IN ('AccessShareLock', 'RowShareLock'))
      ) only_read LEFT JOIN pg_catalog.pg_class c ON c.oid = relation`,
    profile,
  );
  const replaced = rows.flatMap((row) => (row.replaced ? [{ profile, name: row.replaced }] : []));
  if (replaced.length > 0) throw new SourceReplaced(replaced);
  return rows.map(({ relation }) => relation);
}

/**
 * A table that reads as empty can also make the load fail. By then its locks may be gone, so any table that was replaced
 * since the snapshot is a reason to try again.
 */
export function* retryingFailures<T>(profiles: readonly (string | undefined)[], work: Work<T>): Work<T> {
  const replaced = sql`
    SELECT FROM pg_catalog.pg_class c
    WHERE relpersistence <> 't' AND relkind IN ('r', 'p', 'v', 'm') AND ${isSuperseded(sql`c`)} LIMIT 1`;
  try {
    return yield* work;
  } catch (error) {
    if (!(error instanceof Refusal || (error instanceof StatementFailure && error.isRepeatable))) throw error;
    try {
      for (const profile of profiles) {
        yield* backToStart(profile);
        if ((yield* query(replaced, profile)).rowCount > 0) throw new SourceReplaced([]);
      }
    } catch (other) {
      // The failure may have been the loss of one of those sessions.
      if (!(other instanceof StatementFailure)) throw other;
    }
    throw error;
  }
}
