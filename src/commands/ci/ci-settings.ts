// The inputs of the Action, which are also the options and variables of `dmdl ci`.
import { posix } from "node:path";
import { Refusal } from "../../diagnostics/refusal.ts";
import { parseRunRange, RUN_RANGE, type RunRange } from "../data/run-range.ts";
import type { CiEvent } from "./event.ts";

/** Gives an input by its name in action.yml, or undefined if it was not given. */
export type Inputs = (name: string) => string | undefined;

const MODES = ["review", "plan", "deploy", "migrate", "execute", "undo", "rollback", "retract", "doctor"] as const;
const PROOFS = ["review", "environment", "plan-hash"] as const;

/** The default of `database-url`. Without one, a secret that the job cannot see would look like no input at all. */
const FROM_PROFILE = "from-profile";

export type Mode = (typeof MODES)[number];

export interface GateSettings {
  readonly required: boolean;
  readonly proofs: readonly (typeof PROOFS)[number][];
  readonly environment?: string;
  readonly planHash?: string;
}

export interface CiSettings {
  readonly mode: Mode;
  /** Relative to the repository's root. */
  readonly folder: string;
  readonly connection?: string;
  readonly databaseUrl?: string;
  readonly rehearsalUrl?: string;
  readonly rehearsalMinutes: number;
  readonly full: boolean;
  readonly keepGoing: boolean;
  readonly allowMassClose: boolean;
  /** For the mode retract. It takes no keys, since a run's inputs are shown to whoever can see the run. */
  readonly retraction?: { readonly kind: "retract"; readonly entity: string; readonly runs: RunRange };
  readonly migrations: "check" | "commit";
  readonly failOn: "error" | "warning";
  readonly gate: GateSettings;
}

export function readSettings(inputs: Inputs, event: CiEvent): CiSettings {
  const given = (name: string) => inputs(name)?.trim() || undefined;
  const choice = <T extends string>(name: string, choices: readonly [T, ...T[]]) =>
    oneOf(name, given(name) ?? choices[0], choices);
  const mode = choice("mode", ["auto", ...MODES]);
  const proofs = (given("proofs") ?? "review,environment").split(/[\s,]+/).filter(Boolean);
  const databaseUrl = inputs("database-url")?.trim();
  return {
    mode: mode === "auto" ? modeFor(event) : mode,
    folder: folderOf(given("working-directory") ?? "."),
    connection: given("connection"),
    databaseUrl: databaseUrl === FROM_PROFILE ? undefined : databaseUrl,
    rehearsalUrl: given("rehearsal-database-url"),
    rehearsalMinutes: minutesOf(given("rehearsal-minutes") ?? "10"),
    full: choice("full", ["false", "true"]) === "true",
    keepGoing: choice("keep-going", ["false", "true"]) === "true",
    allowMassClose: choice("allow-mass-close", ["false", "true"]) === "true",
    retraction: mode === "retract" ? retractionOf(given("entity"), given("runs")) : undefined,
    migrations: choice("migrations", ["check", "commit"]),
    failOn: choice("fail-on", ["error", "warning"]),
    gate: {
      required: choice("gate", ["required", "none"]) === "required",
      proofs: proofs.map((proof) => oneOf("proofs", proof, PROOFS)),
      environment: given("environment"),
      planHash: given("plan-hash"),
    },
  };
}

export function oneOf<T extends string>(name: string, value: string, choices: readonly T[]): T {
  const found = choices.find((choice) => choice === value.toLowerCase());
  if (found === undefined) throw new Refusal(`${name} is '${value}', and must be one of: ${choices.join(", ")}`);
  return found;
}

export function isOnDefaultBranch({ branch, defaultBranch }: CiEvent): boolean {
  return branch !== undefined && branch === defaultBranch;
}

function modeFor(event: CiEvent): Mode {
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
        help: "Set mode to review, deploy, migrate or execute.",
      });
  }
}

function retractionOf(entity: string | undefined, written = ""): CiSettings["retraction"] {
  const runs = parseRunRange(written);
  if (entity && runs) return { kind: "retract", entity, runs };
  throw new Refusal(`mode is retract, which needs ${entity ? `runs: ${RUN_RANGE}` : "entity: an entity's id"}`);
}

function minutesOf(written: string): number {
  const minutes = Number(written);
  if (minutes > 0 && minutes <= 360) return minutes;
  throw new Refusal(`rehearsal-minutes is '${written}', and must be a number above 0 and at most 360`);
}

function folderOf(written: string): string {
  const folder = posix.join(written.replaceAll("\\", "/"), ".");
  if (posix.isAbsolute(folder) || /^\.\.(\/|$)/.test(folder)) {
    throw new Refusal(`working-directory is '${written}', and must be a relative path within the repository`);
  }
  return folder;
}
