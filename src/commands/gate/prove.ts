// The gate: looks for one of the three proofs, and refuses when there is none or a lookup fails.
import { Refusal } from "../../diagnostics/refusal.ts";
import type { Proof } from "../../report/delivery.ts";
import { HostError } from "../ci/host.ts";
import { proveByEnvironment } from "./environment-proof.ts";
import { type Attempt, type Gate, matchesPlan, type Plan, planText } from "./plan.ts";
import { ratifyPlan } from "./ratification.ts";
import { proveByReview, requireStillMerged } from "./review-proof.ts";

export async function prove(gate: Gate, plan: Plan): Promise<readonly Proof[]> {
  if (!gate.required) return [];
  await refuseReplay(gate, plan);
  const reasons: string[] = [];
  const ways: string[] = [];
  // Review comes first, since it says most about who agreed to what.
  for (const kind of ["review", "environment", "plan-hash"] as const) {
    if (!gate.proofs.includes(kind)) continue;
    const attempt = await ATTEMPTS[kind](gate, plan).catch(failClosed);
    if ("proofs" in attempt) return attempt.proofs;
    reasons.push(...attempt.reasons.map((reason) => `  ${kind}: ${reason}`));
    if (attempt.way) ways.push(attempt.way);
  }
  if (!gate.proofs.includes("plan-hash")) {
    if (gate.planHash) reasons.push("  plan-hash: it was given, but `proofs` does not list it");
    ways.push(`If you work alone, add plan-hash to \`proofs\`, and start a run by hand with the hash ${plan.hash}.`);
  }
  const message = ["The gate found no approval, so nothing was changed", planText(plan), "Proofs:", ...reasons];
  throw new Refusal(message.join("\n"), { help: ["take one of these ways forward", ...new Set(ways)].join("\n  - ") });
}

const ATTEMPTS = { review: byReview, environment: proveByEnvironment, "plan-hash": byPlanHash };

function failClosed(error: unknown): Attempt {
  if (!(error instanceof HostError)) throw error;
  const way = error.isForbidden
    ? "Let the token read the repository, its pull requests and its runs, then start the run again."
    : "Start the run again once the API answers.";
  return { reasons: [error.message], way };
}

/** The approval that let a migration in once is still there when its old job is run again after the rollback. */
async function refuseReplay({ host }: Gate, { operation, state }: Plan): Promise<void> {
  if (operation.kind !== "deploy") return;
  const undone = operation.pending.find(({ hash }) => state.rolledBack.includes(hash));
  if (undone && (host.event.run.attempt > 1 || (await host.approvals?.isRetry?.()))) {
    throw new Refusal(`${undone.name} was rolled back, so a re-run does not apply it again`, {
      help: "To apply it all the same, start a new run.",
    });
  }
}

async function byReview({ evidence, host }: Gate, plan: Plan): Promise<Attempt> {
  const { operation } = plan;
  if (!evidence) return { reasons: ["this CI system cannot show one"] };
  if (operation.kind !== "deploy") return ratifyPlan(evidence, plan, host.event.actor);
  await requireStillMerged(evidence, operation.pending);
  return proveByReview(evidence, operation.pending);
}

async function byPlanHash({ host, planHash, environment = "" }: Gate, plan: Plan): Promise<Attempt> {
  const way = `If this plan is what you mean to do, start a run by hand with the plan hash ${plan.hash}.`;
  if (!planHash) return { reasons: ["none was given"], way };
  if (host.approvals && host.event.kind !== "manual") {
    return { reasons: ["it counts only in a run started by hand"], way };
  }
  if (!matchesPlan(planHash, plan)) return { reasons: ["the one given is not this plan's"], way };
  if (host.approvals || !host.runApprovals) return { proofs: [{ kind: "plan-hash", approver: host.event.actor }] };
  // Here one stage hands the hash to the next, so only the approval between them shows that a person read the plan.
  const [approver] = (await host.runApprovals.approvers(environment)) ?? [];
  if (approver) return { proofs: [{ kind: "plan-hash", approver }] };
  return { reasons: ["nobody approved this stage"], way: "Give the stage's environment an approval check." };
}
