import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  COMMIT_OUTCOME_UNKNOWN,
  CONNECTION_LOST,
  ServerError
} from "./chunk-CBON6ZAQ.js";
import {
  literal
} from "./chunk-QDFMJF5P.js";
import {
  sql,
  when
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/postgres/transaction.ts
init_define_navigator();

// src/postgres/commit.ts
init_define_navigator();
import { setTimeout as sleep } from "node:timers/promises";
var IN_FAILED_TRANSACTION = "25P02";
var PAUSES_MS = [100, 400, 1e3, 2500];
var SERVER_LIFE = sql`
  concat(extract(epoch FROM pg_catalog.pg_postmaster_start_time()), ' ',
    extract(epoch FROM pg_catalog.pg_stat_get_bgwriter_stat_reset_time()))`;
async function commit(database, advice = "`dmdl status` shows which.") {
  const identity = await identify(database);
  try {
    await database.query(sql`COMMIT`);
  } catch (error) {
    if (!(error instanceof ServerError) || !error.endedSession) throw error;
    if (identity.id === null) return;
    const outcome = await outcomeOf(database, identity).catch(() => void 0);
    if (outcome === "committed") return;
    if (outcome === "aborted") {
      throw new ServerError("The connection was lost while committing, and nothing was saved", CONNECTION_LOST, {
        hint: "Run the command again."
      });
    }
    throw new ServerError(
      "The connection was lost while committing, so either all of the work was saved or none of it",
      COMMIT_OUTCOME_UNKNOWN,
      { hint: advice }
    );
  }
}
async function identify(database) {
  try {
    const { rows } = await database.query(sql`
      SELECT pg_catalog.pg_current_xact_id_if_assigned() AS id, ${SERVER_LIFE} AS life`);
    return rows[0];
  } catch (error) {
    if (!(error instanceof ServerError) || error.code !== IN_FAILED_TRANSACTION) throw error;
    throw new ServerError("Nothing was saved, because an earlier statement failed", "40000");
  }
}
async function outcomeOf(database, { id, life }) {
  await database.reconnect?.();
  for (let attempt = 0; ; attempt += 1) {
    const { rows } = await database.query(sql`
      SELECT pg_catalog.pg_xact_status(${literal(id)}) AS status WHERE ${SERVER_LIFE} = ${literal(life)}`);
    const status = rows[0]?.status;
    if (status !== "in progress" || attempt === PAUSES_MS.length) return status;
    await sleep(PAUSES_MS[attempt]);
  }
}

// src/postgres/transaction.ts
var VALUE_SETTINGS = sql`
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
var WATCH_CLIENT = sql`
  SET LOCAL tcp_keepalives_idle = 60;
  SET LOCAL tcp_keepalives_interval = 10;
  SET LOCAL client_connection_check_interval = '1s';`;
var INVALID_PARAMETER_VALUE = "22023";
async function transaction(database, options, work) {
  let result;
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
async function begin(database, options) {
  const isolation = options.isolation === "repeatable read" ? sql`REPEATABLE READ` : sql`READ COMMITTED`;
  const rowSecurity = sql`SET LOCAL row_security = ${database.rowSecurity ? sql`on` : sql`off`};`;
  const start = (watch) => database.query(sql`
      BEGIN ISOLATION LEVEL ${isolation} ${when(options.readOnly, sql`READ ONLY`)};
      ${VALUE_SETTINGS}
      ${when(!options.asRole, rowSecurity)}
      ${watch}`);
  try {
    await start(WATCH_CLIENT);
  } catch (error) {
    if (!(error instanceof ServerError) || error.code !== INVALID_PARAMETER_VALUE) throw error;
    await rollBack(database);
    await start(sql``);
  }
}
async function rollBack(database) {
  await database.query(sql`ROLLBACK`).catch(() => {
  });
}

export {
  transaction,
  begin
};
