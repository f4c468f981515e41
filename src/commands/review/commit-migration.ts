import { posix } from "node:path";
import { LOCK_FILE } from "../../migrations/chain/lock.ts";
import { pathOf } from "../../migrations/chain/migration.ts";
import type { MissingMigration } from "../../migrations/plan.ts";
import { type Host, HostError } from "../ci/host.ts";
import type { Proposal } from "./proposal.ts";
import { differences } from "./revisions.ts";

/** Commits the migration and the lock to the branch. Gives the reason if it does not. */
export async function commitMigration(
  { pullRequest, repository }: Host,
  { folder, files }: Proposal,
  missing: MissingMigration,
): Promise<string | undefined> {
  if (missing.breaking.length > 0) return "a breaking change has to be accepted by a person.";
  if (!pullRequest?.commit || !repository)
    return "only the branch of a pull request that is not from a fork can be written to.";
  try {
    const head = repository.filesAt(pullRequest.headCommit, folder);
    if ((await differences(files, head, [LOCK_FILE])).size > 0) {
      return "the base has newer migrations. Merge it into this branch, or rebase, first.";
    }
    const changes = [...missing.files].map(([path, text]) => ({ path: posix.join(folder, path), text }));
    await pullRequest.commit(`Add ${pathOf(missing.migration)}`, changes);
    return undefined;
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    return error.isForbidden ? "the token may not write to the repository (`contents: write`)." : error.message;
  }
}
