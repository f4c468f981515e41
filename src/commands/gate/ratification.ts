// An approved pull request whose description names a hash approves what the hash stands for.
import type { MigrationRef } from "../../migrations/chain/migration.ts";
import type { Pull } from "./approvals.ts";
import { isSame, wrote } from "./authors.ts";
import type { Evidence } from "./evidence.ts";
import type { Attempt, Plan } from "./plan.ts";
import { byApproval, counted, isAfter, type Outcome, objectionsToMigration } from "./verdicts.ts";

/** What a rendered description leaves out: comments, tags, and the targets of links. */
const HIDDEN = /<!--[\s\S]*?(-->|(?![\s\S]))|<[a-z][^<>]*>|\]\([^()]*\)|^ *\[[^\]\n]*\]:.*/gim;

/** `reason` is why the migration's own pull request is no proof. */
export async function ratifyMigration(evidence: Evidence, migration: MigrationRef, reason: string): Promise<Outcome> {
  const reasons = [reason];
  for (const pull of naming(migration.hash, await evidence.recentPulls("merged"))) {
    const approvers = (await counted(evidence, pull, true)).map(({ reviewer }) => reviewer.name);
    const objection = (await objectionsToMigration(evidence, migration)).find(({ by }) => !approvers.includes(by));
    const outcome = objection
      ? `${objection.text} and has not approved #${pull.number}`
      : await byNaming(evidence, pull, async (name) => (await wrote(evidence, migration, name)) && "wrote it");
    if (typeof outcome !== "string") return outcome;
    reasons.push(`#${pull.number} names its hash, but ${outcome}`);
  }
  return reasons.join("; ");
}

/** For an undo, a rollback or a mass close. The pull request stays open, since its merge would load and change the plan. */
export async function ratifyPlan(evidence: Evidence, { hash }: Plan, actor: string): Promise<Attempt> {
  const reasons: string[] = [];
  for (const pull of naming(hash, await evidence.recentPulls("open"))) {
    const outcome = await byNaming(evidence, pull, async (name) => isSame(name, actor) && "started this run");
    if (typeof outcome !== "string") return { proofs: [outcome] };
    reasons.push(`#${pull.number} names the plan hash, but ${outcome}`);
  }
  return {
    reasons: reasons.length > 0 ? reasons : ["no open pull request names the plan hash"],
    way: `Open a pull request whose description names ${hash}, have another approve it, and start a new run. Leave it open.`,
  };
}

function naming(hash: string, pulls: readonly Pull[]): Pull[] {
  return pulls.filter(({ description }) => description.replace(HIDDEN, " ").toLowerCase().includes(hash));
}

/** `stakeOf` says why a person is no second person here. */
async function byNaming(evidence: Evidence, pull: Pull, stakeOf: (name: string) => Promise<string | false>) {
  const edited = await evidence.editedAt(pull);
  return byApproval(evidence, pull, "ratification", async ({ reviewer, at }) => {
    if (edited !== undefined && !isAfter(at, edited)) return "before its description was edited";
    const stake = await stakeOf(reviewer.name);
    return stake ? `and also ${stake}` : undefined;
  });
}
