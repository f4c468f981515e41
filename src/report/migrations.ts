import type { MendSummary } from "../load/summary.ts";
import type { MigrationRef } from "../migrations/chain/migration.ts";
import { adviceOn, type Change, renameHint } from "../migrations/diff/change.ts";
import { describeHazard, type Hazard } from "../migrations/step.ts";
import { mendLines } from "./mend.ts";

export interface Generated {
  /** Paths in the project. */
  readonly written: readonly string[];
  readonly removed: readonly string[];
  readonly changes: readonly Change[];
  readonly unusedAccepts: readonly string[];
  readonly warnings: readonly string[];
  /** Of the hand-written migrations among those written. A generated one has its own in its header. */
  readonly hazards: readonly (Hazard & { readonly path: string })[];
}

/** Something in the warehouse that was done by hand. */
export interface Drift {
  readonly object: string;
  readonly problem: "changed" | "missing" | "added";
  /** What it should be: a statement for a view or function, and the columns for a table. */
  readonly expected?: string;
}

export interface Deployment {
  readonly written: readonly string[];
  readonly applied: readonly MigrationRef[];
  /** Set when the warehouse is ahead of the project, to its last migration. Nothing was done. */
  readonly overtakenBy?: MigrationRef;
  readonly drift: readonly Drift[];
  /** The run that did the migrations' repairs. */
  readonly mended?: MendSummary;
}

export function renderChanges(changes: readonly Change[]): string {
  return changes
    .flatMap((change) => [
      `  ${change.class.padEnd(9)} ${change.summary}${change.id ? ` [${change.id}]` : ""}`,
      ...[...(change.using ? [`Each becomes: ${change.using}`] : []), ...renameHint(change), ...adviceOn(change)].map(
        (hint) => `            ${hint}`,
      ),
    ])
    .join("\n");
}

export function renderGenerated(
  { written, removed, changes, unusedAccepts, warnings, hazards }: Generated,
  displayPath: (file: string) => string,
): string {
  const lines = [
    ...unusedAccepts.map((id) => `warning: --accept ${id} matches no change`),
    ...warnings.map((warning) => `warning: ${warning}`),
    ...removed.map((path) => `Removed ${displayPath(path)}`),
    ...written.map((path) => `Wrote ${displayPath(path)}`),
    ...hazards.map((hazard) => `warning: ${displayPath(hazard.path)}:${hazard.line}: ${describeHazard(hazard)}`),
  ];
  return [...lines, written.length + removed.length === 0 ? "The migrations are up to date" : renderChanges(changes)]
    .join("\n")
    .trimEnd();
}

export function renderDeployment(
  { written, applied, drift, mended }: Deployment,
  displayPath: (file: string) => string,
): string {
  return [
    ...written.map((path) => `Wrote ${displayPath(path)}`),
    ...(applied.length > 0 ? applied.map(({ name }) => `Applied ${name}`) : ["No migration is pending"]),
    ...mendLines(mended),
    ...drift.map((one) => `warning: ${describeDrift(one)}`),
    "Deployment completed successfully",
  ].join("\n");
}

export function describeDrift({ object, problem }: Drift): string {
  return `${object} ${{ changed: "was changed", missing: "was dropped or renamed", added: "was added" }[problem]} by hand`;
}
