// Runs a statement by key, with the planner steered to one kind of join. Its estimates for our tables are often far off.
import { join, type Sql, sql } from "../sql/fragment.ts";
import { type Answer, byKey, type Work } from "./requests.ts";

/** Compiling a statement costs more than it saves here, and news are few however many rows are compared. */
export const TUNING = sql`
  SET LOCAL jit = off;
  SET LOCAL parallel_tuple_cost = 0;
  SET LOCAL random_page_cost = 1.1;
  SET LOCAL synchronize_seqscans = off;
  SET LOCAL client_min_messages = warning;`;

/**
 * For a statement that looks keys up in our tables. The planner would scan a table that is empty when the statement
 * starts once per key, while the statement itself fills it.
 */
export function byIndex<Row>(statement: Sql): Work<Answer<Row>> {
  return steered([sql`enable_seqscan`], sql`'32MB'`, statement);
}

const NOT_HASH_JOINS = [sql`enable_nestloop`, sql`enable_mergejoin`];
const SCAN_MEMORY = sql`'4MB'`;

/** What `byScan` sets, for the rest of a transaction. */
export const FOR_WHOLE_TABLES = settings(NOT_HASH_JOINS, sql`off`, SCAN_MEMORY);

/**
 * For a statement that joins whole tables, where one low estimate would otherwise mean a quadratic loop or a sort. Small
 * hash tables stay in the processor's cache, which beats one large one, and fit a container's 64 MB of shared memory.
 */
export function byScan<Row>(statement: Sql): Work<Answer<Row>> {
  return steered(NOT_HASH_JOINS, SCAN_MEMORY, statement);
}

/** As `byScan`, for narrow rows such as keys alone. */
export function byNarrowScan<Row>(statement: Sql): Work<Answer<Row>> {
  return steered(NOT_HASH_JOINS, sql`'1MB'`, statement);
}

function steered<Row>(avoided: readonly Sql[], memory: Sql, statement: Sql): Work<Answer<Row>> {
  const steering = settings(avoided, sql`off`, memory);
  return byKey<Row>(join([steering, statement], "\n"), settings(avoided, sql`DEFAULT`, sql`DEFAULT`));
}

function settings(methods: readonly Sql[], value: Sql, memory: Sql): Sql {
  return join(
    [...methods.map((name) => sql`SET LOCAL ${name} = ${value};`), sql`SET LOCAL work_mem = ${memory};`],
    "\n",
  );
}
