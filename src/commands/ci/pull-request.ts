// What the review needs of a pull request. Paths are relative to the repository's root, and failures are `HostError`s.

export interface Comments {
  conversation(): Promise<Conversation>;
  /** Must not post twice, even when the host fails after taking the first request. */
  addComment(body: string): Promise<void>;
  editComment(id: string, body: string): Promise<void>;
}

export interface PullRequest extends Comments {
  readonly number: number;
  /** The commit that comments are anchored to. The checkout may be its merge with the base. */
  readonly headCommit: string;
  /** The job holds the base's secrets and checkout, as under `pull_request_target`, so none of the change may run. */
  readonly privileged: boolean;
  /** The most characters in one comment. */
  readonly commentLimit: number;
  /** The info string of a fence that replaces this many lines, ending at the comment's. */
  suggestionFence(lineCount: number): string;
  changedFiles(): Promise<readonly ChangedFile[]>;
  /** Posts them as one review, and never twice. */
  addThreads(threads: readonly NewThread[]): Promise<void>;
  /** Rewrites each first comment, and resolves or reopens its thread where the token may. */
  editThreads(edits: readonly ThreadEdit[]): Promise<void>;
  /** Commits on top of `headCommit`, and fails if the branch has moved. Unset for a fork. */
  commit?(message: string, files: readonly FileChange[]): Promise<void>;
}

export interface ChangedFile {
  readonly path: string;
  readonly oldPath: string;
  /** The hunks of a unified diff, from the first `@@`. Hosts leave out large ones. */
  readonly patch?: string;
}

/** Only what the token's own account wrote. */
export interface Conversation {
  /** Where the branch is now, which is past `headCommit` when a newer run is on its way. */
  readonly latestCommit: string;
  readonly comments: readonly Comment[];
  /** The first comment of each thread. */
  readonly threads: readonly Thread[];
}

export interface Comment {
  readonly id: string;
  readonly body: string;
}

export interface Thread extends Comment {
  /** Its lines have changed since, so its suggestion can no longer be applied. */
  readonly outdated: boolean;
}

export interface NewThread {
  readonly path: string;
  readonly oldPath: string;
  /** Lines of the head commit, within one hunk. */
  readonly startLine: number;
  readonly line: number;
  /** The number that `line` has on the diff's old side, if it is unchanged. */
  readonly oldLine?: number;
  readonly body: string;
}

export interface ThreadEdit extends Comment {
  /** Unset leaves the thread as it is. */
  readonly resolved?: boolean;
}

export interface FileChange {
  readonly path: string;
  /** Unset deletes the file. */
  readonly text?: string;
}
