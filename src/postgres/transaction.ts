import { type Sql, sql, when } from "../sql/fragment.ts";
import { commit } from "./commit.ts";
import { type Database, ServerError } from "./database.ts";

export interface TransactionOptions {
  /** Default: read committed, whatever the server's default is. */
  readonly isolation?: "read committed" | "repeatable read";
  readonly readOnly?: boolean;
  /** Roll back at the end even when the work succeeds. */
  readonly discard?: boolean;
  /** Leave row-level security as the role has it. By default the database's profile decides. */
  readonly asRole?: boolean;
  /** What to do when nobody can tell whether the commit went through. It must be harmless either way. */
  readonly afterLostCommit?: string;
}

/** Every setting that could change how a value reads. `lc_monetary` stays, since it says what a `money` value is worth. */
const VALUE_SETTINGS = sql`
  SET LOCAL TimeZone = 'UTC';
  SET LOCAL timezone_abbreviations = 'Default';
  SET LOCAL DateStyle = 'ISO, MDY';
  SET LOCAL IntervalStyle = 'postgres';
  SET LOCAL extra_float_digits = 1;
  SET LOCAL bytea_output = 'hex';
  SET LOCAL standard_conforming_strings = on;
  SET LOCAL lc_numeric = 'C';
  SET LOCAL lc_time = 'C';
  SET LOCAL array_nulls = on;
  SET LOCAL transform_null_equals = off;
  SET LOCAL quote_all_identifiers = off;
  SET LOCAL xmloption = content;
  SET LOCAL xmlbinary = base64;
  SET LOCAL gin_fuzzy_search_limit = 0;
  SET LOCAL default_text_search_config = 'pg_catalog.english';`;

/** Workers have settings of their own, and are sent only those that are made while propagation is on. */
const ON_CITUS = sql`
  SET LOCAL citus.propagate_set_commands = local;
  ${VALUE_SETTINGS}
  SET LOCAL jit = off;
  SET LOCAL client_min_messages = warning;
  SET LOCAL citus.propagate_set_commands = none;
  SET LOCAL citus.max_intermediate_result_size = -1;`;

/** Without these, the backend of a killed client keeps its locks until its statement ends or TCP gives up. */
const WATCH_CLIENT = sql`
  SET LOCAL tcp_keepalives_idle = 60;
  SET LOCAL tcp_keepalives_interval = 10;
  SET LOCAL client_connection_check_interval = '1s';`;

const INVALID_PARAMETER_VALUE = "22023";

/**
 * Commits when `work` returns and rolls back when it throws. No snapshot has been taken when `work` starts, so it can
 * begin with `LOCK TABLE`. Nothing outlives the transaction, so it is safe behind a pooler.
 */
export async function transaction<T>(
  database: Database,
  options: TransactionOptions,
  work: () => Promise<T>,
): Promise<T> {
  let result: T;
  try {
    await begin(database, options);
    result = await work();
    if (!options.discard) await commit(database, options.afterLostCommit);
  } catch (error) {
    await rollBack(database);
    throw error;
  }
  if (options.discard) await rollBack(database);
  return result;
}

export async function begin(database: Database, options: TransactionOptions): Promise<void> {
  const isolation = options.isolation === "repeatable read" ? sql`REPEATABLE READ` : sql`READ COMMITTED`;
  const rowSecurity = sql`SET LOCAL row_security = ${database.rowSecurity ? sql`on` : sql`off`};`;
  const start = (watch: Sql) =>
    database.query(sql`
      BEGIN ISOLATION LEVEL ${isolation} ${when(options.readOnly, sql`READ ONLY`)};
      ${database.hasCitus ? ON_CITUS : VALUE_SETTINGS}
      ${when(!options.asRole, rowSecurity)}
      ${watch}`);
  try {
    await start(WATCH_CLIENT);
  } catch (error) {
    // A server on Windows cannot watch its clients.
    if (!(error instanceof ServerError) || error.code !== INVALID_PARAMETER_VALUE) throw error;
    await rollBack(database);
    await start(sql``);
  }
}

/** It can only fail when the session is gone, which rolls back too. */
async function rollBack(database: Database): Promise<void> {
  await database.query(sql`ROLLBACK`).catch(() => {});
}
