import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  sql
} from "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/postgres/lock-limit.ts
init_define_navigator();
async function settingForLocks(database, locks) {
  const { rows } = await database.query(sql`
    SELECT greatest(${locks} / current_setting('max_connections')::integer + 1,
      2 * current_setting('max_locks_per_transaction')::integer) AS needed`);
  return `max_locks_per_transaction = ${rows[0]?.needed}`;
}

export {
  settingForLocks
};
