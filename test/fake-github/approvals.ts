// What the gate asks GitHub: merged pull requests, reviews, permissions, environments and a run's approvals.
import { account, Forge, type Pull } from "../gate/forge.ts";
import { serveHistory, user } from "./history.ts";
import { servePullRequests } from "./pull-requests.ts";
import { type FakeGitHub, REPOSITORY } from "./server.ts";
import { serveSettings } from "./settings.ts";

export function serveApprovals(github: FakeGitHub) {
  const forge = new Forge(github.origin);
  const conversations = servePullRequests(github);
  const settings = serveSettings(github);
  const historyOf = serveHistory(github, forge);
  const runApprovals: { by: string; environment: string; state: string }[] = [];
  /** How many more times a commit's pull requests are not listed yet. */
  const lag = { requests: 0 };

  const listed = (pull: Pull) => ({
    number: pull.number,
    user: user(pull.author),
    body: pull.description || null,
    created_at: pull.openedAt,
    merged_at: pull.mergedAt ?? null,
    head: { sha: pull.head, ref: pull.branch, repo: { full_name: pull.fromFork ? "other/warehouse" : REPOSITORY } },
    base: { sha: pull.targetTip, ref: pull.target },
  });

  github.route("GET commits", "contents:read", ({ query }) =>
    forge.commitsTouching(query.get("sha"), query.get("path")).map((sha) => ({ sha, author: null })),
  );
  github.route("GET commits/:sha/pulls", "pull-requests:read", ({ params }) =>
    lag.requests-- > 0 ? [] : forge.pullsWith(params.sha).map(listed),
  );
  github.route("GET git/ref/heads/*branch", "contents:read", ({ params }) => ({
    object: { sha: github.origin.sha(params.branch) },
  }));
  github.route("GET pulls", "pull-requests:read", ({ query }) =>
    forge.pulls
      .filter(({ mergedAt }) => (query.get("state") === "closed") === (mergedAt !== undefined))
      .reverse()
      .map(listed),
  );
  github.route("GET pulls/:number/reviews", "pull-requests:read", ({ params }) =>
    forge.pull(params.number)?.reviews.map(({ by, state, commit, at, cleared }) => ({
      node_id: `review-${at}`,
      user: user(by),
      state: cleared ? "DISMISSED" : state,
      commit_id: commit,
      submitted_at: at,
    })),
  );
  github.route("GET collaborators/:name/permission", undefined, ({ params }) => {
    const { role = "none", bot } = account(params.name);
    return bot ? undefined : { permission: role };
  });
  github.route("GET actions/runs/1001/approvals", "actions:read", () =>
    runApprovals.map(({ by, environment, state }) => ({
      state,
      user: user(by),
      environments: [{ name: environment }],
    })),
  );

  const opened = new Map();
  const conversation = (number: number) => {
    if (!opened.has(number)) opened.set(number, conversations.open(forge.pull(number).branch, { number }));
    return opened.get(number);
  };
  const { repository } = conversations.rootValue;
  repository.defaultBranchRef = settings.defaultBranchRef;
  const pullRequestNode = repository.pullRequest;
  repository.pullRequest = ({ number }) => {
    conversation(number);
    return {
      ...pullRequestNode({ number }),
      headRefOid: () => forge.pull(number).head,
      ...historyOf(forge.pull(number)),
    };
  };

  return {
    forge,
    settings,
    lag,
    conversation,
    approveRun: (by: string, environment = "production", state = "approved") =>
      void runApprovals.push({ by, environment, state }),
  };
}
