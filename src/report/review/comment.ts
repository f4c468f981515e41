// The review as Markdown, for the pull request's comment and the job's summary.
import { counted, some } from "../../diagnostics/words.ts";
import { blocks, code, fenced, folded } from "../markdown.ts";
import { withoutSubstance } from "../plan.ts";
import { changesSection, coverageSection, hazardsSection, mappingSection } from "./changes.ts";
import { renderDiagram } from "./diagram.ts";
import { impactSection } from "./impact.ts";
import { martsSection } from "./marts.ts";
import { clipped, describeFinding, longList, name, section, whereIs } from "./pieces.ts";
import { isTodo, type ReviewFinding, type ReviewMigration, type ReviewPlan, type ReviewReport } from "./report.ts";
import { blocksMerge, title, verdict } from "./verdict.ts";

const ROW_LIMITS = [5000, 1000, 300, 100, 50, 25, 12, 5, 1];
const MOST_MIGRATIONS = 10;

/** It takes at most `room` bytes. The SQL gives way first, and then every list is shortened. */
export function renderReview(report: ReviewReport, room: number): string {
  if (report.passed && !report.touched) return title(report);
  for (const most of ROW_LIMITS) {
    const above = blocks(verdict(report, most), ...details(report, most));
    const below = report.plan && onMerge(report, report.plan);
    const migrations = report.plan?.migrations.slice(0, MOST_MIGRATIONS) ?? [];
    const spare = room - Buffer.byteLength(blocks(above, ...migrations.map((one) => migrationBlock(one, 0)), below));
    if (spare < 0) continue;
    const whole = blocks(above, ...migrations.map((one) => migrationBlock(one, spare / migrations.length)), below);
    if (Buffer.byteLength(whole) <= room) return whole;
  }
  return title(report);
}

function details(report: ReviewReport, most: number) {
  const { plan, rehearsal, findings } = report;
  const list = (items: readonly ReviewFinding[]) =>
    longList(items, most, (part) => part.map((one) => `- ${whereIs(one)} ${describeFinding(one)}`).join("\n"));
  const advice = findings.filter((finding) => !blocksMerge(report, finding));
  const query = findings.find((finding) => finding.query)?.query;
  return [
    query && folded("The query that finds the rows at fault", fenced(clipped(query, 4000), "sql")),
    section("TODO comments", list(advice.filter(isTodo).map((todo) => ({ ...todo, help: undefined })))),
    plan && changesSection(plan, most),
    plan && hazardsSection(plan, most),
    plan && mappingSection(plan, most),
    plan && martsSection(plan, rehearsal, most),
    rehearsal && impactSection(rehearsal, most),
    plan && renderDiagram(plan.graph),
    section("Warnings", list(advice.filter((finding) => !isTodo(finding)))),
    plan && coverageSection(plan, most),
  ];
}

const STATES = { written: "", missing: " (not written yet)", committed: " (committed by this review)" };

/** `room` is for the SQL alone, which is cut at the end of a line. */
function migrationBlock({ path, state, substance: sql, handWritten, hazards }: ReviewMigration, room: number): string {
  const longestFence = (sql.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const start = Buffer.from(sql)
    .subarray(0, Math.max(0, room - 2 * longestFence))
    .toString();
  const shown = start.slice(0, start.lastIndexOf("\n") + 1);
  const left = sql.slice(shown.length).split("\n").length - 1;
  // A migration's name holds only letters, digits and underscores.
  const heading = `SQL of <code>${clipped(/\w*\.sql$/.exec(path)?.[0] ?? "", 100)}</code>${STATES[state]}`;
  if (sql === "") return folded(heading, withoutSubstance(hazards));
  return folded(
    heading,
    blocks(
      fenced(shown, "sql"),
      left > 0 && `${counted(left, "more line")} did not fit.`,
      !handWritten && "The file also holds dmdl's bookkeeping and the down part, exactly as dmdl generates them.",
    ),
  );
}

function onMerge({ gate }: ReviewReport, { migrations, otherDatabases, hash }: ReviewPlan): string | undefined {
  if (migrations.length === 0) return undefined;
  const needs = {
    review: "an approval of this pull request, as it is now, from someone with write access who did not write it",
    environment: gate.environment && `a reviewer's approval of the run for the environment ${name(gate.environment)}`,
    "plan-hash": `a manual run with ${hash ? `the plan hash ${code(hash)}` : "the plan's hash"}`,
  };
  const ways = gate.proofs.flatMap((proof) => needs[proof] || []).join(", or ");
  const profiles = [...new Set(otherDatabases.map(({ profile }) => profile))].map(name);
  return [
    `**On merge,** a deploy applies ${counted(migrations.length, "migration")}.`,
    gate.required
      ? `The gate will need ${ways || "a proof, and `proofs` lists none that can be given"}.`
      : "The gate is off.",
    profiles.length > 0 && `Loads also read other databases: ${some(profiles, 5)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
