// The result of a run that put history right. It holds no keys, so it is safe in a log.
import { counted, figure } from "../diagnostics/words.ts";
import type { MendSummary } from "../load/summary.ts";
import { asWarning, martLines, testWarnings } from "./load-notes.ts";

type Kind = Pick<MendSummary, "kind" | "entity" | "takenBack">;

const NOUNS = { retract: "retraction from", merge: "merge in", release: "release of an alias of" };

/** What kind of run it is: `retraction from ITEM`. */
export function describeMend({ kind, entity, takenBack }: Kind): string {
  if (kind !== "repair") return `${NOUNS[kind]} ${entity}`;
  return takenBack ? "reversal of a repair or restatement" : "repair";
}

export function rowsMended({ changed }: Pick<MendSummary, "changed">): number {
  return changed.reduce((sum, { rowsWritten }) => sum + rowsWritten, 0);
}

export function mendHeadline(summary: MendSummary): string {
  const rows = counted(rowsMended(summary), "row");
  return summary.dryRun
    ? `Dry run: this ${describeMend(summary)} would write ${rows}`
    : `Run ${summary.run}, a ${describeMend(summary)}, wrote ${rows}`;
}

/** A line for each entity and mart. */
export function mendDetails({ changed, kind, marts }: MendSummary): string[] {
  const entities = (kind === "release" ? [] : changed).map(
    ({ entity, instances, withdrawn, added }) =>
      `${entity}: ${counted(withdrawn, "observation")} withdrawn and ${figure(added)} added, in ${counted(instances, "instance")}`,
  );
  return [...entities, ...martLines(marts), ...testWarnings(marts).map(asWarning)];
}

/** For a migration's, which is part of a deploy, a rollback or the next load. */
export function mendLines(summary: MendSummary | undefined): string[] {
  return summary ? [mendHeadline(summary), ...mendDetails(summary).map((line) => `  ${line}`)] : [];
}

export function renderMend(summary: MendSummary): string {
  const next = "The next load reads its tables whole, and `dmdl undo` takes this back.";
  return [
    ...mendDetails(summary),
    `✓ ${mendHeadline(summary)}. ${summary.dryRun ? "Nothing was changed." : next}`,
  ].join("\n");
}
