import { digest } from "../../diagnostics/digest.ts";
import { counted } from "../../diagnostics/words.ts";
import type { MigrationRef } from "../../migrations/chain/migration.ts";
import type { WarehouseState } from "../../postgres/approvals.ts";
import type { MendRequest } from "../../postgres/mend.ts";
import type { Proof } from "../../report/delivery.ts";
import type { GateSettings } from "../ci/ci-settings.ts";
import type { Host } from "../ci/host.ts";
import type { Evidence } from "./evidence.ts";

/** Something that a gated warehouse does not let happen unasked. */
export type Operation =
  | { readonly kind: "deploy"; readonly pending: readonly MigrationRef[] }
  | { readonly kind: "rollback"; readonly discardData: boolean }
  | { readonly kind: "undo"; readonly runs: readonly string[] }
  | { readonly kind: "erase"; readonly entity: string; readonly keys: readonly string[]; readonly barUnknown?: boolean }
  | { readonly kind: "mass-close" }
  | MendRequest;

export interface Plan {
  readonly operation: Operation;
  readonly state: WarehouseState;
  readonly hash: string;
}

export interface Gate extends GateSettings {
  readonly host: Host;
  /** The project's, relative to the repository's root. */
  readonly folder: string;
  /** Unset where the host cannot be asked about pull requests. */
  readonly evidence?: Evidence;
}

/** A proof, or why there is none and how to get one. */
export type Attempt =
  { readonly proofs: readonly Proof[] } | { readonly reasons: readonly string[]; readonly way?: string };

/** Who asks for an operation: a person at a terminal, unless `pipeline` is set. */
export interface Authority {
  readonly planHash?: string;
  readonly pipeline?: Pipeline;
}

export interface Pipeline {
  readonly gated: boolean;
  readonly commit: string;
  /** The run's address. */
  readonly run: string;
  readonly actor: string;
  /** Gives a proof per pending migration, or one for the whole plan. Throws a `Refusal` when there is none. */
  prove(plan: Plan): Promise<readonly Proof[]>;
}

export function makePlan(operation: Operation, state: WarehouseState): Plan {
  return { operation, state, hash: hashOf(operation, state) };
}

/** Needs no database, so that a review can say which hash the merge will need. */
export function deployPlanHash(lastApplied: string | undefined, pending: readonly MigrationRef[]): string {
  return digest(["deploy", lastApplied, pending.map(({ hash }) => hash)]);
}

function hashOf(operation: Operation, { lastMigration, lastRun, lastApproval }: WarehouseState): string {
  if (operation.kind === "deploy") return deployPlanHash(lastMigration?.hash, operation.pending);
  return digest([operation, lastMigration?.hash, lastApproval, operation.kind === "erase" ? undefined : lastRun]);
}

export function matchesPlan(given: string, plan: Plan): boolean {
  return given.trim().toLowerCase() === plan.hash;
}

/** The plan's steps, a line each. They hold no keys, so CI can print them. */
export function describePlan({ operation, state }: Plan): string[] {
  switch (operation.kind) {
    case "deploy":
      return operation.pending.map(({ name }) => `Apply ${name}`);
    case "rollback":
      return [
        `Roll back ${state.lastMigration?.name}${operation.discardData ? ", dropping tables that hold rows" : ""}`,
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

export function planText(plan: Plan): string {
  return ["Plan:", ...describePlan(plan).map((step) => `  ${step}`), `Plan hash: ${plan.hash}`].join("\n");
}
