import type { CiEvent } from "../../commands/ci/event.ts";
import type { Approvals, Pull, Verdict } from "../../commands/gate/approvals.ts";
import { remembered } from "../../commands/gate/evidence.ts";
import { encodePath } from "../../report/url.ts";
import { unlessMissing, untilListed } from "../retry.ts";
import type { GitHubApi } from "./api.ts";
import {
  type ListedPull,
  pushesIn,
  pushesToPull,
  readTimeline,
  requestersOf,
  type Timeline,
  type User,
} from "./pull-history.ts";
import { gitHubComments } from "./pull-request.ts";
import { mergeBase } from "./repository.ts";

interface Review {
  readonly node_id: string;
  readonly user: User;
  readonly state: "APPROVED" | "CHANGES_REQUESTED" | "DISMISSED" | "COMMENTED" | "PENDING";
  readonly commit_id: string | null;
  readonly submitted_at?: string;
}

export function gitHubApprovals(api: GitHubApi, { commit, defaultBranch = "" }: CiEvent): Approvals {
  const timelineOf = remembered((number: number) => readTimeline(api, number));
  const listed = new Map<number, ListedPull>();
  const detailsOf = ({ number }: Pull) => listed.get(number) as ListedPull;

  function pullsAmong(all: readonly ListedPull[], isMerged: boolean): Pull[] {
    const pulls = all.filter((pull) => (pull.merged_at !== null) === isMerged && pull.base.ref === defaultBranch);
    for (const pull of pulls) listed.set(pull.number, pull);
    return pulls.map(({ number, user, body, head }) => ({
      number,
      headCommit: head.sha,
      author: { id: user?.id ?? 0, name: user?.login ?? "a deleted account", isBot: user?.type === "Bot" },
      description: body ?? "",
    }));
  }

  return {
    async originOf(path) {
      const [change] = await api.get<{ sha: string; author: User }[]>("commits", { sha: commit, path, per_page: 1 });
      if (!change) return { pulls: [] };
      const pulls = await untilListed(async () => pullsAmong(await api.list(`commits/${change.sha}/pulls`), true));
      return { pulls, writer: change.author?.login };
    },
    async recentPulls(state) {
      const query = { base: defaultBranch, sort: "updated", direction: "desc", per_page: 100 };
      const pulls = await api.get<ListedPull[]>("pulls", { ...query, state: state === "open" ? "open" : "closed" });
      return pullsAmong(pulls, state === "merged");
    },
    recentPushes: async () =>
      pushesIn(await api.get("activity", { ref: `refs/heads/${defaultBranch}`, per_page: 100 })),
    pushesBy: (pull, name) => pushesToPull(api, detailsOf(pull), name),
    requesters: (pull) => requestersOf(api, detailsOf(pull)),
    async verdicts({ number }) {
      const reviews = await api.list<Review>(`pulls/${number}/reviews`);
      const hasDismissals = reviews.some(({ state }) => state === "DISMISSED");
      return standingVerdicts(reviews, hasDismissals ? (await timelineOf(number)).items : []);
    },
    async baseShown(pull, { commit: approved = "", at = "" }) {
      const time = Date.parse(at);
      const { items } = await timelineOf(pull.number);
      const change = items.find(({ formerBase, createdAt }) => formerBase && Date.parse(createdAt) >= time);
      if (!change) return detailsOf(pull).base.sha;
      // The former base may have been moved or deleted since, so only its activity says where it stood.
      const pushes = pushesIn(await api.list("activity", { ref: `refs/heads/${change.formerBase}` }));
      const then = pushes.find((push) => push.at < time);
      return then && unlessMissing(mergeBase(api, then.after, approved));
    },
    async isWriter({ name }) {
      const path = `collaborators/${encodeURIComponent(name)}/permission`;
      // Custom roles and `maintain` are reported as the base role that they include.
      const access = await unlessMissing(api.get<{ permission: string }>(path));
      return access?.permission === "write" || access?.permission === "admin";
    },
    isPersonal: async ({ isBot }) => !isBot,
    editedAt: async ({ number }) => (await timelineOf(number)).lastEditedAt ?? undefined,
    async latestCommit() {
      return (await api.get<{ object: { sha: string } }>(`git/ref/heads/${encodePath(defaultBranch)}`)).object.sha;
    },
    comments: (pull) => gitHubComments(api, pull),
  };
}

/** GitHub lists reviews oldest first. A dismissed one also takes the place of the same person's earlier ones. */
function standingVerdicts(reviews: readonly Review[], timeline: Timeline["items"]): Verdict[] {
  const decided = reviews.filter(({ state }) => state !== "COMMENTED" && state !== "PENDING");
  const lastOfEach = new Map(decided.map((review) => [review.user?.id, review]));
  return [...lastOfEach.values()].flatMap(({ node_id, user, state, commit_id, submitted_at }): Verdict[] => {
    if (user?.type !== "User") return [];
    const reviewer = { id: user.id, name: user.login };
    if (state !== "DISMISSED") {
      return [{ reviewer, approved: state === "APPROVED", commit: commit_id ?? undefined, at: submitted_at }];
    }
    const dismissal = timeline.find(({ review }) => review?.id === node_id);
    if (dismissal?.previousReviewState !== "CHANGES_REQUESTED") return [];
    return [{ reviewer, approved: false, cleared: { by: dismissal.actor?.login, at: dismissal.createdAt } }];
  });
}
