import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  unlessMissing,
  untilListed
} from "./chunk-WXLXVN4Q.js";
import {
  remembered
} from "./chunk-G473YTXQ.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/hosts/gitlab/approvals.ts
init_define_navigator();

// src/hosts/gitlab/notes.ts
init_define_navigator();
function versionsOf(api, number) {
  return api.list(`merge_requests/${number}/versions`);
}
function gitLabNotes(api, number) {
  const path = `merge_requests/${number}`;
  async function conversation() {
    const [viewer, { sha }, discussions] = await Promise.all([
      api.get("/user"),
      api.get(path),
      api.list(`${path}/discussions`)
    ]);
    const ours = discussions.flatMap(
      ({ id, notes: [first] }) => first?.author.id === viewer.id && !first.system ? [{ ...first, discussion: id }] : []
    );
    return {
      latestCommit: sha,
      comments: ours.filter(({ position }) => !position).map(({ id, body }) => ({ id: `notes/${id}`, body })),
      threads: ours.flatMap(
        ({ id, body, discussion, position }) => position ? [{ id: `discussions/${discussion}/notes/${id}`, body, outdated: position.head_sha !== sha }] : []
      )
    };
  }
  const isPosted = async (kind, body) => (await conversation())[kind].some(
    (note) => note.body.trim() === body.trim() && !("outdated" in note && note.outdated)
  );
  return {
    conversation,
    addComment: (body) => api.post(`${path}/notes`, { body }, () => isPosted("comments", body)),
    editComment: (id, body) => api.put(`${path}/${id}`, { body }),
    addThread: (body, position) => api.post(`${path}/discussions`, { body, position }, () => isPosted("threads", body)),
    resolveThread: (id, resolved) => api.put(`${path}/${id}`, { resolved })
  };
}

// src/hosts/gitlab/approvals.ts
var DEVELOPER = 30;
var EDIT_NOTE = /^(changed the description|marked the (checklist item|task) )/;
var PUSH_NOTE = /^added \d+ commit/;
var VERDICT_NOTE = /^(requested changes|approved this merge request)/;
var accountOf = ({ id, username }) => ({ id, name: username });
function gitLabApprovals(api, { commit, defaultBranch = "", run }, pipeline) {
  const viewer = remembered(() => api.get("/user"));
  const isPerson = remembered(async (id) => {
    return (await unlessMissing(api.get(`/users/${id}`)))?.bot === false;
  });
  const versions = remembered((number) => versionsOf(api, number));
  const systemNotes = remembered(async (number) => {
    const notes = await api.list(`merge_requests/${number}/notes`, { order_by: "created_at", sort: "desc" });
    return notes.filter(({ system }) => system);
  });
  async function versionAt(number, time = "") {
    return (await versions(number)).find(({ created_at }) => Date.parse(created_at) < Date.parse(time));
  }
  const pullsAmong = (requests, wanted) => requests.filter(({ state, target_branch }) => state === wanted && target_branch === defaultBranch).map(({ iid, sha, author, description }) => ({
    number: iid,
    headCommit: sha,
    author: accountOf(author),
    description: description ?? ""
  }));
  async function objections(number) {
    const reviewers = await api.list(`merge_requests/${number}/reviewers`);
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
        cleared: { at }
      }))
    ];
  }
  return {
    async originOf(path) {
      const [change] = await api.get("repository/commits", { ref_name: commit, path, per_page: "1" });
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
      const events = await api.get("events", { action: "pushed", per_page: "100" });
      return events.flatMap(
        ({ author_username: by, push_data: { ref, commit_from, commit_to } }) => ref === defaultBranch && commit_to ? { by, before: commit_from ?? void 0, after: commit_to } : []
      );
    },
    // A push makes a version, and then a note in the pusher's name.
    async pushesBy({ number }, name) {
      const all = await versions(number);
      const notes = (await systemNotes(number)).filter(
        ({ body, author }) => author.username === name && PUSH_NOTE.test(body)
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
      const { approved_by } = await api.get(`merge_requests/${number}/approvals`);
      const approvals = approved_by.map(async ({ user, approved_at: at }) => {
        const version = await versionAt(number, at);
        return { reviewer: accountOf(user), approved: true, commit: version?.head_commit_sha, at };
      });
      return [...await Promise.all(approvals), ...await objections(number)];
    },
    baseShown: async ({ number }, { at }) => (await versionAt(number, at))?.base_commit_sha ?? void 0,
    async isWriter({ id }) {
      const member = await unlessMissing(api.get(`members/all/${id}`));
      return (member?.access_level ?? 0) >= DEVELOPER && await isPerson(id);
    },
    isPersonal: async ({ id }) => id !== (await viewer()).id && await isPerson(id),
    editedAt: async ({ number }) => (await systemNotes(number)).find(({ body }) => EDIT_NOTE.test(body))?.created_at,
    async latestCommit() {
      const path = `repository/branches/${encodeURIComponent(defaultBranch)}`;
      return (await api.get(path)).commit.id;
    },
    async isRetry() {
      const jobs = await api.list(`pipelines/${pipeline}/jobs`, {
        include_retried: "true"
      });
      const own = jobs.find(({ id }) => String(id) === run.id);
      return jobs.some((job) => job !== own && job.name === own?.name);
    },
    comments: (number) => gitLabNotes(api, number)
  };
}

export {
  versionsOf,
  gitLabNotes,
  DEVELOPER,
  gitLabApprovals
};
