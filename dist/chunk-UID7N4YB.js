import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  readDeployed
} from "./chunk-D44GL473.js";
import {
  metadataObject
} from "./chunk-ITBSXMLE.js";
import {
  Refusal
} from "./chunk-EWS5QWWU.js";
import {
  join,
  sql
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/postgres/queue.ts
init_define_navigator();
async function takeTurn({ database, schemas }) {
  await waitFor(database, sql`LOCK TABLE ${metadataObject(schemas, "queue")} IN EXCLUSIVE MODE`);
}
async function waitFor(database, lock) {
  const { rows } = await database.queryText(sql`SHOW server_version_num`);
  const limits = [sql`statement_timeout`, ...Number(rows[0]?.[0]) >= 17e4 ? [sql`transaction_timeout`] : []];
  const setLimits = (value) => join(
    limits.map((name) => sql`SET LOCAL ${name} = ${value};`),
    "\n"
  );
  await database.query(sql`SET LOCAL lock_timeout = 0; ${setLimits(sql`0`)}`);
  await database.query(sql`${lock}; ${setLimits(sql`DEFAULT`)}`);
}
async function requireDeployed(target) {
  const deployed = await readDeployed(target);
  if (deployed) return deployed;
  throw new Refusal(`Nothing is deployed to the warehouse of profile '${target.profile}'`, {
    help: "Run `dmdl deploy` first."
  });
}

export {
  takeTurn,
  waitFor,
  requireDeployed
};
