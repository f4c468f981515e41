import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  pathOf,
  readHistory
} from "./chunk-6I7CVRPZ.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/commands/gate/evidence.ts
init_define_navigator();
import { posix } from "node:path";
function evidenceOf(host, folder, chain) {
  const { approvals, repository } = host;
  if (!approvals || !repository) return void 0;
  const filesAt = remembered((commit) => repository.filesAt(commit, folder));
  const originOf = remembered(approvals.originOf);
  return {
    ...approvals,
    chain,
    filesAt,
    historyAt: remembered((commit) => readHistory(filesAt(commit))),
    originOf: (migration) => originOf(posix.join(folder, pathOf(migration))),
    recentPulls: remembered(approvals.recentPulls),
    recentPushes: remembered(approvals.recentPushes),
    pushesBy: remembered(approvals.pushesBy),
    requesters: remembered(approvals.requesters),
    verdicts: remembered(approvals.verdicts),
    baseShown: remembered(approvals.baseShown),
    isWriter: remembered(approvals.isWriter),
    isPersonal: remembered(approvals.isPersonal)
  };
}
function remembered(ask) {
  const answers = /* @__PURE__ */ new Map();
  return (...args) => {
    const question = JSON.stringify(args);
    if (!answers.has(question)) answers.set(question, ask(...args));
    return answers.get(question);
  };
}
async function holds(evidence, commit, { hash }) {
  return (await evidence.historyAt(commit)).chain.some((migration) => migration.hash === hash);
}

export {
  evidenceOf,
  remembered,
  holds
};
