import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  RELATION_NAMES
} from "./chunk-VFSKRRV7.js";
import {
  literal,
  sql
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/postgres/catalog.ts
init_define_navigator();
async function describeSession(database) {
  const { rows } = await database.query(sql`
    SELECT format('connected to %s as %s, PostgreSQL %s', current_database(), current_user,
                  split_part(current_setting('server_version'), ' ', 1)) AS text`);
  return rows[0]?.text ?? "";
}
async function relationNames(database) {
  const { rows } = await database.query(RELATION_NAMES);
  return rows.map(({ name }) => name);
}
async function tablesAndViewsIn(database, schema) {
  const { rows } = await database.query(sql`
    SELECT relname AS name FROM pg_class
    WHERE relnamespace = ${literal(schema)}::regnamespace AND relkind IN ('r', 'v')`);
  return rows.map(({ name }) => name);
}

export {
  describeSession,
  relationNames,
  tablesAndViewsIn
};
