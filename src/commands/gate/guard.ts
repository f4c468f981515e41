import { Refusal } from "../../diagnostics/refusal.ts";
import { readState } from "../../postgres/approvals.ts";
import type { Target } from "../../postgres/database.ts";
import type { Proof } from "../../report/delivery.ts";
import { type Authority, makePlan, matchesPlan, type Operation, type Plan, planText } from "./plan.ts";
import { record } from "./record.ts";

/**
 * Refuses an operation or records it. Call it under the warehouse's lock and in the operation's own transaction, so
 * that what was proven is what happens, and the record stands or falls with it.
 */
export async function guard(target: Target, operation: Operation, { planHash, pipeline }: Authority): Promise<void> {
  const plan = makePlan(operation, await readState(target));
  if (pipeline?.gated === false && plan.state.gated) throw ungatedRun();
  if (operation.kind === "deploy" && operation.pending.length === 0) {
    if (pipeline?.gated && !plan.state.gated) await record(target, plan, [], pipeline);
    return;
  }
  await record(target, plan, pipeline ? await pipeline.prove(plan) : terminalProof(plan, planHash), pipeline);
}

export function ungatedRun(): Refusal {
  return new Refusal("This warehouse is gated, so it refuses `gate: none`", {
    help: "Check that the job has the database you meant. If it has, set `gate: required`.",
  });
}

function terminalProof(plan: Plan, planHash: string | undefined): Proof[] {
  if (planHash === undefined && !plan.state.gated) return [];
  if (planHash !== undefined && matchesPlan(planHash, plan)) return [{ kind: "plan-hash" }];
  const problem = planHash === undefined ? "This warehouse is gated" : "--plan-hash is not the hash of this plan";
  throw new Refusal(`${problem}, so nothing was changed\n${planText(plan)}`, {
    help: `If this is what you mean to do, run the command again with --plan-hash ${plan.hash}`,
  });
}
