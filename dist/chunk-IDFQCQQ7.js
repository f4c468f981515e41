import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  RUN_RANGE,
  parseRunRange
} from "./chunk-Y4JM7E67.js";
import {
  Refusal
} from "./chunk-M4AH3HLL.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/commands/ci/ci-settings.ts
init_define_navigator();
import { posix } from "node:path";
var MODES = ["review", "plan", "deploy", "migrate", "execute", "undo", "rollback", "retract", "doctor"];
var PROOFS = ["review", "environment", "plan-hash"];
var FROM_PROFILE = "from-profile";
function readSettings(inputs, event) {
  const given = (name) => inputs(name)?.trim() || void 0;
  const choice = (name, choices) => oneOf(name, given(name) ?? choices[0], choices);
  const mode = choice("mode", ["auto", ...MODES]);
  const proofs = (given("proofs") ?? "review,environment").split(/[\s,]+/).filter(Boolean);
  const databaseUrl = inputs("database-url")?.trim();
  return {
    mode: mode === "auto" ? modeFor(event) : mode,
    folder: folderOf(given("working-directory") ?? "."),
    connection: given("connection"),
    databaseUrl: databaseUrl === FROM_PROFILE ? void 0 : databaseUrl,
    rehearsalUrl: given("rehearsal-database-url"),
    rehearsalMinutes: minutesOf(given("rehearsal-minutes") ?? "10"),
    full: choice("full", ["false", "true"]) === "true",
    keepGoing: choice("keep-going", ["false", "true"]) === "true",
    allowMassClose: choice("allow-mass-close", ["false", "true"]) === "true",
    retraction: mode === "retract" ? retractionOf(given("entity"), given("runs")) : void 0,
    migrations: choice("migrations", ["check", "commit"]),
    failOn: choice("fail-on", ["error", "warning"]),
    gate: {
      required: choice("gate", ["required", "none"]) === "required",
      proofs: proofs.map((proof) => oneOf("proofs", proof, PROOFS)),
      environment: given("environment"),
      planHash: given("plan-hash")
    }
  };
}
function oneOf(name, value, choices) {
  const found = choices.find((choice) => choice === value.toLowerCase());
  if (found === void 0) throw new Refusal(`${name} is '${value}', and must be one of: ${choices.join(", ")}`);
  return found;
}
function isOnDefaultBranch({ branch, defaultBranch }) {
  return branch !== void 0 && branch === defaultBranch;
}
function modeFor(event) {
  switch (event.kind) {
    case "pull-request":
    case "merge-queue":
      return "review";
    case "push":
      return isOnDefaultBranch(event) ? "deploy" : "review";
    case "manual":
      return "deploy";
    case "schedule":
      return "execute";
    case "other":
      throw new Refusal(`mode is auto, which does not know what to do on the event '${event.name}'`, {
        help: "Set mode to review, deploy, migrate or execute."
      });
  }
}
function retractionOf(entity, written = "") {
  const runs = parseRunRange(written);
  if (entity && runs) return { kind: "retract", entity, runs };
  throw new Refusal(`mode is retract, which needs ${entity ? `runs: ${RUN_RANGE}` : "entity: an entity's id"}`);
}
function minutesOf(written) {
  const minutes = Number(written);
  if (minutes > 0 && minutes <= 360) return minutes;
  throw new Refusal(`rehearsal-minutes is '${written}', and must be a number above 0 and at most 360`);
}
function folderOf(written) {
  const folder = posix.join(written.replaceAll("\\", "/"), ".");
  if (posix.isAbsolute(folder) || /^\.\.(\/|$)/.test(folder)) {
    throw new Refusal(`working-directory is '${written}', and must be a relative path within the repository`);
  }
  return folder;
}

export {
  readSettings,
  oneOf,
  isOnDefaultBranch
};
