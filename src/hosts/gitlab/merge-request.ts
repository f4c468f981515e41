import { HostError } from "../../commands/ci/host.ts";
import type { FileChange, PullRequest } from "../../commands/ci/pull-request.ts";
import type { GitLabApi } from "./api.ts";
import { gitLabNotes, versionsOf } from "./notes.ts";
import { readFile } from "./repository.ts";

export interface MergeRequestRef {
  readonly number: number;
  readonly headCommit: string;
  /** Unset for a fork's branch. */
  readonly branch?: string;
}

export function gitLabMergeRequest(api: GitLabApi, { number, headCommit, branch }: MergeRequestRef): PullRequest {
  const { addThread, resolveThread, ...notes } = gitLabNotes(api, number);
  return {
    ...notes,
    number,
    headCommit,
    privileged: false,
    commentLimit: 1_000_000,
    suggestionFence: (lineCount) => `suggestion:-${lineCount - 1}+0`,
    async changedFiles() {
      type Diff = { old_path: string; new_path: string; diff: string };
      const diffs = await api.list<Diff>(`merge_requests/${number}/diffs`);
      return diffs.map((file) => ({ path: file.new_path, oldPath: file.old_path, patch: file.diff || undefined }));
    },
    async addThreads(threads) {
      const version = (await versionsOf(api, number)).find(({ head_commit_sha }) => head_commit_sha === headCommit);
      if (!version) throw new HostError(`GitLab has no diff of !${number} at ${headCommit}`, 404);
      for (const { path, oldPath, line, oldLine, body } of threads) {
        await addThread(body, {
          position_type: "text",
          base_sha: version.base_commit_sha,
          start_sha: version.start_commit_sha,
          head_sha: headCommit,
          old_path: oldPath,
          new_path: path,
          old_line: oldLine,
          new_line: line,
        });
      }
    },
    async editThreads(edits) {
      for (const { id, body, resolved } of edits) {
        await notes.editComment(id, body);
        if (resolved !== undefined) await resolveThread(id, resolved);
      }
    },
    commit: branch === undefined ? undefined : (message, files) => commit(api, branch, headCommit, message, files),
  };
}

async function commit(api: GitLabApi, branch: string, parent: string, message: string, files: readonly FileChange[]) {
  const tip = async () => {
    type Branch = { commit: { id: string; message: string } };
    return (await api.get<Branch>(`repository/branches/${encodeURIComponent(branch)}`)).commit;
  };
  const actions = await Promise.all(
    files.map(async ({ path, text }) => {
      if (text === undefined) return { action: "delete", file_path: path };
      const isNew = (await readFile(api, parent, path)).kind === "missing";
      return { action: isNew ? "create" : "update", file_path: path, content: text };
    }),
  );
  // The API takes no expected parent, so this is asked last.
  if ((await tip()).id !== parent) throw new HostError(`${branch} has moved on from ${parent}`, 409);
  await api.post("repository/commits", { branch, commit_message: message, actions }, async () => {
    const latest = await tip();
    return latest.id !== parent && latest.message.trim() === message.trim();
  });
}
