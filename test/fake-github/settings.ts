// A repository's settings, as a workflow's token sees them. They start as the docs advise, on Enterprise.
import { ACCOUNTS } from "../gate/forge.ts";
import { user } from "./history.ts";
import { ApiError, type FakeGitHub } from "./server.ts";

export function serveSettings(github: FakeGitHub) {
  const settings = {
    plan: "enterprise" as "free" | "team" | "enterprise",
    repository: { private: true, pushed_at: new Date().toISOString() },
    /** The approvals that a classic rule and a ruleset ask of a pull request, if there is one. */
    protection: { classic: undefined, ruleset: 1 },
    /** Whether the ruleset asks for an approval of the last push. */
    lastPush: true,
    /** `branches` is a list of patterns, "protected", or unset for all. */
    environments: {
      production: { reviewers: true, branches: ["main"] },
      "production-load": { branches: ["main"] },
      open: {},
    },
    people: ACCOUNTS.map(({ name }) => name),
    workflows: [{ path: ".github/workflows/dmdl-load.yml", state: "active" }],
  };
  const offers = (...plans: string[]) => !settings.repository.private || plans.includes(settings.plan);
  const protection = () => (offers("team", "enterprise") ? settings.protection : {});
  const environment = (name: string) =>
    offers("team", "enterprise") ? settings.environments[name.toLowerCase()] : undefined;

  github.route("GET", undefined, () => settings.repository);
  github.route("GET collaborators", undefined, () =>
    ACCOUNTS.filter(({ name, role, bot }) => settings.people.includes(name) && role && !bot).map(({ name, role }) => ({
      ...user(name),
      permissions: { push: role !== "read" },
    })),
  );
  github.route("GET branches/*branch", "contents:read", () => ({
    protected: Object.values(protection()).some((count) => count !== undefined),
  }));
  github.route("GET rules/branches/*branch", undefined, () => {
    if (!offers("team", "enterprise")) {
      throw new ApiError(403, "Upgrade to GitHub Pro or make this repository public to enable this feature.");
    }
    const count = protection().ruleset;
    return count === undefined
      ? []
      : [
          {
            type: "pull_request",
            parameters: { required_approving_review_count: count, require_last_push_approval: settings.lastPush },
          },
        ];
  });
  github.route("GET environments/:name", "actions:read", ({ params }) => {
    if (!environment(params.name)) return undefined;
    const { reviewers, branches } = environment(params.name);
    const onlyProtected = branches === "protected";
    return {
      protection_rules:
        reviewers && offers("enterprise") ? [{ type: "required_reviewers", prevent_self_review: true }] : [],
      deployment_branch_policy: branches
        ? { protected_branches: onlyProtected, custom_branch_policies: !onlyProtected }
        : null,
    };
  });
  github.route("GET environments/:name/deployment-branch-policies", "actions:read", ({ params }) => {
    const { branches } = environment(params.name);
    return Array.isArray(branches)
      ? { branch_policies: branches.map((name) => ({ name, type: "branch" })) }
      : undefined;
  });
  github.route("GET actions/workflows", "actions:read", () => ({ workflows: settings.workflows }));

  /** The GraphQL node of the default branch. */
  const defaultBranchRef = () => {
    const count = protection().classic;
    return { refUpdateRule: count === undefined ? null : { requiredApprovingReviewCount: count } };
  };
  return Object.assign(settings, { defaultBranchRef });
}
