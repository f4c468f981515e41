import type { CiEvent } from "../../commands/ci/host.ts";
import type { Approvals, MergedPull, Verdict } from "../../commands/gate/approvals.ts";
import { encodePath } from "../../report/url.ts";
import { unlessMissing, untilListed } from "../retry.ts";
import type { GitHubApi } from "./api.ts";
import { gitHubComments } from "./pull-request.ts";

/** Null once the account is deleted. */
type User = { readonly id: number; readonly login: string; readonly type: string } | null;

interface Pull {
  readonly number: number;
  readonly user: User;
  readonly body: string | null;
  readonly merged_at: string | null;
  readonly head: { readonly sha: string };
  readonly base: { readonly ref: string };
}

interface Review {
  readonly user: User;
  readonly state: "APPROVED" | "CHANGES_REQUESTED" | "DISMISSED" | "COMMENTED" | "PENDING";
  readonly commit_id: string | null;
  readonly submitted_at?: string;
}

interface RunApproval {
  readonly state: string;
  readonly user: User;
  readonly environments: readonly { readonly name: string }[];
}

const EDITED_AT = `query ($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) { pullRequest(number: $number) { lastEditedAt } }
}`;

export function gitHubApprovals(api: GitHubApi, { commit, defaultBranch = "", run }: CiEvent): Approvals {
  const merged = (pulls: readonly Pull[]): MergedPull[] =>
    pulls
      .filter((pull) => pull.merged_at !== null && pull.base.ref === defaultBranch)
      .map(({ number, user, body, head }) => ({
        number,
        headCommit: head.sha,
        author: user?.login ?? "",
        description: body ?? "",
      }));

  return {
    async pullsThatChanged(path) {
      const [change] = await api.get<{ sha: string }[]>("commits", { sha: commit, path, per_page: 1 });
      return change ? untilListed(async () => merged(await api.list(`commits/${change.sha}/pulls`))) : [];
    },
    async recentPulls() {
      const query = { state: "closed", base: defaultBranch, sort: "updated", direction: "desc", per_page: 100 };
      return merged(await api.get("pulls", query));
    },
    verdicts: async (pull) => standingVerdicts(await api.list(`pulls/${pull}/reviews`)),
    async isWriter({ name }) {
      const path = `collaborators/${encodeURIComponent(name)}/permission`;
      // Custom roles and `maintain` are reported as the base role that they include.
      const access = await unlessMissing(api.get<{ permission: string }>(path));
      return access?.permission === "write" || access?.permission === "admin";
    },
    async editedAt(number) {
      type Answer = { repository: { pullRequest: { lastEditedAt: string | null } } };
      const { repository } = await api.graphql<Answer>(EDITED_AT, { owner: api.owner, name: api.name, number });
      return repository.pullRequest.lastEditedAt ?? undefined;
    },
    async latestCommit() {
      return (await api.get<{ object: { sha: string } }>(`git/ref/heads/${encodePath(defaultBranch)}`)).object.sha;
    },
    comments: (pull) => gitHubComments(api, pull),
    async environmentApprovers(environment) {
      type Settings = { protection_rules?: { type: string }[] };
      const settings = await unlessMissing(api.get<Settings>(`environments/${encodeURIComponent(environment)}`));
      if (!settings?.protection_rules?.some(({ type }) => type === "required_reviewers")) return undefined;
      const isIt = ({ name }: { name: string }) => name.toLowerCase() === environment.toLowerCase();
      return (await api.get<RunApproval[]>(`actions/runs/${run.id}/approvals`)).flatMap(
        ({ state, user, environments }) =>
          state === "approved" && user?.type === "User" && environments.some(isIt) ? [user.login] : [],
      );
    },
  };
}

/** GitHub lists reviews oldest first. A dismissed one also takes the place of the same person's earlier ones. */
function standingVerdicts(reviews: readonly Review[]): Verdict[] {
  const decided = reviews.filter(({ state }) => state !== "COMMENTED" && state !== "PENDING");
  const lastOfEach = new Map(decided.map((review) => [review.user?.id, review]));
  return [...lastOfEach.values()].flatMap(({ user, state, commit_id, submitted_at }) => {
    if (user?.type !== "User" || state === "DISMISSED") return [];
    const reviewer = { id: user.id, name: user.login };
    return [{ reviewer, approved: state === "APPROVED", commit: commit_id ?? undefined, at: submitted_at }];
  });
}
