// The first proof: each pending migration came in through an approved pull request, or a later one ratified it.
import { Refusal } from "../../diagnostics/refusal.ts";
import { type MigrationRef, pathOf } from "../../migrations/chain/migration.ts";
import type { Proof } from "../../report/delivery.ts";
import { type Evidence, holds } from "./evidence.ts";
import type { Attempt } from "./plan.ts";
import { pushedChanges, unseen } from "./pull-changes.ts";
import { ratifyMigration } from "./ratification.ts";
import { byApproval, type Outcome, objectionsToMigration } from "./verdicts.ts";

export async function proveByReview(evidence: Evidence, pending: readonly MigrationRef[]): Promise<Attempt> {
  const proofs: Proof[] = [];
  const reasons: string[] = [];
  const unproven: string[] = [];
  for (const migration of pending) {
    const reviewed = await byItsPull(evidence, migration);
    const outcome = typeof reviewed === "string" ? await ratifyMigration(evidence, migration, reviewed) : reviewed;
    if (typeof outcome !== "string") proofs.push(outcome);
    else {
      reasons.push(`${migration.name}: ${outcome}`);
      unproven.push(migration.hash);
    }
  }
  if (reasons.length === 0) return { proofs };
  const approvers = "by someone who did not write the migration, and by whoever requested changes to it";
  return {
    reasons,
    way: `Merge a pull request whose description names ${unproven.join(" and ")}, approved ${approvers}.`,
  };
}

/** An approval outlives the migration that it was for, which a later merge may have replaced. */
export async function requireStillMerged(evidence: Evidence, pending: readonly MigrationRef[]): Promise<void> {
  const latest = await evidence.latestCommit();
  for (const migration of pending) {
    if (await holds(evidence, latest, migration)) continue;
    throw new Refusal(`This checkout is old: the default branch does not hold its ${pathOf(migration)}`, {
      help: "Nothing was changed. Deploy the default branch's newest commit instead.",
    });
  }
}

async function byItsPull(evidence: Evidence, migration: MigrationRef): Promise<Outcome> {
  const [objection] = await objectionsToMigration(evidence, migration);
  if (objection) return objection.text;
  let outcome: Outcome = "it did not come in through a merged pull request";
  for (const pull of (await evidence.originOf(migration)).pulls) {
    outcome = (await holds(evidence, pull.headCommit, migration))
      ? await byApproval(evidence, pull, "review", async (approval) =>
          (await pushedChanges(evidence, pull, approval.reviewer.name))
            ? "and also pushed some of its changes"
            : unseen(evidence, pull, approval, migration),
        )
      : `it is not what #${pull.number} held`;
    if (typeof outcome !== "string") break;
  }
  return outcome;
}
