import { sql } from "../sql/fragment.ts";
import type { Database } from "./database.ts";

/** The setting under which one transaction can take this many locks. The count is a guess, so it at least doubles. */
export async function settingForLocks(database: Database, locks: number): Promise<string> {
  const { rows } = await database.query<{ needed: number }>(sql`
    SELECT greatest(${locks} / current_setting('max_connections')::integer + 1,
      2 * current_setting('max_locks_per_transaction')::integer) AS needed`);
  return `max_locks_per_transaction = ${rows[0]?.needed}`;
}
