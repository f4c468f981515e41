import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  withSlots
} from "./chunk-QQPB74RY.js";
import {
  slotDefinition
} from "./chunk-S6JFMSR3.js";
import {
  sql
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/load/work-tables.ts
init_define_navigator();
var NEWS = sql`pg_temp.dmdl_news`;
var NEWS_IN_PARALLEL = sql`pg_temp.dmdl_news_in_parallel`;
var NEWS_COLUMNS = sql`key, eff, rank, newest_eff, action, relinks`;
var STALE_TIMELINES = sql`pg_temp.dmdl_stale_timelines`;
var STALE_LINKS = sql`pg_temp.dmdl_stale_links`;
var VANISHED = sql`pg_temp.dmdl_vanished`;
function createWorkTables(slots) {
  const fixed = sql`key text, eff timestamp, rank numeric, newest_eff timestamp, action text, relinks boolean`;
  return sql`
    DROP TABLE IF EXISTS ${NEWS}, ${STALE_TIMELINES}, ${STALE_LINKS};
    CREATE TABLE ${NEWS} (
      ${withSlots(fixed, [...new Set(slots)], slotDefinition)}
    ) ON COMMIT DROP;
    CREATE TABLE ${STALE_TIMELINES} (key text, since timestamp) ON COMMIT DROP;
    CREATE TABLE ${STALE_LINKS} (key text) ON COMMIT DROP`;
}
function createdInParallel(table, rows) {
  return sql`
    DROP TABLE IF EXISTS ${table};
    CREATE TEMP TABLE ${table} ON COMMIT DROP AS
    ${rows}`;
}
function refill(table, columns, rows, inParallel = false) {
  if (inParallel) return createdInParallel(table, rows);
  return sql`
    CREATE TABLE IF NOT EXISTS ${table} (${columns}) ON COMMIT DROP;
    TRUNCATE ${table};
    INSERT INTO ${table}
    ${rows}`;
}

export {
  NEWS,
  NEWS_IN_PARALLEL,
  NEWS_COLUMNS,
  STALE_TIMELINES,
  STALE_LINKS,
  VANISHED,
  createWorkTables,
  createdInParallel,
  refill
};
