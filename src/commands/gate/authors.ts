// Who wrote a change. Their own approval of it proves nothing.
import type { MigrationRef } from "../../migrations/chain/migration.ts";
import type { Pull } from "./approvals.ts";
import { type Evidence, holds } from "./evidence.ts";
import { pushedChanges } from "./pull-changes.ts";

export const isSame = (one: string, other = "") => one.toLowerCase() === other.toLowerCase();

/** Whether a person opened the pull request, or had an agent open it. */
export async function opened(evidence: Evidence, pull: Pull, name: string): Promise<boolean> {
  if (isSame(name, pull.author.name)) return true;
  if (await evidence.isPersonal(pull.author)) return false;
  return (await evidence.requesters(pull)).some((requester) => isSame(name, requester));
}

/** Anyone could be behind such a pull request, the person who approves it included. */
export async function isAnonymous(evidence: Evidence, pull: Pull): Promise<boolean> {
  return !(await evidence.isPersonal(pull.author)) && (await evidence.requesters(pull)).length === 0;
}

export async function wrote(evidence: Evidence, migration: MigrationRef, name: string): Promise<boolean> {
  const { pulls, writer } = await evidence.originOf(migration);
  if (isSame(name, writer)) return true;
  if (pulls.length === 0) return isSame(name, await pusherOf(evidence, migration));
  for (const pull of pulls) {
    if ((await opened(evidence, pull, name)) || (await pushedChanges(evidence, pull, name))) return true;
  }
  return false;
}

/** A commit names whatever author it likes, but the host knows who pushed it. */
async function pusherOf(evidence: Evidence, migration: MigrationRef): Promise<string | undefined> {
  for (const { by, before, after } of await evidence.recentPushes()) {
    const hadIt = before !== undefined && (await holds(evidence, before, migration));
    if (!hadIt && (await holds(evidence, after, migration))) return by;
  }
  return undefined;
}
