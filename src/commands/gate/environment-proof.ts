// The second proof: the CI system held this run back until a second person approved it.
import { posix } from "node:path";
import { type MigrationRef, pathOf } from "../../migrations/chain/migration.ts";
import { isAnonymous, isSame, wrote } from "./authors.ts";
import type { Evidence } from "./evidence.ts";
import { type Attempt, type Gate, matchesPlan, type Plan } from "./plan.ts";
import { requireStillMerged } from "./review-proof.ts";
import { objectionsToMigration } from "./verdicts.ts";

export async function proveByEnvironment(gate: Gate, plan: Plan): Promise<Attempt> {
  const { environment, evidence, host, planHash } = gate;
  const { actor, run } = host.event;
  const { operation } = plan;
  if (!host.runApprovals) return { reasons: ["this CI system cannot show one"] };
  const way =
    "Run the job in an environment with required reviewers, named in `environment`, and have one approve who neither " +
    "started the run nor wrote the change.";
  if (!environment) return { reasons: ["`environment` is not set"], way };
  // An approval names no attempt, so a re-run would take the next load or migration back with the first one's.
  if (operation.kind !== "deploy" && run.attempt > 1) {
    return { reasons: ["it counts for this operation only on a run's first attempt"], way: "Start a new run." };
  }
  if (planHash && !matchesPlan(planHash, plan)) {
    return { reasons: ["the run was given another plan's hash"], way: "Start a new run." };
  }
  const approvers = await host.runApprovals.approvers(environment);
  if (!approvers) return { reasons: [`'${environment}' has no required reviewers`], way };

  const pending = operation.kind === "deploy" ? operation.pending : [];
  const obstacle = evidence && (await obstacleIn(evidence, pending));
  if (obstacle) return { reasons: [obstacle] };
  let reason = `nobody but ${actor}, who started it, has approved this run for '${environment}'`;
  for (const approver of approvers.filter((name) => !isSame(name, actor))) {
    const own = await firstWrittenBy(gate, pending, approver);
    if (own) {
      reason = `${approver} approved this run and also wrote ${own.name}`;
      continue;
    }
    if (evidence && pending.length > 0) await requireStillMerged(evidence, pending);
    return { proofs: [{ kind: "environment", approver }] };
  }
  return { reasons: [reason], way };
}

/** What no approval of the run can make up for. */
async function obstacleIn(evidence: Evidence, pending: readonly MigrationRef[]): Promise<string | undefined> {
  for (const migration of pending) {
    const [objection] = await objectionsToMigration(evidence, migration);
    if (objection) return `${migration.name}: ${objection.text}`;
    for (const pull of (await evidence.originOf(migration)).pulls) {
      if (await isAnonymous(evidence, pull)) {
        return `${migration.name}: nobody is known to be behind ${pull.author.name}, so the approver may have written it`;
      }
    }
  }
  return undefined;
}

async function firstWrittenBy({ evidence, host, folder }: Gate, pending: readonly MigrationRef[], name: string) {
  for (const migration of pending) {
    const writers = (await host.runApprovals?.writersOf?.(posix.join(folder, pathOf(migration)))) ?? [];
    if (writers.some((writer) => isSame(name, writer))) return migration;
    if (evidence && (await wrote(evidence, migration, name))) return migration;
  }
  return undefined;
}
