// Pull requests with their comments and review threads, refusing what GitHub refuses.
import { serveRepository } from "./repository.ts";
import { type Run, runAction } from "./runner.ts";
import { ApiError, type FakeGitHub, REPOSITORY } from "./server.ts";

const BODY_LIMIT = 65_536;

export function servePullRequests(github: FakeGitHub) {
  const { limits, rootValue } = serveRepository(github);
  const pulls = new Map<number, FakePullRequest>();
  const pull = (number) => pulls.get(Number(number)) ?? fail(404, "Not Found");
  const find = (list: "comments" | "threads", id: string) =>
    [...pulls.values()].flatMap((each) => each[list]).find((item) => item.id === id) ?? fail(404, `No node ${id}`);

  github.route("GET pulls/:number/files", "pull-requests:read", ({ params }) => pull(params.number).files());
  github.route("GET issues/:number/comments", "pull-requests:read", ({ params }) => pull(params.number).comments);
  github.route("POST issues/:number/comments", "pull-requests:write", ({ params, body }) =>
    pull(params.number).comment(checkedBody(body.body), github.viewer),
  );
  github.route("POST pulls/:number/reviews", "pull-requests:write", ({ params, body }) =>
    pull(params.number).addReview(body),
  );

  const commentNode = ({ id, body, user }) => ({ id, body, viewerDidAuthor: user.login === github.viewer.login });
  const mutation = (permission: string, change) => (args) => {
    github.require(permission);
    change(args.input);
    return {};
  };
  const setResolved = (resolved: boolean) =>
    mutation("contents:write", ({ threadId }) =>
      Object.assign(find("threads", threadId.replace(/^thread-/, "")), { resolved }),
    );

  rootValue.repository.pullRequest = ({ number }) => {
    github.require("pull-requests:read");
    const found = pull(number);
    const threadNode = (thread) => ({
      id: `thread-${thread.id}`,
      isOutdated: () => found.currentLine(thread) === undefined,
      comments: (args) => connection([commentNode(thread)], args),
    });
    return {
      headRefOid: () => found.head,
      comments: (args) => connection(found.comments.map(commentNode), args),
      reviewThreads: (args) => connection(found.threads.map(threadNode), args),
    };
  };
  Object.assign(rootValue, {
    updateIssueComment: mutation("pull-requests:write", ({ id, body }) => {
      find("comments", id).body = checkedBody(body);
    }),
    updatePullRequestReviewComment: mutation("pull-requests:write", ({ pullRequestReviewCommentId, body }) => {
      find("threads", pullRequestReviewCommentId).body = checkedBody(body);
    }),
    resolveReviewThread: setResolved(true),
    unresolveReviewThread: setResolved(false),
    createCommitOnBranch: mutation("contents:write", ({ branch, expectedHeadOid, fileChanges }) => {
      if (github.origin.sha(branch.branchName) !== expectedHeadOid) fail(422, "Expected branch to point elsewhere");
      const files = [
        ...fileChanges.additions.map(({ path, contents }) => [path, Buffer.from(contents, "base64").toString()]),
        ...fileChanges.deletions.map(({ path }) => [path, null]),
      ];
      github.origin.commit(branch.branchName, Object.fromEntries(files));
    }),
  });

  return {
    limits,
    rootValue,
    /** Opens a pull request from a branch into `main`. */
    open(branch: string, { fork = false, number = pulls.size + 1 } = {}) {
      pulls.set(number, new FakePullRequest(github, number, branch, fork));
      return pull(number);
    },
  };
}

class FakePullRequest {
  readonly comments = [];
  readonly threads = [];
  reviews = 0;
  /** Files whose patch is "too large" to be served. */
  readonly withoutPatch = new Set<string>();
  readonly #staleBase: string;

  constructor(
    readonly github: FakeGitHub,
    readonly number: number,
    readonly branch: string,
    readonly fork: boolean,
  ) {
    this.#staleBase = github.origin.sha("main");
  }

  get head(): string {
    return this.github.origin.sha(this.branch);
  }

  /** What GitHub starts on a push to the branch. */
  event(name = "pull_request"): Run {
    const head = { sha: this.head, ref: this.branch, repo: { full_name: this.fork ? "other/warehouse" : REPOSITORY } };
    const payload = { pull_request: { number: this.number, head, base: { sha: this.#staleBase, ref: "main" } } };
    if (name === "pull_request_target") return { event: name, commit: "main", payload };
    const commit = this.github.origin.merge("main", this.branch);
    return { event: name, commit, ref: `refs/pull/${this.number}/merge`, payload };
  }

  run(overrides: Partial<Run> = {}) {
    return runAction(this.github, { ...this.event(overrides.event), ...overrides });
  }

  comment(body: string, user = { login: "someone", type: "User" }) {
    this.comments.push({ id: `comment-${this.number}-${this.comments.length}`, body, user });
    return this.comments.at(-1);
  }

  files(commit = this.branch) {
    const sections = this.github.origin.git(["diff", "-M", `main...${commit}`]).split(/^diff --git /m);
    return sections.slice(1, 3001).map((section) => {
      const [, before, filename] = /^a\/(.+) b\/(.+)/.exec(section);
      const patch = this.withoutPatch.has(filename) ? undefined : /^@@.*(?=\n$)/ms.exec(section)?.[0];
      return { filename, previous_filename: before === filename ? undefined : before, patch };
    });
  }

  addReview({ commit_id, event, body, comments }) {
    if (event !== "COMMENT" || !body) fail(422, "The review would stay pending, or lacks a body");
    const files = this.files(commit_id);
    for (const { path, line, start_line, side, body } of comments) {
      const patch = files.find(({ filename }) => filename === path)?.patch ?? "";
      const inOneHunk = [...patch.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))?/gm)].some(
        ([, start, count = 1]) => (start_line ?? line) >= Number(start) && line < Number(start) + Number(count),
      );
      if (!inOneHunk || start_line >= line || side !== "RIGHT") fail(422, "Line could not be resolved");
      checkedBody(body);
    }
    for (const { path, line, start_line = line, body } of comments) {
      const id = `review-comment-${this.number}-${this.threads.length}`;
      const lines = this.#lines(commit_id, path).slice(start_line - 1, line);
      this.threads.push({
        id,
        path,
        line,
        startLine: start_line,
        lines,
        body,
        user: this.github.viewer,
        resolved: false,
      });
    }
    return { id: ++this.reviews };
  }

  /** Where a thread's first line is now: the nearest place that has the same lines. */
  currentLine({ path, lines, startLine }): number | undefined {
    const now = this.#lines(this.head, path);
    const starts = now.flatMap((_, index) => (lines.every((line, at) => now[index + at] === line) ? [index + 1] : []));
    return starts.sort((a, b) => Math.abs(a - startLine) - Math.abs(b - startLine))[0];
  }

  /** The "Commit suggestion" button. */
  applySuggestion(thread) {
    const [, , replacement] = /^(`{3,})suggestion\n(.*?)^\1$/ms.exec(thread.body) ?? fail(422, "No suggestion");
    const start = this.currentLine(thread) ?? fail(422, "Outdated suggestions cannot be applied");
    const lines = this.#lines(this.head, thread.path);
    const lineEnd = lines[0].endsWith("\r") ? "\r" : "";
    const added = replacement.split("\n").slice(0, -1);
    lines.splice(start - 1, thread.lines.length, ...added.map((line) => line + lineEnd));
    this.github.origin.commit(this.branch, { [thread.path]: lines.join("\n") });
  }

  #lines(commit: string, path: string): string[] {
    const { origin } = this.github;
    return origin.git(["ls-tree", commit, path]) === "" ? [] : origin.read(commit, path).split("\n");
  }
}

function connection(items: unknown[], { first, after }) {
  if (!(first >= 1 && first <= 100)) fail(422, "`first` must be between 1 and 100");
  const start = Number(after ?? 0);
  const nodes = items.slice(start, start + first);
  const end = start + nodes.length;
  return { nodes, pageInfo: { hasNextPage: end < items.length, endCursor: nodes.length > 0 ? String(end) : null } };
}

function checkedBody(body: string): string {
  return body && body.length <= BODY_LIMIT ? body : fail(422, "Body is empty or too long");
}

function fail(status: number, message: string): never {
  throw new ApiError(status, message);
}
