// Read through GraphQL, which alone knows about threads, and says who the token is: REST's /user refuses a workflow's.
import type { Conversation } from "../../commands/ci/pull-request.ts";
import type { GitHubApi } from "./api.ts";

const QUERY = `query($owner: String!, $name: String!, $number: Int!, $comments: String, $threads: String) {
  repository(owner: $owner, name: $name) {
    pullRequest(number: $number) {
      headRefOid
      comments(first: 100, after: $comments) {
        pageInfo { hasNextPage endCursor }
        nodes { id body viewerDidAuthor }
      }
      reviewThreads(first: 100, after: $threads) {
        pageInfo { hasNextPage endCursor }
        nodes { id isOutdated comments(first: 1) { nodes { id body viewerDidAuthor } } }
      }
    }
  }
}`;

interface CommentNode {
  readonly id: string;
  readonly body: string;
  readonly viewerDidAuthor: boolean;
}

interface Page<Node> {
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
  readonly nodes: readonly Node[];
}

interface PullRequestNode {
  readonly headRefOid: string;
  readonly comments: Page<CommentNode>;
  readonly reviewThreads: Page<{ id: string; isOutdated: boolean; comments: { nodes: readonly CommentNode[] } }>;
}

/** A thread's id is its own node's and its first comment's, with a space between. */
export async function readConversation(api: GitHubApi, number: number): Promise<Conversation> {
  const comments = [];
  const threads = [];
  const variables = { owner: api.owner, name: api.name, number, comments: null as unknown, threads: null as unknown };
  for (;;) {
    const page = (await api.graphql<{ repository: { pullRequest: PullRequestNode } }>(QUERY, variables)).repository
      .pullRequest;
    comments.push(...page.comments.nodes.filter(({ viewerDidAuthor }) => viewerDidAuthor));
    for (const thread of page.reviewThreads.nodes) {
      const [first] = thread.comments.nodes;
      if (!first?.viewerDidAuthor) continue;
      threads.push({ id: `${thread.id} ${first.id}`, body: first.body, outdated: thread.isOutdated });
    }
    if (!page.comments.pageInfo.hasNextPage && !page.reviewThreads.pageInfo.hasNextPage) {
      return { latestCommit: page.headRefOid, comments, threads };
    }
    // An empty page has no cursor, and a list that has ended must not start again.
    variables.comments = page.comments.pageInfo.endCursor ?? variables.comments;
    variables.threads = page.reviewThreads.pageInfo.endCursor ?? variables.threads;
  }
}
