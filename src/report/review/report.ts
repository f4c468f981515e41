// What a review found, as plain data. It is also the JSON report.
import type { Finding } from "../../diagnostics/finding.ts";
import type { Change } from "../../migrations/diff/change.ts";
import type { PlannedMigration, PlanReport } from "../plan.ts";

export type Status = "added" | "changed" | "removed" | "same";

export interface Graph {
  /** The changed ones first. */
  readonly entities: readonly GraphEntity[];
  readonly relationships: readonly { source: string; target: string; name: string; status: Status }[];
}

export interface GraphEntity {
  readonly id: string;
  readonly status: Status;
  readonly attributes: readonly { readonly id: string; readonly status: Status }[];
}

export interface ReviewReport {
  readonly folder: string;
  readonly passed: boolean;
  /** Whether any of the project's files changes. */
  readonly touched: boolean;
  readonly failOn: "error" | "warning";
  /** Errors first. */
  readonly findings: readonly ReviewFinding[];
  /** What the review could not do, and why. */
  readonly notices: readonly string[];
  readonly connectionsChanged: boolean;
  /** Unset while errors hide what the files mean. */
  readonly plan?: ReviewPlan;
  readonly rehearsal?: Rehearsal;
  readonly gate: GateNeeds;
}

/** Its span's file is relative to the repository's root. */
export interface ReviewFinding extends Omit<Finding, "fix"> {
  readonly url?: string;
  /** Finds the source rows at fault. */
  readonly query?: string;
}

export interface ReviewPlan extends Omit<PlanReport, "migrations" | "warnings"> {
  readonly coverage: readonly Coverage[];
  readonly graph: Graph;
  readonly migrations: readonly ReviewMigration[];
  /** What a warehouse at the base would ask for. Unset until every migration is written. */
  readonly hash?: string;
}

export interface ReviewMigration extends Omit<PlannedMigration, "written"> {
  readonly state: "written" | "missing" | "committed";
}

/** Of an entity's columns and outgoing relationships. */
export interface Coverage {
  readonly entity: string;
  readonly all: number;
  readonly unmapped: readonly string[];
  readonly todo: readonly string[];
}

export interface Rehearsal {
  readonly scenarios?: { readonly passed: number; readonly all: number };
  readonly impact?: readonly EntityImpact[];
  /** Those that it built. */
  readonly marts?: readonly { readonly id: string; readonly rows: number }[];
}

export interface EntityImpact {
  readonly entity: string;
  readonly instances: Counts;
  /** The instants at which an instance has a row in the history view. */
  readonly history: Counts;
  readonly attributes: readonly (Counts & { readonly id: string })[];
  readonly relationships: readonly (Counts & { readonly id: string })[];
}

/** Of rows, or of values that are not NULL. */
export interface Counts {
  readonly before: number;
  readonly after: number;
  readonly added: number;
  readonly changed: number;
  readonly cleared: number;
}

export interface GateNeeds {
  readonly required: boolean;
  readonly proofs: readonly ("review" | "environment" | "plan-hash")[];
  readonly environment?: string;
}

export function isTodo({ rule }: Pick<Finding, "rule">): boolean {
  return rule.startsWith("todo-");
}

export function breakingChanges(plan: ReviewPlan | undefined): Change[] {
  return plan?.changes.filter((change) => change.class === "breaking") ?? [];
}
