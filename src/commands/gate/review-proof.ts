// The first proof: each pending migration came in through an approved pull request, or a later one ratified it.
import { Refusal } from "../../diagnostics/refusal.ts";
import { type Migration, type MigrationRef, pathOf } from "../../migrations/chain/migration.ts";
import type { Proof } from "../../report/delivery.ts";
import { readProject } from "../../workspace/project.ts";
import type { MergedPull, Verdict } from "./approvals.ts";
import type { Evidence } from "./evidence.ts";
import type { Attempt } from "./plan.ts";
import { changesMade } from "./same-changes.ts";

/** A proof, or why there is none. */
type Outcome = Proof | string;

export async function proveByReview(evidence: Evidence, pending: readonly MigrationRef[]): Promise<Attempt> {
  const proofs: Proof[] = [];
  const reasons: string[] = [];
  const unproven: string[] = [];
  for (const migration of pending) {
    const reviewed = await byItsPull(evidence, migration);
    const outcome = typeof reviewed === "string" ? await byRatification(evidence, migration, reviewed) : reviewed;
    if (typeof outcome !== "string") proofs.push(outcome);
    else {
      reasons.push(`${migration.name}: ${outcome}`);
      unproven.push(migration.hash);
    }
  }
  if (reasons.length === 0) return { proofs };
  return { reasons, way: `Merge an approved pull request whose description names ${unproven.join(" and ")}.` };
}

/** An approval outlives the migration that it was for, which a later merge may have replaced. */
export async function requireStillMerged(evidence: Evidence, pending: readonly MigrationRef[]): Promise<void> {
  const { chain } = await evidence.historyAt(await evidence.approvals.latestCommit());
  const gone = pending.find(({ hash }) => !chain.some((migration) => migration.hash === hash));
  if (gone) {
    throw new Refusal(`This checkout is old: the default branch does not hold its ${pathOf(gone)}`, {
      help: "Nothing was changed. Deploy the default branch's newest commit instead.",
    });
  }
}

async function byItsPull(evidence: Evidence, migration: MigrationRef): Promise<Outcome> {
  let outcome: Outcome = "it did not come in through a merged pull request";
  for (const pull of await evidence.pullsThatBrought(migration)) {
    const head = (await evidence.historyAt(pull.headCommit)).chain;
    outcome = head.some(({ hash }) => hash === migration.hash)
      ? await byApproval(evidence, pull, "review", ({ commit }) => changedSince(evidence, pull, head, commit))
      : `it is not what #${pull.number} held`;
    if (typeof outcome !== "string") break;
  }
  return outcome;
}

async function changedSince(evidence: Evidence, pull: MergedPull, head: readonly Migration[], commit?: string) {
  if (commit === pull.headCommit) return undefined;
  if (commit === undefined) return "at a commit that the host cannot name";
  const [{ project }, approved] = await Promise.all([
    readProject(evidence.filesAt(commit)),
    evidence.historyAt(commit),
  ]);
  if (!project || approved.findings.length > 0) return `at ${commit.slice(0, 7)}, which did not validate`;
  const earlier = await chainBefore(evidence, pull, head);
  const same = changesMade(earlier, approved.chain, project.definition) === changesMade(earlier, head);
  return same ? undefined : `at ${commit.slice(0, 7)}, and its changes are no longer the same`;
}

/** The migrations that the pull request was merged onto: those up to the last that another change brought. */
async function chainBefore(evidence: Evidence, pull: MergedPull, head: readonly Migration[]) {
  const kept = head.filter(({ hash }, index) => evidence.chain[index]?.hash === hash);
  const isOwn = async (migration: MigrationRef | undefined) =>
    migration && (await evidence.pullsThatBrought(migration)).some(({ number }) => number === pull.number);
  while (await isOwn(kept.at(-1))) kept.pop();
  return kept;
}

async function byRatification(evidence: Evidence, { hash }: MigrationRef, reason: string): Promise<Outcome> {
  const reasons = [reason];
  for (const pull of await evidence.recentPulls()) {
    // A reviewer sees nothing of an HTML comment.
    const visible = pull.description.replace(/<!--.*?(-->|$)/gs, "");
    if (!visible.toLowerCase().includes(hash)) continue;
    const edited = await evidence.approvals.editedAt(pull.number);
    const outcome = await byApproval(evidence, pull, "ratification", async ({ at = "" }) =>
      edited === undefined || Date.parse(edited) < Date.parse(at) ? undefined : "before its description was edited",
    );
    if (typeof outcome !== "string") return outcome;
    reasons.push(`#${pull.number} names its hash, but ${outcome}`);
  }
  return reasons.join("; ");
}

/** `flawOf` says why an approval does not cover what was merged, if it does not. */
async function byApproval(
  { approvals }: Evidence,
  { number, author }: MergedPull,
  kind: Proof["kind"],
  flawOf: (approval: Verdict) => Promise<string | undefined>,
): Promise<Outcome> {
  const counted: Verdict[] = [];
  for (const verdict of await approvals.verdicts(number)) {
    if (verdict.reviewer.name !== author && (await approvals.isWriter(verdict.reviewer))) counted.push(verdict);
  }
  const objection = counted.find(({ approved }) => !approved);
  if (objection) return `${objection.reviewer.name} requested changes to #${number}`;
  let outcome = `#${number} has no approval from a person with write access, other than its author`;
  for (const approval of counted) {
    const flaw = await flawOf(approval);
    if (flaw === undefined) return { kind, approver: approval.reviewer.name, pullRequest: number };
    outcome = `${approval.reviewer.name} approved #${number} ${flaw}`;
  }
  return outcome;
}
