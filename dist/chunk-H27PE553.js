import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  COMMIT_OUTCOME_UNKNOWN,
  CONNECTION_LOST,
  ServerError
} from "./chunk-6AMGTDF6.js";
import {
  sql,
  when
} from "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/postgres/transaction.ts
init_define_navigator();
var VALUE_SETTINGS = sql`
  SET LOCAL TimeZone = 'UTC';
  SET LOCAL timezone_abbreviations = 'Default';
  SET LOCAL DateStyle = 'ISO, MDY';
  SET LOCAL IntervalStyle = 'postgres';
  SET LOCAL extra_float_digits = 1;
  SET LOCAL bytea_output = 'hex';
  SET LOCAL standard_conforming_strings = on;
  SET LOCAL lc_monetary = 'C';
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
    if (!options.discard) await commit(database);
  } catch (error) {
    await rollBack(database);
    throw error;
  }
  if (options.discard) await rollBack(database);
  return result;
}
async function begin(database, options) {
  const isolation = options.isolation === "repeatable read" ? sql`REPEATABLE READ` : sql`READ COMMITTED`;
  const start = (watch) => database.query(sql`
      BEGIN ISOLATION LEVEL ${isolation} ${when(options.readOnly, sql`READ ONLY`)};
      ${VALUE_SETTINGS}
      ${watch}`);
  try {
    await start(WATCH_CLIENT);
  } catch (error) {
    if (!(error instanceof ServerError) || error.code !== INVALID_PARAMETER_VALUE) throw error;
    await rollBack(database);
    await start(sql``);
  }
}
async function commit(database) {
  const { command } = await database.query(sql`COMMIT`).catch((error) => {
    const sessionEnded = error instanceof ServerError && (error.code === CONNECTION_LOST || /^57P/.test(error.code));
    if (!sessionEnded) throw error;
    throw new ServerError(
      "The connection was lost while committing, so either all of the work was saved or none of it",
      COMMIT_OUTCOME_UNKNOWN,
      { hint: "`dmdl status` shows which. It is safe to run the command again." }
    );
  });
  if (command !== "COMMIT") throw new ServerError("Nothing was saved, because an earlier statement failed", "40000");
}
async function rollBack(database) {
  await database.query(sql`ROLLBACK`).catch(() => {
  });
}

export {
  transaction,
  begin
};
