// Takes the steps that put history right, at the times that they name.
import { rollback } from "../../../src/commands/migrating/rollback.ts";
import { UTC_NOW } from "../../../src/postgres/load-time.ts";
import { runMend } from "../../../src/postgres/mend.ts";
import { Sql } from "../../../src/sql/fragment.ts";
import { timestampOf } from "./hours.ts";
import { like } from "./replacing-job.ts";

/** Deploys and rollbacks take no load time, so their repairs are dated by a server whose clock shows this one. */
function withClockAt({ target }, at) {
  const clock = `timestamp '${timestampOf(at)}' AS server`;
  const query = (statement, ...rest) =>
    target.database.query(new Sql(String(statement).replace(`${UTC_NOW} AS server`, clock)), ...rest);
  return { ...target, database: like(target.database, { query }) };
}

export function deployStep(warehouse, files, { at, restate, deploy }) {
  if (restate) return warehouse.deploy(files, [], undefined, { restate: [`ITEM:src.${restate}`] });
  if (!at) return warehouse.deploy(files);
  const { id } = deploy.tables[0].attributes.find(({ mistake }) => mistake);
  return warehouse.deploy(files, [`repair:ITEM.${id === "price" ? "amount" : id}`], undefined, {
    target: withClockAt(warehouse, at),
  });
}

export const rollbackStep = (warehouse, { at }) => rollback(withClockAt(warehouse, at), { folder: warehouse.folder });

export async function runAt({ db }, at) {
  const [run] = await db.lines(
    `SELECT run FROM daana_metadata.runs WHERE status = 'succeeded' AND loaded_at = '${timestampOf(at)}'`,
  );
  if (!run) throw new Error(`No run at ${at} stands`);
  return run;
}

async function requestOf(warehouse, { retract, loads, keys, merge, release, key, into }) {
  if (merge) return { kind: "merge", entity: merge, key, into };
  if (release) return { kind: "release", entity: release, identifier: key };
  const runs = { first: await runAt(warehouse, loads[0]), last: await runAt(warehouse, loads.at(-1)) };
  return { kind: "retract", entity: retract, runs, keys };
}

/** Gives the summary or the error. */
export async function mendStep(warehouse, step) {
  const request = await requestOf(warehouse, step);
  return runMend(warehouse.target, request, { loadTime: timestampOf(step.at) }).catch((error) => error);
}
