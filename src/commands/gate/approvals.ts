// What the gate needs to know of a host's pull requests and runs. Every failure is a `HostError`.
import type { Comments } from "../ci/pull-request.ts";

export interface Approvals {
  /** How the newest change to a file came into the default branch. */
  originOf(path: string): Promise<Origin>;
  /** The pull requests into the default branch that were updated last. */
  recentPulls(state: "merged" | "open"): Promise<readonly Pull[]>;
  /** The last pushes and merges to the default branch, newest first. */
  recentPushes(): Promise<readonly Push[]>;
  /** What one person pushed to a pull request. */
  pushesBy(pull: Pull, name: string): Promise<readonly Push[]>;
  /** The people behind a pull request that a bot or a shared account opened. Empty if the host cannot name them. */
  requesters(pull: Pull): Promise<readonly string[]>;
  /** Each person's standing verdict. Comments and dismissed approvals are left out. */
  verdicts(pull: Pull): Promise<readonly Verdict[]>;
  /** The commit that a reviewer was shown the changes against, if the host can say. */
  baseShown(pull: Pull, approval: Verdict): Promise<string | undefined>;
  /** Whether the account is a person who may push to the repository. */
  isWriter(account: Account): Promise<boolean>;
  /** Whether only one person can act as this account. Not so for a bot, or the owner of a token that branches read. */
  isPersonal(account: Account): Promise<boolean>;
  /** When the description was last edited, if it ever was. */
  editedAt(pull: Pull): Promise<string | undefined>;
  /** The commit that the default branch is at now. */
  latestCommit(): Promise<string>;
  /** Whether this job ran before, on a host that does not count attempts. */
  isRetry?(): Promise<boolean>;
  comments(pull: number): Comments;
}

/** The approvals that a CI system asks for before it starts a job. */
export interface RunApprovals {
  /** Who approved this run for an environment, or nothing if it asks for no approval. */
  approvers(environment: string): Promise<readonly string[] | undefined>;
  /** Who wrote a file, on a system whose pull requests cannot be looked up. */
  writersOf?(path: string): Promise<readonly string[]>;
}

export interface Account {
  readonly id: number;
  readonly name: string;
  /** Unset where a list does not say. */
  readonly isBot?: boolean;
}

export interface Origin {
  /** Merged ones. There are none for a direct push. */
  readonly pulls: readonly Pull[];
  /** The account that the commit names as its author. */
  readonly writer?: string;
}

export interface Pull {
  readonly number: number;
  readonly author: Account;
  readonly description: string;
  /** Its own last commit, whichever way it was merged. */
  readonly headCommit: string;
}

export interface Push {
  readonly by: string;
  /** Unset for the push that made the branch. */
  readonly before?: string;
  readonly after: string;
}

export interface Verdict {
  readonly reviewer: Account;
  readonly approved: boolean;
  /** The commit that was reviewed, and when. Unset where the host cannot say. */
  readonly commit?: string;
  readonly at?: string;
  /** Set for a request for changes that someone took off the pull request. `by` is unset if the host does not say. */
  readonly cleared?: { readonly by?: string; readonly at: string };
}
