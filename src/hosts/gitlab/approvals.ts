import type { CiEvent } from "../../commands/ci/host.ts";
import type { Approvals, MergedPull } from "../../commands/gate/approvals.ts";
import { unlessMissing, untilListed } from "../retry.ts";
import type { GitLabApi } from "./api.ts";
import { gitLabNotes, type Note, versionsOf } from "./notes.ts";

const DEVELOPER = 30;

interface User {
  readonly id: number;
  readonly username: string;
}

interface MergeRequest {
  readonly iid: number;
  readonly state: string;
  readonly sha: string;
  readonly target_branch: string;
  readonly author: User;
  readonly description: string | null;
}

export function gitLabApprovals(api: GitLabApi, { commit, defaultBranch = "" }: CiEvent): Approvals {
  const merged = (requests: readonly MergeRequest[]): MergedPull[] =>
    requests
      .filter(({ state, target_branch }) => state === "merged" && target_branch === defaultBranch)
      .map(({ iid, sha, author, description }) => ({
        number: iid,
        headCommit: sha,
        author: author.username,
        description: description ?? "",
      }));

  return {
    async pullsThatChanged(path) {
      const [change] = await api.get<{ id: string }[]>("repository/commits", { ref_name: commit, path, per_page: "1" });
      if (!change) return [];
      return untilListed(async () => merged(await api.list(`repository/commits/${change.id}/merge_requests`)));
    },
    async recentPulls() {
      const query = { state: "merged", target_branch: defaultBranch, order_by: "updated_at", per_page: "100" };
      return merged(await api.get("merge_requests", query));
    },
    async verdicts(number) {
      const [{ approved_by }, reviewers, versions] = await Promise.all([
        api.get<{ approved_by: { user: User; approved_at?: string }[] }>(`merge_requests/${number}/approvals`),
        api.list<{ user: User; state: string }>(`merge_requests/${number}/reviewers`),
        versionsOf(api, number),
      ]);
      const account = ({ id, username }: User) => ({ id, name: username });
      // An approval names no commit, and a later push need not reset it.
      const approvals = approved_by.map(({ user, approved_at: at }) => {
        const version = versions.find(({ created_at }) => at !== undefined && Date.parse(created_at) < Date.parse(at));
        return { reviewer: account(user), approved: true, commit: version?.head_commit_sha, at };
      });
      const objections = reviewers
        .filter(({ state }) => state === "requested_changes")
        .map(({ user }) => ({ reviewer: account(user), approved: false }));
      return [...approvals, ...objections];
    },
    async isWriter({ id }) {
      const [member, user] = await Promise.all([
        unlessMissing(api.get<{ access_level: number }>(`members/all/${id}`)),
        unlessMissing(api.get<{ bot: boolean }>(`/users/${id}`)),
      ]);
      return (member?.access_level ?? 0) >= DEVELOPER && user?.bot === false;
    },
    async editedAt(number) {
      const notes = await api.list<Note>(`merge_requests/${number}/notes`, { order_by: "created_at", sort: "desc" });
      return notes.find(({ system, body }) => system && body === "changed the description")?.created_at;
    },
    async latestCommit() {
      const path = `repository/branches/${encodeURIComponent(defaultBranch)}`;
      return (await api.get<{ commit: { id: string } }>(path)).commit.id;
    },
    comments: (number) => gitLabNotes(api, number),
  };
}
