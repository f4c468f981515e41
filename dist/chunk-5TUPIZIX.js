import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  addApprovals,
  readState
} from "./chunk-WTWZRZDY.js";
import {
  makePlan,
  matchesPlan,
  planText
} from "./chunk-W6V2O74T.js";
import {
  Refusal
} from "./chunk-M4AH3HLL.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/commands/gate/guard.ts
init_define_navigator();

// src/commands/gate/record.ts
init_define_navigator();
async function record(warehouse, plan, proofs, pipeline) {
  const approvals = subjectsOf(plan).map(({ name, hash }, index) => ({
    operation: plan.operation.kind,
    subject: name,
    migrationHash: hash,
    gated: plan.state.gated || pipeline?.gated === true,
    proof: proofs[index] ?? proofs[0] ?? { kind: "none" },
    commit: pipeline?.commit,
    run: pipeline?.run,
    actor: pipeline?.actor
  }));
  await addApprovals(warehouse, approvals);
}
function subjectsOf({ operation, state }) {
  switch (operation.kind) {
    case "deploy":
      return operation.pending.length > 0 ? operation.pending : [{}];
    case "rollback":
      return [state.lastMigration ?? {}];
    case "undo":
      return operation.runs.map((run) => ({ name: `run ${run}` }));
    case "retract":
      return [{ name: `${operation.entity}, runs ${operation.runs.first}..${operation.runs.last}` }];
    case "merge":
    case "release":
    case "erase":
      return [{ name: operation.entity }];
    case "mass-close":
      return [{}];
  }
}

// src/commands/gate/guard.ts
async function guard(target, operation, { planHash, pipeline }) {
  const plan = makePlan(operation, await readState(target));
  if (pipeline?.gated === false && plan.state.gated) throw ungatedRun();
  if (operation.kind === "deploy" && operation.pending.length === 0) {
    if (pipeline?.gated && !plan.state.gated) await record(target, plan, [], pipeline);
    return;
  }
  await record(target, plan, pipeline ? await pipeline.prove(plan) : terminalProof(plan, planHash), pipeline);
}
function ungatedRun() {
  return new Refusal("This warehouse is gated, so it refuses `gate: none`", {
    help: "Check that the job has the database you meant. If it has, set `gate: required`."
  });
}
function terminalProof(plan, planHash) {
  if (planHash === void 0 && !plan.state.gated) return [];
  if (planHash !== void 0 && matchesPlan(planHash, plan)) return [{ kind: "plan-hash" }];
  const problem = planHash === void 0 ? "This warehouse is gated" : "--plan-hash is not the hash of this plan";
  throw new Refusal(`${problem}, so nothing was changed
${planText(plan)}`, {
    help: `If this is what you mean to do, run the command again with --plan-hash ${plan.hash}`
  });
}

export {
  guard,
  ungatedRun
};
