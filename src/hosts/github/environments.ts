import type { CiEvent } from "../../commands/ci/event.ts";
import type { RunApprovals } from "../../commands/gate/approvals.ts";
import { unlessMissing } from "../retry.ts";
import type { GitHubApi } from "./api.ts";
import type { User } from "./pull-history.ts";

export interface Environment {
  readonly protection_rules?: readonly { readonly type: string; readonly prevent_self_review?: boolean }[];
  readonly deployment_branch_policy?: { readonly protected_branches: boolean } | null;
}

interface RunApproval {
  readonly state: string;
  readonly user: User;
  readonly environments: readonly { readonly name: string }[];
}

export function readEnvironment(api: GitHubApi, name: string): Promise<Environment | undefined> {
  return unlessMissing(api.get(`environments/${encodeURIComponent(name)}`));
}

export function reviewersRule(environment: Environment | undefined) {
  return environment?.protection_rules?.find(({ type }) => type === "required_reviewers");
}

export function gitHubRunApprovals(api: GitHubApi, { run }: CiEvent): RunApprovals {
  return {
    async approvers(environment) {
      if (!reviewersRule(await readEnvironment(api, environment))) return undefined;
      const isIt = ({ name }: { name: string }) => name.toLowerCase() === environment.toLowerCase();
      return (await api.get<RunApproval[]>(`actions/runs/${run.id}/approvals`)).flatMap(
        ({ state, user, environments }) =>
          state === "approved" && user?.type === "User" && environments.some(isIt) ? [user.login] : [],
      );
    },
  };
}
