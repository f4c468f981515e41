// The result of a CI run that opened the warehouse.
import { counted, figure } from "../diagnostics/words.ts";
import type { LoadSummary, MendSummary } from "../load/summary.ts";
import type { Change } from "../migrations/diff/change.ts";
import { LOAD_COLUMNS, loadFigures, renderLoad, renderUndo, type UndoResult, undoneRuns } from "./load.ts";
import { describeUnloaded, exportLines, martLines } from "./load-notes.ts";
import { blocks, code, fenced, link, message, table, text } from "./markdown.ts";
import { mendHeadline, mendLines, renderMend } from "./mend.ts";
import { renderChanges } from "./migrations.ts";

export interface Proof {
  readonly kind: "review" | "ratification" | "environment" | "plan-hash" | "none";
  readonly approver?: string;
  readonly pullRequest?: number;
}

export interface PendingMigration {
  readonly name: string;
  readonly handWritten: boolean;
  readonly changes: readonly Change[];
  approval?: Proof;
}

export interface Delivery {
  readonly commit: string;
  readonly runUrl?: string;
  seconds: number;
  /** What was pending. `applied` is set once they are, since a deploy applies all or none. */
  migrations: readonly PendingMigration[];
  applied?: number;
  planHash?: string;
  /** The warehouse's last migration, where it is ahead of the checkout. */
  overtakenBy?: string;
  load?: LoadSummary;
  undone?: UndoResult;
  rolledBack?: string;
  retracted?: MendSummary;
  /** What the deploy repaired, or the rollback took back. */
  mended?: MendSummary;
  /** That of an undo, a rollback, a retraction or a mass close. */
  approval?: Proof;
  readonly warnings: string[];
}

/** Together these keep a result within a comment's 65,536 characters. The JSON report has it all. */
const MOST = { migrations: 20, entities: 100, warnings: 20, line: 300, failure: 12_000 };

export function migrationsText({ migrations, applied, planHash }: Delivery): string {
  const lines = migrations.flatMap(({ name, changes }) => [
    `${applied ? "Applied" : "Pending:"} ${name}`,
    renderChanges(changes),
  ]);
  return [...lines, applied ? "" : `Plan hash: ${planHash}`].filter(Boolean).join("\n");
}

/** The last lines of a run that passed, or whose load was committed. */
export function outcomeText(delivery: Delivery): string {
  const { load, undone, retracted, mended } = delivery;
  if (retracted) return renderMend(retracted);
  if (undone) return renderUndo(undone);
  return [...mendLines(mended), load ? renderLoad(load) : `✓ ${headline(delivery)}`].join("\n");
}

/** `place` tells one project's or environment's result from another's. */
export function deliveryMarkdown(delivery: Delivery, errors: readonly string[], place: string): string {
  const { migrations, applied, planHash, load, approval, warnings, commit, runUrl, seconds } = delivery;
  const mend = delivery.retracted ?? delivery.mended ?? load?.mended;
  const verdict = errors.length === 0 ? `✅ ${text(headline(delivery))}` : `❌ ${failedHeadline(delivery)}`;
  return blocks(
    `### ${verdict}${place && ` (${text(place)})`}`,
    errors.length > 0 && fenced(errors.join("\n\n").slice(0, MOST.failure), "text"),
    migrations.length > 0 && migrationTable(delivery),
    errors.length === 0 && migrations.length > 0 && !applied && `Plan hash: ${code(planHash ?? "")}`,
    approval && `Approval: ${describeApproval(approval)}`,
    mend && fenced(mendLines(mend).slice(0, MOST.entities).join("\n"), "text"),
    load && loadTable(load),
    firstOf(
      [
        ...(load?.unloaded ?? []).map((one) => `❌ ${describeUnloaded(one)}`),
        ...martLines(load?.marts),
        ...exportLines(load),
      ],
      MOST.warnings,
      (shown) => shown.map((one) => `- ${text(one.slice(0, MOST.line))}`).join("\n"),
    ),
    firstOf(warnings, MOST.warnings, (shown) =>
      shown.map((one) => `- ⚠️ ${message(one.slice(0, MOST.line))}`).join("\n"),
    ),
    `Commit ${code(commit.slice(0, 7))} · ${link("the run", runUrl)} took ${seconds.toFixed(1)} s`,
  );
}

function headline({ migrations, applied, overtakenBy, load, undone, rolledBack, retracted }: Delivery): string {
  if (retracted) return mendHeadline(retracted);
  if (overtakenBy) return `Nothing to do: the warehouse is already past this commit, at ${overtakenBy}`;
  if (rolledBack) return `Rolled back ${rolledBack}`;
  if (undone) {
    const rows = Object.values(undone.rowsRemoved).reduce((sum, count) => sum + count, 0);
    return `Undid ${undoneRuns(undone)}, removing ${counted(rows, "row")}`;
  }
  const loaded = load && `${counted(load.rowsWritten, "row")} in run ${load.run}`;
  if (applied) return `Applied ${counted(applied, "migration")}${loaded ? ` and wrote ${loaded}` : ""}`;
  if (loaded) return `Wrote ${loaded}`;
  return migrations.length > 0 ? `${counted(migrations.length, "migration")} to apply` : "No migration is pending";
}

function failedHeadline(delivery: Delivery): string {
  const { migrations, applied, load } = delivery;
  if (load) return `${headline(delivery)}, with errors`;
  if (applied) return `Applied ${counted(applied, "migration")}, but the load failed`;
  return migrations.length > 0 ? "The deploy did not complete" : "The run failed";
}

function migrationTable({ migrations, applied }: Delivery): string {
  return firstOf(migrations, MOST.migrations, (shown) =>
    table(
      [applied ? "Applied" : "Pending", "Changes", "Approval"],
      shown.map((one) => [code(one.name), describeChanges(one), describeApproval(one.approval)]),
    ),
  );
}

function describeChanges({ handWritten, changes }: PendingMigration): string {
  if (handWritten) return "hand-written SQL";
  const counts = (["breaking", "reload", "additive", "cosmetic"] as const).flatMap((kind) => {
    const { length } = changes.filter((change) => change.class === kind);
    return length === 0 ? [] : kind === "breaking" ? `**${length} breaking**` : `${length} ${kind}`;
  });
  return counts.join(", ");
}

function describeApproval({ kind, approver = "", pullRequest }: Proof = { kind: "none" }): string {
  switch (kind) {
    case "review":
      return `${text(approver)} approved pull request ${pullRequest}`;
    case "ratification":
      return `${text(approver)} ratified it in pull request ${pullRequest}`;
    case "environment":
      return `${text(approver)} approved the run`;
    case "plan-hash":
      return `${text(approver)} gave the plan hash`;
    case "none":
      return "none";
  }
}

function loadTable({ entities }: LoadSummary): string {
  const headings = LOAD_COLUMNS.map((title, index) => (index === 0 ? title : `${title}:`));
  const busiestFirst = entities.toSorted((one, other) => other.rowsWritten - one.rowsWritten);
  return firstOf(busiestFirst, MOST.entities, (shown) =>
    table(
      headings,
      shown.map((one) => [code(one.entity), ...loadFigures(one).map(figure)]),
    ),
  );
}

function firstOf<T>(items: readonly T[], most: number, render: (shown: readonly T[]) => string): string {
  return blocks(render(items.slice(0, most)), items.length > most && `And ${items.length - most} more.`);
}
