import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  counted
} from "./chunk-6I7CVRPZ.js";
import {
  digest
} from "./chunk-M4AH3HLL.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/commands/gate/plan.ts
init_define_navigator();
function makePlan(operation, state) {
  return { operation, state, hash: hashOf(operation, state) };
}
function deployPlanHash(lastApplied, pending) {
  return digest(["deploy", lastApplied, pending.map(({ hash }) => hash)]);
}
function hashOf(operation, { lastMigration, lastRun, lastApproval }) {
  if (operation.kind === "deploy") return deployPlanHash(lastMigration?.hash, operation.pending);
  return digest([operation, lastMigration?.hash, lastApproval, operation.kind === "erase" ? void 0 : lastRun]);
}
function matchesPlan(given, plan) {
  return given.trim().toLowerCase() === plan.hash;
}
function describePlan({ operation, state }) {
  switch (operation.kind) {
    case "deploy":
      return operation.pending.map(({ name }) => `Apply ${name}`);
    case "rollback":
      return [
        `Roll back ${state.lastMigration?.name}${operation.discardData ? ", dropping tables that hold rows" : ""}`
      ];
    case "undo":
      return operation.runs.map((run) => `Undo run ${run}`);
    case "erase":
      return [`Erase ${operation.keys.length} of ${operation.entity}'s instances for good`];
    case "mass-close":
      return ["Load, closing every key that has left its source table, however many"];
    case "retract": {
      const { entity, runs, keys } = operation;
      const which = runs.first === runs.last ? `run ${runs.first}` : `runs ${runs.first} to ${runs.last}`;
      return [`Retract what ${which} observed of ${keys ? `${counted(keys.length, "instance")} of ` : ""}${entity}`];
    }
    case "merge":
      return [`Merge two instances of ${operation.entity}`];
    case "release":
      return [`Release an alias of ${operation.entity}`];
  }
}
function planText(plan) {
  return ["Plan:", ...describePlan(plan).map((step) => `  ${step}`), `Plan hash: ${plan.hash}`].join("\n");
}

export {
  makePlan,
  deployPlanHash,
  matchesPlan,
  planText
};
