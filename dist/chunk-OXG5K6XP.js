import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  unlessMissing
} from "./chunk-WXLXVN4Q.js";
import {
  HostError
} from "./chunk-LKHZIDR6.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/hosts/github/environments.ts
init_define_navigator();
function readEnvironment(api, name) {
  return unlessMissing(api.get(`environments/${encodeURIComponent(name)}`));
}
function reviewersRule(environment) {
  return environment?.protection_rules?.find(({ type }) => type === "required_reviewers");
}
function gitHubRunApprovals(api, { run }) {
  return {
    async approvers(environment) {
      if (!reviewersRule(await readEnvironment(api, environment))) return void 0;
      const isIt = ({ name }) => name.toLowerCase() === environment.toLowerCase();
      return (await api.get(`actions/runs/${run.id}/approvals`)).flatMap(
        ({ state, user, environments }) => state === "approved" && user?.type === "User" && environments.some(isIt) ? [user.login] : []
      );
    }
  };
}

// src/hosts/github/schedule.ts
init_define_navigator();
var IDLE_DAYS = 60;
var NOTICE_DAYS = 21;
var DAY_MS = 864e5;
async function idleSchedule(api) {
  try {
    const repository = await api.get("");
    const idle = Math.floor((Date.now() - Date.parse(repository.pushed_at)) / DAY_MS);
    if (repository.private || idle < IDLE_DAYS - NOTICE_DAYS) return [];
    return [
      `Nothing has been pushed for ${idle} days. After ${IDLE_DAYS}, GitHub turns off a public repository's schedules, and loads stop. Push a commit.`
    ];
  } catch (error) {
    if (error instanceof HostError) return [];
    throw error;
  }
}

export {
  readEnvironment,
  reviewersRule,
  gitHubRunApprovals,
  IDLE_DAYS,
  idleSchedule
};
