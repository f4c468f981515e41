// What the gate needs to know of a host's pull requests and runs. Every failure is a `HostError`.
import type { Comments } from "../ci/pull-request.ts";

export interface Approvals {
  /** The pull requests that brought the newest change to a file into the default branch. */
  pullsThatChanged(path: string): Promise<readonly MergedPull[]>;
  /** The pull requests merged into the default branch that were updated last. */
  recentPulls(): Promise<readonly MergedPull[]>;
  /** Each person's standing verdict. Comments and dismissed reviews are left out. */
  verdicts(pull: number): Promise<readonly Verdict[]>;
  /** Whether the account is a person who may push to the repository. */
  isWriter(account: Account): Promise<boolean>;
  /** When the description was last edited, if it ever was. */
  editedAt(pull: number): Promise<string | undefined>;
  /** The commit that the default branch is at now. */
  latestCommit(): Promise<string>;
  comments(pull: number): Comments;
  /** Who approved this run for an environment, or nothing if it has no required reviewers. */
  environmentApprovers?(environment: string): Promise<readonly string[] | undefined>;
}

export interface Account {
  readonly id: number;
  readonly name: string;
}

export interface MergedPull {
  readonly number: number;
  readonly author: string;
  readonly description: string;
  /** Its own last commit, whichever way it was merged. */
  readonly headCommit: string;
}

export interface Verdict {
  readonly reviewer: Account;
  readonly approved: boolean;
  /** The commit that was reviewed, and when. Unset where the host cannot say. */
  readonly commit?: string;
  readonly at?: string;
}
