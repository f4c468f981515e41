import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  checksOf
} from "./chunk-B47VLCEV.js";
import {
  IDLE_DAYS,
  readEnvironment,
  reviewersRule
} from "./chunk-OXG5K6XP.js";
import {
  unlessHidden
} from "./chunk-WXLXVN4Q.js";
import "./chunk-LKHZIDR6.js";
import {
  encodePath
} from "./chunk-CHG62JOG.js";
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

// lazy:src/hosts/github/checkup.ts
init_define_navigator();

// src/hosts/github/checkup.ts
init_define_navigator();
var CLASSIC_RULE = `query ($owner: String!, $name: String!) {
  repository(owner: $owner, name: $name) { defaultBranchRef { refUpdateRule { requiredApprovingReviewCount } } }
}`;
async function gitHubCheckup(api, { defaultBranch = "" }, gate) {
  const repository = await api.get("");
  const [branch, pulls, actions, people] = await Promise.all([
    unlessHidden(api.get(`branches/${encodePath(defaultBranch)}`)),
    unlessHidden(api.get("pulls", { per_page: 1 })),
    unlessHidden(api.get("actions/workflows", { per_page: 100 })),
    unlessHidden(api.list("collaborators"))
  ]);
  const needed = { "contents: read": branch, "pull-requests: write": pulls, "actions: read": actions };
  const lacking = Object.entries(needed).flatMap(([permission, answer]) => answer ? [] : `\`${permission}\``);
  const token = checksOf("Token");
  const checks = [
    lacking.length > 0 ? token("error", `It lacks ${lacking.join(" and ")}`, "Add that to the workflow's `permissions`.") : token("ok", "It reads the repository, pull requests and runs. Whether it may comment shows only when it does"),
    ...branch ? [await branchCheck(api, defaultBranch)] : [],
    ...scheduleChecks(repository.private, actions)
  ];
  const name = gate.environment;
  const environment = name && actions ? await readEnvironment(api, name) : void 0;
  if (name && actions) {
    const load = await readEnvironment(api, `${name}-load`);
    const open = (one, settings) => branchPolicyCheck(api, one, settings, defaultBranch, branch?.protected ?? false);
    checks.push(await open(name, environment), ...load ? [await open(`${name}-load`, load)] : []);
  }
  if (reviewersRule(environment)?.prevent_self_review === false) {
    const finding = "A run's starter can approve it, which the gate then refuses";
    checks.push(checksOf(`Environment ${name}`)("warning", finding, "Tick Prevent self-review."));
  }
  const isAlone = people !== void 0 && people.filter(({ permissions }) => permissions?.push).length < 2;
  const blind = !branch || !pulls ? "the token cannot read the repository and its pull requests" : void 0;
  const unreviewed = repository.private ? `'${name}' has no required reviewers, which a private repository gets only on Enterprise` : `'${name}' has no required reviewers`;
  const ofEnvironment = [
    !name && "`environment` is not set",
    !actions && "the token cannot read runs",
    !reviewersRule(environment) && unreviewed
  ];
  return {
    checks,
    obstacles: {
      review: blind ?? (isAlone ? "only one person has write access" : void 0),
      environment: blind ?? (ofEnvironment.find(Boolean) || void 0)
    }
  };
}
async function branchCheck(api, branch) {
  const [rules = [], classic] = await Promise.all([
    unlessHidden(api.list(`rules/branches/${encodePath(branch)}`)),
    unlessHidden(api.graphql(CLASSIC_RULE, { owner: api.owner, name: api.name }))
  ]);
  const check = checksOf(`Branch ${branch}`);
  const advice = "Require a pull request with an approval. A private repository needs Pro, Team or Enterprise for that.";
  const asked = rules.flatMap(({ parameters }) => parameters?.required_approving_review_count ? parameters : []);
  if (asked.some((rule) => rule.dismiss_stale_reviews_on_push || rule.require_last_push_approval)) {
    return check("ok", "A change needs an approval of its last push, except from those who may bypass the rule");
  }
  const lastPush = "Tick Require approval of the most recent reviewable push.";
  if (classic?.repository.defaultBranchRef?.refUpdateRule?.requiredApprovingReviewCount) {
    return check("unknown", "A change needs an approval, and only an admin can see whether of its last push", lastPush);
  }
  if (asked.length > 0)
    return check("open", "An author can rewrite the workflow after its approval, and merge", lastPush);
  if (!classic)
    return check("unknown", "No ruleset asks for an approval, and the token cannot read other rules", advice);
  return check("open", "A change needs no approval, so its author can rewrite the workflow and its `proofs`", advice);
}
async function branchPolicyCheck(api, name, environment, defaultBranch, isProtected) {
  const check = checksOf(`Environment ${name}`);
  const advice = `Under Deployment branches and tags, allow only ${defaultBranch}.`;
  if (!environment) {
    const create = "Create it, and keep the URL there. A private repository needs Pro, Team or Enterprise for that.";
    return check("open", "It does not exist, so any branch's workflow can read the warehouse's URL", create);
  }
  const policy = environment.deployment_branch_policy;
  if (!policy || policy.protected_branches && !isProtected) {
    return check("open", "Any branch's workflow can ask for its secrets", advice);
  }
  if (policy.protected_branches) return check("warning", "Every protected branch can ask for its secrets", advice);
  const path = `environments/${encodeURIComponent(name)}/deployment-branch-policies`;
  const { branch_policies: allowed } = await api.get(path, {
    per_page: 100
  });
  const others = allowed.filter((one) => one.name !== defaultBranch || one.type === "tag").map((one) => `\`${one.name}\``);
  if (others.length > 0) return check("open", `Its secrets also go to ${others.join(", ")}`, advice);
  return allowed.length > 0 ? check("ok", `Only ${defaultBranch} gets its secrets`) : check("error", "No branch may use it", advice);
}
function scheduleChecks(isPrivate, actions) {
  const check = checksOf("Schedule");
  const stopped = (actions?.workflows ?? []).filter(({ state }) => state === "disabled_inactivity");
  if (stopped.length > 0) {
    return stopped.map(({ path }) => check("error", `GitHub has turned off \`${path}\``, "Enable it under Actions."));
  }
  const finding = `GitHub turns off a public repository's schedules after ${IDLE_DAYS} idle days`;
  return isPrivate ? [] : [check("warning", finding, "Push at least that often, or start loads from elsewhere.")];
}
export {
  gitHubCheckup
};
