import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  migrationChangingRowsSince,
  standingRuns
} from "./chunk-NDC4KZXZ.js";
import {
  guard
} from "./chunk-5TUPIZIX.js";
import {
  followWithMarts,
  runMend
} from "./chunk-S4LLANIZ.js";
import {
  ensureReplicaIdentities,
  perform,
  requireDeployed,
  takeTurn,
  transaction,
  undoLoads
} from "./chunk-VFSKRRV7.js";
import {
  Refusal
} from "./chunk-M4AH3HLL.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/commands/data/mend.ts
init_define_navigator();
function mend(target, request, options = {}) {
  const { dryRun } = options;
  return runMend(target, request, { dryRun, underLock: dryRun ? void 0 : () => guard(target, request, options) });
}

// src/commands/data/undo.ts
init_define_navigator();
var afterLostCommit = "Look first: `dmdl status` marks the loads that were undone. A second undo takes back one more, unless it has --to.";
async function undo(target, options = {}) {
  await requireDeployed(target);
  await ensureReplicaIdentities(target);
  return transaction(target.database, { afterLostCommit }, async () => {
    await takeTurn(target);
    const { blueprint } = await requireDeployed(target);
    const runs = await runsToUndo(target, options.to);
    const earliest = runs.at(-1);
    await refuseToCrossMigration(target, earliest);
    const ids = runs.map(({ run }) => run);
    await guard(target, { kind: "undo", runs: ids }, options);
    const { definition, layout } = blueprint;
    const rowsRemoved = await perform(target, undoLoads(target.schemas, layout, earliest.time));
    const marts = await followWithMarts(
      target,
      definition,
      layout.entities.map(({ id }) => id)
    );
    return { runs: ids, mends: runs.flatMap(({ mend: mend2 }) => mend2 ?? []), rowsRemoved, ...marts && { marts } };
  });
}
async function runsToUndo(target, to) {
  const rows = await standingRuns(target);
  const count = to === void 0 ? Math.min(1, rows.length) : rows.findIndex(({ run }) => run === to);
  if (count > 0) return rows.slice(0, count);
  if (to === void 0) throw new Refusal("There is no load to undo");
  throw new Refusal(count === 0 ? `Run ${to} is the last load already` : `Run ${to} is not a load that stands`, {
    help: "`dmdl status` lists the recent runs."
  });
}
async function refuseToCrossMigration(target, run) {
  const migration = await migrationChangingRowsSince(target, run);
  if (migration === void 0) return;
  throw new Refusal(`${migration} has changed stored rows since, so only later loads can be undone`, {
    help: "Withdraw what an earlier load observed with `dmdl retract ENTITY --runs RUN`."
  });
}

export {
  mend,
  undo
};
