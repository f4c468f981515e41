import type { CiEvent } from "../../commands/ci/event.ts";
import type { Account, Approvals, Pull, Verdict } from "../../commands/gate/approvals.ts";
import { remembered } from "../../commands/gate/evidence.ts";
import { unlessMissing, untilListed } from "../retry.ts";
import type { GitLabApi } from "./api.ts";
import { gitLabNotes, type Note, versionsOf } from "./notes.ts";

export const DEVELOPER = 30;

/** An edit that also ticks a box gets only the note about the box, whatever else it changes. */
const EDIT_NOTE = /^(changed the description|marked the (checklist item|task) )/;
const PUSH_NOTE = /^added \d+ commit/;
const VERDICT_NOTE = /^(requested changes|approved this merge request)/;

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

interface PushEvent {
  readonly author_username: string;
  readonly push_data: { readonly ref: string; readonly commit_from: string | null; readonly commit_to: string | null };
}

const accountOf = ({ id, username }: User): Account => ({ id, name: username });

export function gitLabApprovals(
  api: GitLabApi,
  { commit, defaultBranch = "", run }: CiEvent,
  pipeline: string,
): Approvals {
  const viewer = remembered(() => api.get<User>("/user"));
  const isPerson = remembered(async (id: number) => {
    return (await unlessMissing(api.get<{ bot: boolean }>(`/users/${id}`)))?.bot === false;
  });
  const versions = remembered((number: number) => versionsOf(api, number));
  /** Those that GitLab wrote itself, newest first. */
  const systemNotes = remembered(async (number: number) => {
    const notes = await api.list<Note>(`merge_requests/${number}/notes`, { order_by: "created_at", sort: "desc" });
    return notes.filter(({ system }) => system);
  });

  // An approval names no commit, and a later push need not reset it. A change of target makes a version too.
  async function versionAt(number: number, time = "") {
    return (await versions(number)).find(({ created_at }) => Date.parse(created_at) < Date.parse(time));
  }

  const pullsAmong = (requests: readonly MergeRequest[], wanted: string): Pull[] =>
    requests
      .filter(({ state, target_branch }) => state === wanted && target_branch === defaultBranch)
      .map(({ iid, sha, author, description }) => ({
        number: iid,
        headCommit: sha,
        author: accountOf(author),
        description: description ?? "",
      }));

  /** Removing a reviewer, or asking for their review again, clears their request for changes but leaves its note. */
  async function objections(number: number): Promise<Verdict[]> {
    const reviewers = await api.list<{ user: User; state: string }>(`merge_requests/${number}/reviewers`);
    const standing = reviewers.filter(({ state }) => state === "requested_changes").map(({ user }) => user);
    const notes = (await systemNotes(number)).filter(({ body }) => VERDICT_NOTE.test(body));
    const lastOfEach = new Map(notes.toReversed().map((note) => [note.author.id, note]));
    for (const { id } of standing) lastOfEach.delete(id);
    const cleared = [...lastOfEach.values()].filter(({ body }) => body.startsWith("requested changes"));
    return [
      ...standing.map((user) => ({ reviewer: accountOf(user), approved: false })),
      ...cleared.map(({ author, created_at: at }) => ({
        reviewer: accountOf(author),
        approved: false,
        cleared: { at },
      })),
    ];
  }

  return {
    async originOf(path) {
      const [change] = await api.get<{ id: string }[]>("repository/commits", { ref_name: commit, path, per_page: "1" });
      if (!change) return { pulls: [] };
      const listing = `repository/commits/${change.id}/merge_requests`;
      return { pulls: await untilListed(async () => pullsAmong(await api.list(listing), "merged")) };
    },
    async recentPulls(wanted) {
      const state = wanted === "open" ? "opened" : "merged";
      const query = { state, target_branch: defaultBranch, order_by: "updated_at", per_page: "100" };
      return pullsAmong(await api.get("merge_requests", query), state);
    },
    async recentPushes() {
      const events = await api.get<PushEvent[]>("events", { action: "pushed", per_page: "100" });
      return events.flatMap(({ author_username: by, push_data: { ref, commit_from, commit_to } }) =>
        ref === defaultBranch && commit_to ? { by, before: commit_from ?? undefined, after: commit_to } : [],
      );
    },
    // A push makes a version, and then a note in the pusher's name.
    async pushesBy({ number }, name) {
      const all = await versions(number);
      const notes = (await systemNotes(number)).filter(
        ({ body, author }) => author.username === name && PUSH_NOTE.test(body),
      );
      return notes.flatMap((note) => {
        const index = all.findIndex(({ created_at }) => Date.parse(created_at) <= Date.parse(note.created_at));
        const after = all[index]?.head_commit_sha;
        const before = all.slice(index).find(({ head_commit_sha }) => head_commit_sha !== after)?.head_commit_sha;
        return after ? { by: name, before, after } : [];
      });
    },
    requesters: async () => [],
    async verdicts({ number }) {
      type Approval = { user: User; approved_at?: string };
      const { approved_by } = await api.get<{ approved_by: Approval[] }>(`merge_requests/${number}/approvals`);
      const approvals = approved_by.map(async ({ user, approved_at: at }) => {
        const version = await versionAt(number, at);
        return { reviewer: accountOf(user), approved: true, commit: version?.head_commit_sha, at };
      });
      return [...(await Promise.all(approvals)), ...(await objections(number))];
    },
    baseShown: async ({ number }, { at }) => (await versionAt(number, at))?.base_commit_sha ?? undefined,
    async isWriter({ id }) {
      const member = await unlessMissing(api.get<{ access_level: number }>(`members/all/${id}`));
      return (member?.access_level ?? 0) >= DEVELOPER && (await isPerson(id));
    },
    isPersonal: async ({ id }) => id !== (await viewer()).id && (await isPerson(id)),
    editedAt: async ({ number }) => (await systemNotes(number)).find(({ body }) => EDIT_NOTE.test(body))?.created_at,
    async latestCommit() {
      const path = `repository/branches/${encodeURIComponent(defaultBranch)}`;
      return (await api.get<{ commit: { id: string } }>(path)).commit.id;
    },
    async isRetry() {
      const jobs = await api.list<{ id: number; name: string }>(`pipelines/${pipeline}/jobs`, {
        include_retried: "true",
      });
      const own = jobs.find(({ id }) => String(id) === run.id);
      return jobs.some((job) => job !== own && job.name === own?.name);
    },
    comments: (number) => gitLabNotes(api, number),
  };
}
