import type { Host } from "../commands/ci/host.ts";
import type { Variables } from "./job.ts";

/** The CI system that this process runs on. */
export async function detectHost(env: Variables): Promise<Host> {
  if (env.GITHUB_ACTIONS) {
    const [{ gitHubHost }, { gitHubApi }] = await Promise.all([import("./github/host.ts"), import("./github/api.ts")]);
    return gitHubHost(gitHubApi(env.GITHUB_TOKEN ?? ""));
  }
  if (env.GITLAB_CI) return (await import("./gitlab/host.ts")).gitLabHost(env);
  if (env.TF_BUILD) return (await import("./azure/host.ts")).azureHost(env);
  if (env.BITBUCKET_BUILD_NUMBER) return (await import("./bitbucket.ts")).bitbucketHost(env);
  return (await import("./plain.ts")).plainHost(env);
}
