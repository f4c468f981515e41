import type { Host } from "../../commands/ci/host.ts";
import type { GitHubApi } from "./api.ts";
import { gitHubApprovals } from "./approvals.ts";
import { gitHubPullRequest } from "./pull-request.ts";
import { gitHubRepository } from "./repository.ts";
import { gitHubRunner } from "./runner.ts";

export function gitHubHost(api: GitHubApi): Host {
  const runner = gitHubRunner();
  const pullRequest = runner.event.kind === "pull-request" ? gitHubPullRequest(api) : undefined;
  return {
    ...runner,
    approvals: gitHubApprovals(api, runner.event),
    pullRequest,
    repository: gitHubRepository(api, runner, pullRequest),
  };
}
