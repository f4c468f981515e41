// What happened to a pull request: edits, changes of base, dismissed reviews, pushes, and who set an agent to work.
import { HostError } from "../../commands/ci/host.ts";
import type { Push } from "../../commands/gate/approvals.ts";
import type { GitHubApi } from "./api.ts";

/** Null once the account is deleted. */
export type User = { readonly id: number; readonly login: string; readonly type: string } | null;

export interface ListedPull {
  readonly number: number;
  readonly user: User;
  readonly body: string | null;
  readonly created_at: string;
  readonly merged_at: string | null;
  readonly head: { readonly sha: string; readonly ref: string; readonly repo: { readonly full_name: string } | null };
  readonly base: { readonly sha: string; readonly ref: string };
}

interface TimelineItem {
  readonly createdAt: string;
  /** Of a change of base: the branch before it. */
  readonly formerBase?: string;
  /** These are of a dismissal. */
  readonly previousReviewState?: string;
  readonly actor?: { readonly login: string } | null;
  readonly review?: { readonly id: string } | null;
}

export interface Timeline {
  readonly lastEditedAt: string | null;
  /** Oldest first. */
  readonly items: readonly TimelineItem[];
}

const TIMELINE = `query ($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) {
    pullRequest(number: $number) {
      lastEditedAt
      timelineItems(
        first: 100
        itemTypes: [BASE_REF_CHANGED_EVENT, AUTOMATIC_BASE_CHANGE_SUCCEEDED_EVENT, REVIEW_DISMISSED_EVENT]
      ) {
        pageInfo { hasNextPage }
        nodes {
          ... on BaseRefChangedEvent { createdAt formerBase: previousRefName }
          ... on AutomaticBaseChangeSucceededEvent { createdAt formerBase: oldBase }
          ... on ReviewDismissedEvent { createdAt previousReviewState actor { login } review { id } }
        }
      }
    }
  }
}`;

export async function readTimeline(api: GitHubApi, number: number): Promise<Timeline> {
  type Items = { pageInfo: { hasNextPage: boolean }; nodes: TimelineItem[] };
  type Answer = { repository: { pullRequest: { lastEditedAt: string | null; timelineItems: Items } } };
  const { repository } = await api.graphql<Answer>(TIMELINE, { owner: api.owner, name: api.name, number });
  const { lastEditedAt, timelineItems } = repository.pullRequest;
  if (timelineItems.pageInfo.hasNextPage) {
    throw new HostError(`#${number} has more than 100 changes of base and dismissed reviews`, 422);
  }
  return { lastEditedAt, items: timelineItems.nodes };
}

/** An entry of the repository's activity, which GitHub writes itself and keeps after a branch is deleted. */
export interface Activity {
  readonly before: string;
  readonly after: string;
  readonly timestamp: string;
  readonly actor: User;
}

const NO_COMMIT = /^0+$/;

/** Newest first, as the activity is. Deletions are left out. */
export function pushesIn(activity: readonly Activity[]): (Push & { readonly at: number })[] {
  return activity
    .filter(({ after }) => !NO_COMMIT.test(after))
    .map(({ before, after, timestamp, actor }) => ({
      by: actor?.login ?? "",
      before: NO_COMMIT.test(before) ? undefined : before,
      after,
      at: Date.parse(timestamp),
    }));
}

export async function pushesToPull(api: GitHubApi, pull: ListedPull, name: string): Promise<Push[]> {
  type Commit = { sha: string; author: User; parents: { sha: string }[] };
  const commits = () => api.list<Commit>(`pulls/${pull.number}/commits`);
  // A fork's activity is not ours to read, so there the commits have to say who made them.
  if (pull.head.repo?.full_name !== `${api.owner}/${api.name}`) {
    const own = (await commits()).filter(({ author }) => author?.login === name);
    return own.map(({ sha, parents }) => ({ by: name, before: parents[0]?.sha, after: sha }));
  }
  const pushes = pushesIn(await api.list("activity", { ref: `refs/heads/${pull.head.ref}`, actor: name }));
  if (pushes.length === 0) return [];
  // Other pull requests may have had a branch of this name, before or since.
  const own = new Set((await commits()).map(({ sha }) => sha));
  const wasOpen = (at: number) => at >= Date.parse(pull.created_at) && at <= Date.parse(pull.merged_at ?? "");
  return pushes.filter(({ after, at }) => own.has(after) || wasOpen(at));
}

/** Copilot names each person who set it to work. Any other bot's pull request says nothing that can be relied on. */
export async function requestersOf(api: GitHubApi, { number, user }: ListedPull): Promise<string[]> {
  if (user?.login !== "Copilot") return [];
  const events = await api.list<{ event: string; actor?: User; assignee?: User }>(`issues/${number}/timeline`);
  const people = events.map(({ event, actor, assignee }) => {
    if (event === "copilot_work_started") return actor;
    return event === "assigned" && actor?.id === user.id ? assignee : undefined;
  });
  return people.flatMap((person) => (person?.type === "User" ? person.login : []));
}
