import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  DEVELOPER
} from "./chunk-CVZRKG5Y.js";
import {
  checksOf
} from "./chunk-B47VLCEV.js";
import {
  unlessHidden
} from "./chunk-WXLXVN4Q.js";
import "./chunk-G473YTXQ.js";
import "./chunk-LKHZIDR6.js";
import "./chunk-VFSKRRV7.js";
import "./chunk-TJZMHQJK.js";
import "./chunk-CG5OHJHY.js";
import "./chunk-J7MBPBO7.js";
import "./chunk-6I7CVRPZ.js";
import "./chunk-M4AH3HLL.js";
import "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/hosts/gitlab/checkup.ts
init_define_navigator();

// src/hosts/gitlab/checkup.ts
init_define_navigator();
var EXPIRY_NOTICE_MS = 30 * 864e5;
async function gitLabCheckup(api, { defaultBranch = "" }) {
  const viewer = await api.get("/user");
  const members = await api.list("members/all");
  const checks = [
    ...await tokenChecks(api, viewer, members),
    await branchCheck(api, defaultBranch),
    await pipelineVariablesCheck(api),
    ...await variableChecks(api)
  ];
  const others = members.filter(({ id, access_level }) => access_level >= DEVELOPER && id !== viewer.id);
  const review = await hasTwoPeople(api, others) ? void 0 : "it takes two people with the Developer role or higher, apart from the token's owner";
  return { checks, obstacles: { review } };
}
async function hasTwoPeople(api, members) {
  let people = 0;
  for (const { id } of members) {
    if (!(await api.get(`/users/${id}`)).bot && ++people === 2) return true;
  }
  return false;
}
async function tokenChecks(api, viewer, members) {
  const check = checksOf("Token");
  const token = await unlessHidden(
    api.get("/personal_access_tokens/self")
  );
  const level = members.find(({ id }) => id === viewer.id)?.access_level ?? 0;
  const problems = [
    token?.scopes.includes("api") === false && check("error", "It cannot post notes", "Make one with the `api` scope."),
    Date.parse(token?.expires_at ?? "") < Date.now() + EXPIRY_NOTICE_MS && check("warning", `It expires on ${token?.expires_at}`, "Replace it before then."),
    level >= DEVELOPER && (!viewer.bot || level > DEVELOPER) && check(
      "open",
      `Every branch can read it and act as ${viewer.username}, whose approvals therefore do not count`,
      "Use the token of a project, a service account or a spare account, with the Reporter role."
    )
  ].filter((one) => one !== false);
  return problems.length > 0 ? problems : [check("ok", `It belongs to ${viewer.username}`)];
}
async function branchCheck(api, name) {
  const check = checksOf(`Branch ${name}`);
  const branch = await api.get(`repository/branches/${encodeURIComponent(name)}`);
  if (!branch.protected || branch.developers_can_push) {
    return check("open", "Any Developer can push to it", "Protect it, with Allowed to push and merge set to No one.");
  }
  const rules = await unlessHidden(api.list("approval_rules")) ?? [];
  if (rules.some(({ approvals_required }) => approvals_required > 0)) {
    const set = await api.get("approvals");
    const holds = set.reset_approvals_on_push && set.disable_overriding_approvers_per_merge_request && !set.merge_requests_author_approval;
    if (holds) return check("ok", "It is protected, and a merge needs an approval of its last push");
    return check(
      "open",
      "An author can merge a change to the pipeline that nobody else has approved",
      "Prevent approval by the author and editing approval rules in merge requests, and remove approvals on each push."
    );
  }
  return check(
    "warning",
    "A merge needs no approval, so whoever may merge can rewrite the pipeline and its `proofs`",
    "Require an approval, which needs Premium, or let only people merge whom you trust with the warehouse's URL."
  );
}
async function pipelineVariablesCheck(api) {
  const check = checksOf("Pipeline variables");
  const project = await api.get("");
  const role = project.ci_pipeline_variables_minimum_override_role;
  const advice = "Under Settings > CI/CD > Variables, set the minimum role to use pipeline variables to No one allowed.";
  if (role === void 0) return check("unknown", "Only a Maintainer can see who may set them", advice);
  if (role === "no_one_allowed") return check("ok", "Nobody may set them");
  return check(
    "open",
    `Any ${role} who runs a pipeline can set NODE_OPTIONS or CI_API_V4_URL, and so pass the gate`,
    advice
  );
}
async function variableChecks(api) {
  const check = checksOf("Variables");
  const variables = await unlessHidden(api.list("variables"));
  if (!variables) {
    const advice = "`DMDL_DATABASE_URL` must be protected, and `DMDL_GITLAB_TOKEN` must not be.";
    return [check("unknown", "Only a Maintainer can see which are protected", advice)];
  }
  const has = (name, isProtected) => variables.some((one) => one.key === name && one.protected === isProtected);
  const problems = [
    has("DMDL_DATABASE_URL", false) && check("open", "Any branch can read `DMDL_DATABASE_URL`", "Tick its Protect variable box."),
    has("DMDL_GITLAB_TOKEN", true) && !has("DMDL_GITLAB_TOKEN", false) && check("error", "Reviews do not get `DMDL_GITLAB_TOKEN`, and post nothing", "Clear its Protect variable box.")
  ].filter((one) => one !== false);
  return problems.length > 0 ? problems : [check("ok", "None of the project's own is set wrongly")];
}
export {
  gitLabCheckup
};
