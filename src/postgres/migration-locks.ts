import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../diagnostics/refusal.ts";
import { join, sql } from "../sql/fragment.ts";
import { literal } from "../sql/quote.ts";
import { ServerError, type Target } from "./database.ts";
import { settingForLocks } from "./lock-limit.ts";

/** New readers of a view queue behind a deploy that waits for it, so no wait may be long. Autovacuum gives way after 1 s. */
const LOCK_TIMEOUT_MS = 1500;
/** One between each two attempts, in which those readers get through. */
const PAUSES_MS = [500, 1500];
const LOCK_FAILURES = ["55P03", "40P01"];
/** A failure may leave savepoints of the work behind, and a rollback goes to the last one of its name. */
const START = sql`dmdl_before_locks`;

/** Runs `work`, within a transaction, until it gets its locks or the attempts are used up. `scripts` is its SQL. */
export async function withShortLocks<T>(
  target: Target,
  scripts: readonly string[],
  work: () => Promise<T>,
): Promise<T> {
  const { database } = target;
  await database.query(sql`SET LOCAL lock_timeout = ${LOCK_TIMEOUT_MS}; SAVEPOINT ${START}`);
  for (let attempt = 0; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof ServerError)) throw error;
      if (!error.isOutOfLocks && !LOCK_FAILURES.includes(error.code)) throw error;
      await database.query(sql`ROLLBACK TO ${START}`);
      if (error.isOutOfLocks) throw await outOfLocks(target, scripts);
      if (attempt === PAUSES_MS.length) throw await blocked(target);
      await sleep(PAUSES_MS[attempt]);
    }
  }
}

/** A table, its TOAST table and that table's index. Other objects take fewer. */
const LOCKS_PER_OBJECT = 3;

async function outOfLocks({ database }: Target, scripts: readonly string[]): Promise<Refusal> {
  // Migrations name the objects that they touch in full, and in quotes.
  const objects = new Set(scripts.flatMap((script) => script.match(/"\w+"\."\w+"/g) ?? []));
  const setting = await settingForLocks(database, objects.size * LOCKS_PER_OBJECT);
  return new Refusal("The server ran out of locks, and nothing was changed", {
    help: `This needs ${setting}. Set that and restart the server.`,
  });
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
