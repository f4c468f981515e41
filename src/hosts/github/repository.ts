import { context } from "@actions/github";
import type { Host, Repository } from "../../commands/ci/host.ts";
import type { PullRequest } from "../../commands/ci/pull-request.ts";
import { encodePath } from "../../report/url.ts";
import { diskFiles } from "../../workspace/disk.ts";
import { git } from "../checkout.ts";
import type { GitHubApi } from "./api.ts";
import { blobReader } from "./blobs.ts";
import { commitFiles } from "./tree.ts";

export function gitHubRepository(api: GitHubApi, { event, root }: Host, pullRequest?: PullRequest): Repository {
  const readBlob = blobReader(api, diskFiles(root));

  async function parents(): Promise<string[]> {
    const commit = await api.get<{ parents: { sha: string }[] }>(`git/commits/${event.commit}`);
    return commit.parents.map(({ sha }) => sha);
  }

  return {
    // The payload's `base.sha` is never used, since it is often stale.
    async baseCommit() {
      if (pullRequest !== undefined) {
        const [first, second] = pullRequest.privileged ? [] : ((await checkedOutParents(root)) ?? (await parents()));
        const isMerge = second === pullRequest.headCommit;
        return isMerge ? first : mergeBase(api, context.payload.pull_request?.base.ref, pullRequest.headCommit);
      }
      if (event.kind === "merge-queue") return context.payload.merge_group.base_sha;
      const onOtherBranch = event.defaultBranch !== undefined && event.branch !== event.defaultBranch;
      return onOtherBranch ? mergeBase(api, event.defaultBranch, event.commit) : (await parents())[0];
    },
    filesAt: (commit, folder) => commitFiles(api, readBlob, commit, folder),
    lineUrl(commit, path, line) {
      return `${context.serverUrl}/${api.owner}/${api.name}/blob/${commit}/${encodePath(path)}#L${line}`;
    },
  };
}

export async function mergeBase(api: GitHubApi, ref: string, commit: string): Promise<string> {
  const path = `compare/${encodeURIComponent(ref)}...${commit}`;
  return (await api.get<{ merge_base_commit: { sha: string } }>(path, { per_page: 1 })).merge_base_commit.sha;
}

/** A shallow commit still names its parents. Undefined without git, where actions/checkout unpacks an archive. */
async function checkedOutParents(root: string): Promise<string[] | undefined> {
  const commit = await git(root, "cat-file", "commit", "HEAD");
  return commit === undefined ? undefined : (commit.split("\n\n")[0]?.match(/(?<=^parent )\w+/gm) ?? []);
}
