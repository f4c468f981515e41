import type { Host } from "../../commands/ci/host.ts";
import type { GitHubApi } from "./api.ts";
import { gitHubApprovals } from "./approvals.ts";
import { gitHubRunApprovals } from "./environments.ts";
import { gitHubPullRequest } from "./pull-request.ts";
import { gitHubRepository } from "./repository.ts";
import { gitHubRunner } from "./runner.ts";
import { idleSchedule } from "./schedule.ts";

export function gitHubHost(api: GitHubApi): Host {
  const runner = gitHubRunner();
  const pullRequest = runner.event.kind === "pull-request" ? gitHubPullRequest(api) : undefined;
  return {
    ...runner,
    approvals: gitHubApprovals(api, runner.event),
    runApprovals: gitHubRunApprovals(api, runner.event),
    cautions: async () => (runner.event.kind === "schedule" ? idleSchedule(api) : []),
    checkup: async (gate) => (await import("./checkup.ts")).gitHubCheckup(api, runner.event, gate),
    pullRequest,
    repository: gitHubRepository(api, runner, pullRequest),
  };
}
