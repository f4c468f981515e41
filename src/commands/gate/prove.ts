// The gate: looks for one of the three proofs, and refuses when there is none or a lookup fails.
import { Refusal } from "../../diagnostics/refusal.ts";
import type { Proof } from "../../report/delivery.ts";
import type { GateSettings } from "../ci/ci-settings.ts";
import { type Host, HostError } from "../ci/host.ts";
import type { Evidence } from "./evidence.ts";
import { type Attempt, matchesPlan, type Plan, planText } from "./plan.ts";
import { proveByReview, requireStillMerged } from "./review-proof.ts";

export interface Gate extends GateSettings {
  readonly host: Host;
  /** Unset where the host cannot be asked about pull requests. */
  readonly evidence?: Evidence;
}

export async function prove(gate: Gate, plan: Plan): Promise<readonly Proof[]> {
  if (!gate.required) return [];
  refuseReplay(gate, plan);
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

const ATTEMPTS = { review: byReview, environment: byEnvironment, "plan-hash": byPlanHash };

function failClosed(error: unknown): Attempt {
  if (!(error instanceof HostError)) throw error;
  const way = error.isForbidden
    ? "Let the token read the repository, its pull requests and its runs, then start the run again."
    : "Start the run again once the API answers.";
  return { reasons: [error.message], way };
}

/** The approval that let a migration in once is still there when its old job is run again after the rollback. */
function refuseReplay({ host }: Gate, { operation, state }: Plan): void {
  if (operation.kind !== "deploy" || host.event.run.attempt === 1) return;
  const undone = operation.pending.find(({ hash }) => state.rolledBack.includes(hash));
  if (undone) {
    throw new Refusal(`${undone.name} was rolled back, so a re-run does not apply it again`, {
      help: "To apply it all the same, start a new run.",
    });
  }
}

async function byReview({ evidence }: Gate, { operation }: Plan): Promise<Attempt> {
  if (operation.kind !== "deploy") return { reasons: ["it approves migrations only"] };
  if (!evidence) return { reasons: ["this CI system cannot show one"] };
  await requireStillMerged(evidence, operation.pending);
  return proveByReview(evidence, operation.pending);
}

async function byEnvironment(gate: Gate, { operation }: Plan): Promise<Attempt> {
  const { environment, evidence, host } = gate;
  const { actor, run } = host.event;
  if (!evidence?.approvals.environmentApprovers) return { reasons: ["this CI system cannot show one"] };
  const way =
    "Run the job in an environment with required reviewers, named in `environment`, and have another approve.";
  if (!environment) return { reasons: ["`environment` is not set"], way };
  // An approval names no attempt, so a re-run would take the next load or migration back with the first one's.
  if (operation.kind !== "deploy" && run.attempt > 1) {
    return { reasons: ["it counts for this operation only on a run's first attempt"], way: "Start a new run." };
  }
  const approvers = await evidence.approvals.environmentApprovers(environment);
  if (!approvers) return { reasons: [`'${environment}' has no required reviewers`], way };
  const approver = approvers.find((name) => name.toLowerCase() !== actor.toLowerCase());
  if (!approver)
    return { reasons: [`nobody but ${actor}, who started it, has approved this run for '${environment}'`], way };
  if (operation.kind === "deploy") await requireStillMerged(evidence, operation.pending);
  return { proofs: [{ kind: "environment", approver }] };
}

async function byPlanHash({ host, planHash }: Gate, plan: Plan): Promise<Attempt> {
  const way = `If this plan is what you mean to do, start a run by hand with the plan hash ${plan.hash}.`;
  if (!planHash) return { reasons: ["none was given"], way };
  // Where approvals cannot be looked up, the system's own approval step hands the hash on within a pushed run.
  if (host.approvals && host.event.kind !== "manual")
    return { reasons: ["it counts only in a run started by hand"], way };
  if (!matchesPlan(planHash, plan)) return { reasons: ["the one given is not this plan's"], way };
  return { proofs: [{ kind: "plan-hash", approver: host.event.actor }] };
}
