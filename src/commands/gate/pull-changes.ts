// What a pull request changed at each of its commits, and so what an approval covers and what a push added.
import type { Migration, MigrationRef } from "../../migrations/chain/migration.ts";
import { readProject } from "../../workspace/project.ts";
import type { Pull, Verdict } from "./approvals.ts";
import { type Evidence, holds } from "./evidence.ts";
import { changesMade } from "./same-changes.ts";

/** Why an approval of a pull request does not cover one of its migrations, if it does not. */
export async function unseen(evidence: Evidence, pull: Pull, approval: Verdict, migration: MigrationRef) {
  const { commit } = approval;
  if (commit === undefined) return "at a commit that the host cannot name";
  const base = await evidence.baseShown(pull, approval);
  if (base === undefined) return "against a base that the host cannot name";
  if (await holds(evidence, base, migration)) return "against a base that already held it, so it was not shown";
  if (commit === pull.headCommit) return undefined;

  const [shown, approved, head] = await Promise.all([
    evidence.historyAt(base),
    evidence.historyAt(commit),
    evidence.historyAt(pull.headCommit),
  ]);
  const earlier = await chainBefore(evidence, pull);
  // The base of a stacked pull request holds more than the default branch, and the reviewer saw none of that.
  const startOf = (chain: readonly Migration[]) => {
    const [stacked, merged] = [commonStart(chain, shown.chain), commonStart(chain, earlier)];
    return stacked.length > merged.length ? stacked : merged;
  };
  const seen = await changesAt(evidence, commit, startOf(approved.chain));
  if (seen === undefined) return `at ${commit.slice(0, 7)}, which did not validate`;
  const same = seen === changesMade(startOf(head.chain), head.chain);
  return same ? undefined : `at ${commit.slice(0, 7)}, and its changes are no longer the same`;
}

/** A push that only brings the branch up to date, or generates its migration, writes nothing. */
export async function pushedChanges(evidence: Evidence, pull: Pull, name: string): Promise<boolean> {
  for (const { before, after } of await evidence.pushesBy(pull, name)) {
    const earlier = await chainBefore(evidence, pull);
    const was = before === undefined ? changesMade(earlier, earlier) : await changesAt(evidence, before, earlier);
    if (was === undefined || was !== (await changesAt(evidence, after, earlier))) return true;
  }
  return false;
}

/** Nothing if the commit does not validate. */
async function changesAt(evidence: Evidence, commit: string, earlier: readonly Migration[]) {
  const [{ project }, { chain, findings }] = await Promise.all([
    readProject(evidence.filesAt(commit)),
    evidence.historyAt(commit),
  ]);
  return project && findings.length === 0 ? changesMade(earlier, chain, project.definition) : undefined;
}

/** The migrations that the pull request was merged onto: those up to the last that another change brought. */
async function chainBefore(evidence: Evidence, pull: Pull): Promise<Migration[]> {
  const kept = commonStart((await evidence.historyAt(pull.headCommit)).chain, evidence.chain);
  const isOwn = async (migration: MigrationRef | undefined) =>
    migration && (await evidence.originOf(migration)).pulls.some(({ number }) => number === pull.number);
  while (await isOwn(kept.at(-1))) kept.pop();
  return kept;
}

function commonStart(chain: readonly Migration[], other: readonly Migration[]): Migration[] {
  return chain.filter(({ hash }, index) => other[index]?.hash === hash);
}
