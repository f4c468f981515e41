// The repository's activity, and each pull request's commits and timeline.
import { account, type Forge, type Pull } from "../gate/forge.ts";
import type { FakeGitHub } from "./server.ts";

const NO_COMMIT = "0".repeat(40);

export const user = (name: string) => ({ id: account(name).id, login: name, type: account(name).bot ? "Bot" : "User" });

/** Gives the fields of a pull request's GraphQL node. */
export function serveHistory(github: FakeGitHub, forge: Forge) {
  const isForks = (branch: string) => forge.pulls.some((pull) => pull.branch === branch && pull.fromFork);

  github.route("GET activity", "contents:read", ({ query }) =>
    forge.activity
      .filter(({ branch }) => query.get("ref") === `refs/heads/${branch}` && !isForks(branch))
      .filter(({ by }) => (query.get("actor") ?? by) === by)
      .reverse()
      .map(({ by, before = NO_COMMIT, after = NO_COMMIT, at }) => ({ actor: user(by), before, after, timestamp: at })),
  );
  github.route("GET pulls/:number/commits", "pull-requests:read", ({ params }) => {
    const { versions, commits } = forge.pull(params.number);
    return versions
      .filter(({ by, head }) => by && commits.has(head))
      .map(({ by, head }) => ({ sha: head, author: user(by), parents: [{ sha: forge.origin.sha(`${head}^`) }] }));
  });
  github.route("GET issues/:number/timeline", "pull-requests:read", ({ params }) => {
    const { author, requestedBy } = forge.pull(params.number);
    if (!requestedBy) return [];
    return [
      { event: "committed" },
      { event: "assigned", actor: user(author), assignee: user(author) },
      { event: "assigned", actor: user(author), assignee: user(requestedBy) },
      { event: "copilot_work_started", actor: user(requestedBy) },
    ];
  });

  return (pull: Pull) => ({
    lastEditedAt: pull.edits.at(-1)?.at,
    timelineItems({ itemTypes }) {
      const nodes = timeline(pull).filter(({ __typename }) => itemTypes.includes(itemType(__typename)));
      return { nodes, pageInfo: { hasNextPage: false } };
    },
  });
}

const itemType = (typename: string) => typename.replace(/\B[A-Z]/g, "_$&").toUpperCase();

function timeline({ retargets, reviews }: Pull) {
  const changes = retargets.map(({ from, at: createdAt, automatic }) =>
    automatic
      ? { __typename: "AutomaticBaseChangeSucceededEvent", createdAt, oldBase: from }
      : { __typename: "BaseRefChangedEvent", createdAt, previousRefName: from },
  );
  const dismissals = reviews
    .filter(({ cleared }) => cleared)
    .map(({ state, at, cleared }) => ({
      __typename: "ReviewDismissedEvent",
      createdAt: cleared.at,
      previousReviewState: state,
      actor: { __typename: "User", login: cleared.by },
      review: { id: `review-${at}` },
    }));
  return [...changes, ...dismissals].sort((a, b) => a.createdAt.localeCompare(b.createdAt));
}
