import type { Host } from "../../commands/host.ts";
import type { GitHubApi } from "./api.ts";
import { gitHubRunner } from "./runner.ts";

export function gitHubHost(_api: GitHubApi): Host {
  return gitHubRunner();
}
