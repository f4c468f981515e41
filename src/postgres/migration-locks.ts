import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../diagnostics/refusal.ts";
import { join, sql } from "../sql/fragment.ts";
import { literal } from "../sql/quote.ts";
import { ServerError, type Target } from "./database.ts";

/** New readers of a view queue behind a deploy that waits for it, so no wait may be long. */
const LOCK_TIMEOUT_MS = 1500;
/** One between each two attempts, in which those readers get through. */
const PAUSES_MS = [500, 1500];
const LOCK_FAILURES = ["55P03", "40P01"];

/** Runs `work`, within a transaction, until it gets its locks or the attempts are used up. */
export async function withShortLocks(target: Target, work: () => Promise<void>): Promise<void> {
  const { database } = target;
  await database.query(sql`SET LOCAL lock_timeout = ${LOCK_TIMEOUT_MS}; SAVEPOINT attempt`);
  for (const pause of [...PAUSES_MS, undefined]) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof ServerError) || !LOCK_FAILURES.includes(error.code)) throw error;
      await database.query(sql`ROLLBACK TO SAVEPOINT attempt`);
      if (pause === undefined) throw await blocked(target);
      await sleep(pause);
    }
  }
}

/** Names sessions, and not their statements, which may hold data. */
async function blocked({ database, schemas }: Target): Promise<Refusal> {
  const { rows } = await database.query<{ blocker: string }>(sql`
    SELECT concat(
      coalesce('session ' || pid, 'a prepared transaction'),
      ' (' || nullif(concat_ws(', ', 'user ' || usename, nullif(application_name, ''), state,
        'since ' || date_trunc('second', xact_start AT TIME ZONE 'UTC') || ' UTC'), '') || ')',
      ' holds ', array_to_string((array_agg(DISTINCT nspname || '.' || relname))[1:6], ', ')
    ) AS blocker
    FROM pg_locks AS held
    JOIN pg_class ON pg_class.oid = held.relation AND relkind IN ('r', 'v', 'm', 'p')
    JOIN pg_namespace ON pg_namespace.oid = relnamespace AND nspname IN (${join(Object.values(schemas).map(literal))})
    LEFT JOIN pg_stat_activity USING (pid)
    WHERE granted AND pid IS DISTINCT FROM pg_backend_pid()
      AND held.database = (SELECT oid FROM pg_database WHERE datname = current_database())
    GROUP BY pid, usename, application_name, state, xact_start ORDER BY xact_start NULLS FIRST LIMIT 10`);
  const blockers = rows.map(({ blocker }) => `\n  ${blocker}`).join("");
  return new Refusal(
    `Gave up waiting for a lock after ${PAUSES_MS.length + 1} attempts, and nothing was changed${blockers && ":"}${blockers}`,
    {
      help: "Run this again when the blocking transaction has ended, or end it with pg_terminate_backend.",
    },
  );
}
