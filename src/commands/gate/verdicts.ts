// Which reviews of a pull request count, and what they add up to.
import type { MigrationRef } from "../../migrations/chain/migration.ts";
import type { Proof } from "../../report/delivery.ts";
import type { Pull, Verdict } from "./approvals.ts";
import { isAnonymous, opened } from "./authors.ts";
import type { Evidence } from "./evidence.ts";

/** A proof, or why there is none. */
export type Outcome = Proof | string;

export interface Objection {
  readonly by: string;
  readonly text: string;
}

/** `flawOf` says why an approval does not count here, if it does not. */
export async function byApproval(
  evidence: Evidence,
  pull: Pull,
  kind: Proof["kind"],
  flawOf: (approval: Verdict) => Promise<string | undefined>,
): Promise<Outcome> {
  const { number, author } = pull;
  const [objection] = await objectionsTo(evidence, pull);
  if (objection) return objection.text;

  // Whoever is behind an anonymous pull request is at most one of two approvers.
  const needed = (await isAnonymous(evidence, pull)) ? 2 : 1;
  const approvers: string[] = [];
  let outcome = `#${number} has no approval from a person with write access, other than its author`;
  for (const approval of await counted(evidence, pull, true)) {
    const { reviewer } = approval;
    const flaw = (await evidence.isPersonal(reviewer))
      ? await flawOf(approval)
      : "but owns the pipeline's token, with which anyone can approve in that name";
    if (flaw !== undefined) outcome = `${reviewer.name} approved #${number} ${flaw}`;
    else if (approvers.push(reviewer.name) === needed)
      return { kind, approver: approvers.join(", "), pullRequest: number };
  }
  return approvers.length === 0
    ? outcome
    : `nobody is known to be behind ${author.name}, so #${number} needs two approvals`;
}

/** The requests for changes that stand against the pull requests that brought a migration. */
export async function objectionsToMigration(evidence: Evidence, migration: MigrationRef): Promise<Objection[]> {
  const objections: Objection[] = [];
  for (const pull of (await evidence.originOf(migration)).pulls)
    objections.push(...(await objectionsTo(evidence, pull)));
  return objections;
}

async function objectionsTo(evidence: Evidence, pull: Pull): Promise<Objection[]> {
  const objections: Objection[] = [];
  for (const { reviewer, cleared } of await counted(evidence, pull, false)) {
    if (cleared && (await isSettled(evidence, pull, cleared))) continue;
    objections.push({ by: reviewer.name, text: `${reviewer.name} requested changes to #${pull.number}` });
  }
  return objections;
}

/** An author can take an objection off a pull request. That settles it only once someone else approves afterwards. */
async function isSettled(evidence: Evidence, pull: Pull, { by, at }: NonNullable<Verdict["cleared"]>) {
  if (by !== undefined && !(await opened(evidence, pull, by))) return true;
  for (const approval of await counted(evidence, pull, true)) {
    if (isAfter(approval.at, at) && (await evidence.isPersonal(approval.reviewer))) return true;
  }
  return false;
}

/** The approvals or the objections of those with a say: the writers who did not open it. */
export async function counted(evidence: Evidence, pull: Pull, approved: boolean): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const verdict of await evidence.verdicts(pull)) {
    if (verdict.approved !== approved || (await opened(evidence, pull, verdict.reviewer.name))) continue;
    if (await evidence.isWriter(verdict.reviewer)) verdicts.push(verdict);
  }
  return verdicts;
}

/** False for an unknown time. */
export function isAfter(time: string | undefined, other: string): boolean {
  return time !== undefined && Date.parse(time) > Date.parse(other);
}
