import { context } from "@actions/github";
import { HostError } from "../../commands/ci/host.ts";
import type { Comment, Comments, FileChange, PullRequest, ThreadEdit } from "../../commands/ci/pull-request.ts";
import type { GitHubApi } from "./api.ts";
import { readConversation } from "./conversation.ts";

const MUTATIONS_PER_REQUEST = 25;

interface Payload {
  readonly number: number;
  readonly head: { readonly sha: string; readonly ref: string; readonly repo: { readonly full_name: string } | null };
}

export function gitHubPullRequest(api: GitHubApi): PullRequest {
  const { number, head } = context.payload.pull_request as unknown as Payload;
  const discussion = gitHubComments(api, number);
  const isFork = head.repo?.full_name !== `${api.owner}/${api.name}`;

  return {
    ...discussion,
    number,
    headCommit: head.sha,
    privileged: context.eventName === "pull_request_target",
    commentLimit: 65_536,
    suggestionFence: () => "suggestion",
    async changedFiles() {
      const files = await api.list<{ filename: string; previous_filename?: string; patch?: string }>(
        `pulls/${number}/files`,
      );
      return files.map((file) => ({
        path: file.filename,
        oldPath: file.previous_filename ?? file.filename,
        patch: file.patch,
      }));
    },
    addThreads(threads) {
      const comments = threads.map(({ path, startLine, line, body }) => ({
        path,
        body,
        line,
        side: "RIGHT",
        ...(startLine < line && { start_line: startLine, start_side: "RIGHT" }),
      }));
      const review = { commit_id: head.sha, event: "COMMENT", body: "dmdl marked the lines that need work.", comments };
      const posted = async () => {
        const live = (await discussion.conversation()).threads.filter(({ outdated }) => !outdated);
        return threads.every(({ body }) => holds(live, body));
      };
      return api.post(`pulls/${number}/reviews`, review, posted);
    },
    editThreads: (edits) => editThreads(api, edits),
    commit: isFork ? undefined : (message, files) => commit(api, head, message, files),
  };
}

export function gitHubComments(api: GitHubApi, number: number): Comments {
  const conversation = () => readConversation(api, number);
  return {
    conversation,
    addComment: (body) =>
      api.post(`issues/${number}/comments`, { body }, async () => holds((await conversation()).comments, body)),
    editComment: (id, body) => mutate(api, [{ name: "updateIssueComment", input: { id, body } }]),
  };
}

function holds(posted: readonly Comment[], body: string): boolean {
  return posted.some((comment) => comment.body.trim() === body.trim());
}

async function editThreads(api: GitHubApi, edits: readonly ThreadEdit[]): Promise<void> {
  const rewrites = [];
  const resolutions = [];
  for (const { id, body, resolved } of edits) {
    const [threadId, pullRequestReviewCommentId] = id.split(" ");
    rewrites.push({ name: "updatePullRequestReviewComment", input: { pullRequestReviewCommentId, body } });
    if (resolved === undefined) continue;
    resolutions.push({ name: resolved ? "resolveReviewThread" : "unresolveReviewThread", input: { threadId } });
  }
  await mutate(api, rewrites);
  // Resolving needs `contents: write`. Without it, the rewritten comment says that the finding is fixed.
  await mutate(api, resolutions).catch((error: unknown) => {
    if (!(error instanceof HostError && error.isForbidden)) throw error;
  });
}

/** Safe to repeat, since `expectedHeadOid` refuses a second commit. */
function commit(api: GitHubApi, head: Payload["head"], headline: string, files: readonly FileChange[]) {
  const input = {
    branch: { repositoryNameWithOwner: `${api.owner}/${api.name}`, branchName: head.ref },
    expectedHeadOid: head.sha,
    message: { headline },
    fileChanges: {
      additions: files.flatMap(({ path, text }) =>
        text === undefined ? [] : [{ path, contents: Buffer.from(text).toString("base64") }],
      ),
      deletions: files.filter(({ text }) => text === undefined).map(({ path }) => ({ path })),
    },
  };
  return mutate(api, [{ name: "createCommitOnBranch", input }]);
}

async function mutate(api: GitHubApi, mutations: readonly { name: string; input: object }[]): Promise<void> {
  for (const waiting = [...mutations]; waiting.length > 0; ) {
    const some = waiting.splice(0, MUTATIONS_PER_REQUEST);
    const parameters = some.map(({ name }, index) => `$i${index}: ${name.replace(/./, (c) => c.toUpperCase())}Input!`);
    const fields = some.map(({ name }, index) => `m${index}: ${name}(input: $i${index}) { clientMutationId }`);
    const variables = Object.fromEntries(some.map(({ input }, index) => [`i${index}`, input]));
    await api.graphql(`mutation(${parameters.join(", ")}) { ${fields.join(" ")} }`, variables);
  }
}
