// A project's people, token and settings. Some are shown only to a Maintainer's token.
import { ApiError } from "../fake-github/server.ts";
import { ACCOUNTS, account } from "../gate/forge.ts";
import type { Api } from "./server.ts";
import { user } from "./system-notes.ts";

const ACCESS_LEVELS = { read: 20, write: 30, admin: 40 };

export function serveSettings(api: Api) {
  const settings = {
    token: { owner: "project_42_bot", scopes: ["api"], expires_at: "2999-01-01" },
    branch: { protected: true, developers_can_push: false },
    /** Unset on the Free tier, which has no approval rules. */
    approvalsRequired: 1,
    approvals: {
      reset_approvals_on_push: true,
      disable_overriding_approvers_per_merge_request: true,
      merge_requests_author_approval: false,
    },
    /** The lowest role that may give a pipeline variables. */
    variablesRole: "no_one_allowed",
    variables: [
      { key: "DMDL_GITLAB_TOKEN", protected: false, masked: true },
      { key: "DMDL_DATABASE_URL", protected: true, masked: true },
    ],
    people: ACCOUNTS.map(({ name }) => name),
  };
  const byId = (id: string) => ACCOUNTS.find((each) => each.id === Number(id));
  const isMaintainer = () => account(settings.token.owner).role === "admin";
  const member = ({ name, role }) => role && { ...user(name), access_level: ACCESS_LEVELS[role] };

  api.route("GET /user", () => ({ ...user(settings.token.owner), bot: account(settings.token.owner).bot ?? false }));
  api.route("GET /users/:id", ({ params }) => ({ bot: byId(params.id).bot ?? false }));
  api.route("GET /personal_access_tokens/self", () => settings.token);
  api.route("GET members/all/:id", ({ params }) => member(byId(params.id)));
  api.route("GET members/all", () =>
    ACCOUNTS.filter(({ name, role }) => role && settings.people.includes(name)).map(member),
  );
  api.route("GET", () =>
    isMaintainer() ? { ci_pipeline_variables_minimum_override_role: settings.variablesRole } : {},
  );
  api.route("GET approval_rules", () =>
    settings.approvalsRequired === undefined ? undefined : [{ approvals_required: settings.approvalsRequired }],
  );
  api.route("GET approvals", () => settings.approvals);
  api.route("GET variables", () => {
    if (!isMaintainer()) throw new ApiError(403, "403 Forbidden");
    return settings.variables;
  });
  return settings;
}
