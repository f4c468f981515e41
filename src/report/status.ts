import { counted } from "../diagnostics/words.ts";
import type { MendSummary, SourceAge, Unloaded } from "../load/summary.ts";
import { describeAge } from "../load/tests/freshness.ts";
import { describeUnloaded } from "./load-notes.ts";
import { describeMend, rowsMended } from "./mend.ts";
import { type Drift, describeDrift } from "./migrations.ts";

/** Times are UTC. */
export interface Status {
  readonly profile: string;
  readonly gated: boolean;
  readonly applied: readonly { readonly name: string; readonly hash: string; readonly appliedAt: string }[];
  readonly pending: readonly string[];
  /** What `deploy --plan-hash` takes, when a deploy would apply something. */
  readonly planHash?: string;
  /** Applied, but not in this project. */
  readonly foreign: readonly string[];
  /** Why the project's files cannot be deployed as they stand. */
  readonly problems: readonly string[];
  readonly drift: readonly Drift[];
  readonly runs: readonly RecentRun[];
  readonly freshness: readonly Freshness[];
  readonly failed: readonly FailedLoad[];
  readonly sources: readonly SourceStatus[];
}

/** An entity or a mart whose last load, which is `run`, did not go through. */
export interface FailedLoad extends Unloaded {
  readonly run: string;
}

export interface SourceStatus extends SourceAge {
  readonly entity: string;
  readonly table: string;
}

export interface RecentRun {
  readonly run: string;
  readonly status: string;
  readonly startedAt: string;
  readonly rowsWritten: number | null;
  readonly error: string | null;
  /** What it left as it was. A run that succeeded with any is partial. */
  readonly unloaded: readonly Unloaded[] | null;
  /** Set for a run that put history right, and so is no load. */
  readonly mend: MendSummary | null;
}

export interface Freshness {
  readonly entity: string;
  /** The last load that read it, and the last that wrote a row for it. */
  readonly loadedAt: string | null;
  readonly changedAt: string | null;
}

export function renderStatus(status: Status): string {
  const { profile, gated, applied, pending, planHash, foreign, problems, drift, runs, freshness } = status;
  const last = applied.at(-1);
  const section = (title: string, lines: readonly string[]) =>
    lines.length > 0 ? [`${title}\n${lines.join("\n").replace(/^/gm, "  ")}`] : [];
  const width = Math.max(0, ...freshness.map(({ entity }) => entity.length));
  return [
    `Profile ${profile}${gated ? " (gated)" : ""}: ${last ? `at ${last.name} since ${time(last.appliedAt)}` : "nothing is deployed"}`,
    pending.length > 0
      ? section(`Pending migrations${planHash ? ` (plan hash ${planHash})` : ""}`, pending)
      : "No migration is pending",
    section("Applied, but not in this project", foreign),
    section("The project's files", problems),
    section("Drift", drift.map(driftLines)),
    section("Recent runs", runs.map(runLine)),
    section(
      "Freshness",
      freshness.map((one) => `${one.entity.padEnd(width)}  ${freshnessText(one)}`),
    ),
    section(
      "Sources",
      status.sources.map((source) => describeAge(source.table, source)),
    ),
    section("Not loaded", status.failed.map(failedLine)),
  ]
    .flat()
    .join("\n\n");
}

/** Why `status --check` fails. */
export function faultsIn({ failed, sources, drift }: Status): string[] {
  const stale = sources.filter(({ past }) => past === "error_after").map((one) => describeAge(one.table, one));
  return [...failed.map(failedLine), ...new Set(stale), ...drift.map(describeDrift)];
}

function failedLine(failed: FailedLoad): string {
  return `${describeUnloaded(failed)} in run ${failed.run}`;
}

function driftLines(drift: Drift): string {
  if (!drift.expected) return describeDrift(drift);
  const lead = drift.expected.startsWith("CREATE ") ? "This restores it" : "Its columns should be";
  return `${describeDrift(drift)}. ${lead}:\n${drift.expected.trimEnd().replace(/^/gm, "    ")}`;
}

function runLine({ run, status, startedAt, rowsWritten, error, mend, unloaded }: RecentRun): string {
  const rows = mend ? rowsMended(mend) : rowsWritten;
  const written =
    rows === null ? "" : `${counted(Number(rows), "row")} written${mend ? ` by a ${describeMend(mend)}` : ""}`;
  const outcome = error?.split("\n")[0] ?? written;
  return `${run.padStart(5)}  ${time(startedAt)}  ${(status === "succeeded" && unloaded ? "partial" : status).padEnd(9)}  ${outcome}`.trimEnd();
}

function freshnessText({ loadedAt, changedAt }: Freshness): string {
  if (!loadedAt) return "never loaded";
  return `loaded ${time(loadedAt)}${changedAt ? `, last changed ${time(changedAt)}` : ""}`;
}

function time(timestamp: string): string {
  return `${timestamp.slice(0, 19).replace("T", " ")} UTC`;
}
