import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  readState,
  record
} from "./chunk-VWCFAG7S.js";
import {
  makePlan,
  matchesPlan,
  planText
} from "./chunk-2JKRN75J.js";
import {
  Refusal
} from "./chunk-AUAKGQKR.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/commands/gate/guard.ts
init_define_navigator();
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
