import type { Conversation } from "../../commands/ci/pull-request.ts";
import type { GitLabApi } from "./api.ts";

/** What a merge request looked like after a push. */
export interface Version {
  readonly head_commit_sha: string;
  readonly base_commit_sha: string;
  readonly start_commit_sha: string;
  readonly created_at: string;
}

export interface Note {
  readonly id: number;
  readonly body: string;
  readonly system: boolean;
  readonly author: { readonly id: number; readonly username: string };
  readonly created_at: string;
  /** GitLab moves it to each new version for as long as its line is unchanged. */
  readonly position?: { readonly head_sha: string };
}

/** Newest first. */
export function versionsOf(api: GitLabApi, number: number): Promise<Version[]> {
  return api.list(`merge_requests/${number}/versions`);
}

/** A comment's id is its note's path below the merge request, which for a thread includes the discussion. */
export function gitLabNotes(api: GitLabApi, number: number) {
  const path = `merge_requests/${number}`;

  async function conversation(): Promise<Conversation> {
    const [viewer, { sha }, discussions] = await Promise.all([
      api.get<{ id: number }>("/user"),
      api.get<{ sha: string }>(path),
      api.list<{ id: string; notes: Note[] }>(`${path}/discussions`),
    ]);
    const ours = discussions.flatMap(({ id, notes: [first] }) =>
      first?.author.id === viewer.id && !first.system ? [{ ...first, discussion: id }] : [],
    );
    return {
      latestCommit: sha,
      comments: ours.filter(({ position }) => !position).map(({ id, body }) => ({ id: `notes/${id}`, body })),
      threads: ours.flatMap(({ id, body, discussion, position }) =>
        position ? [{ id: `discussions/${discussion}/notes/${id}`, body, outdated: position.head_sha !== sha }] : [],
      ),
    };
  }

  const isPosted = async (kind: "comments" | "threads", body: string) =>
    (await conversation())[kind].some(
      (note) => note.body.trim() === body.trim() && !("outdated" in note && note.outdated),
    );

  return {
    conversation,
    addComment: (body: string) => api.post(`${path}/notes`, { body }, () => isPosted("comments", body)),
    editComment: (id: string, body: string) => api.put(`${path}/${id}`, { body }),
    addThread: (body: string, position: object) =>
      api.post(`${path}/discussions`, { body, position }, () => isPosted("threads", body)),
    resolveThread: (id: string, resolved: boolean) => api.put(`${path}/${id}`, { resolved }),
  };
}
