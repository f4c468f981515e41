// The top of the comment: whether it can merge, what changes, whether that is safe, and what is left to do.
import { counted, some } from "../../diagnostics/words.ts";
import { type Change, type ChangeKind, generateCommand, renameHint } from "../../migrations/diff/change.ts";
import { blocks, code } from "../markdown.ts";
import { impactInBrief } from "./impact.ts";
import { describeFinding, longList, name, section, sentence, whereIs } from "./pieces.ts";
import { breakingChanges, type ReviewFinding, type ReviewPlan, type ReviewReport } from "./report.ts";

export function blocksMerge({ failOn }: ReviewReport, { severity }: ReviewFinding): boolean {
  return severity === "error" || failOn === "warning";
}

export function headline(report: ReviewReport): string {
  if (!report.passed) return `❌ Not ready to merge: ${counted(steps(report).length, "thing")} to do`;
  if (!report.touched) return "✅ The warehouse does not change";
  const breaking = breakingChanges(report.plan).length;
  if (breaking > 0) return `⚠️ Ready to merge, with ${counted(breaking, "breaking change")}`;
  const warnings = report.findings.length;
  return `✅ Ready to merge${warnings > 0 ? `, with ${counted(warnings, "warning")}` : ""}`;
}

export function title(report: ReviewReport): string {
  return `<sub>dmdl review${report.folder === "." ? "" : ` of ${name(report.folder)}`}</sub>\n\n### ${headline(report)}`;
}

export function verdict(report: ReviewReport, most: number): string {
  const { plan, rehearsal, notices } = report;
  const facts = [
    ["Model", plan ? changesInBrief(plan) : "Its changes can be shown once the errors below are fixed."],
    ["Safety", plan && safety(plan)],
    ["Data", rehearsal?.impact && impactInBrief(rehearsal.impact)],
  ];
  const cautions = [
    ...(report.connectionsChanged ? [CONNECTIONS] : []),
    ...(plan?.replaced.length ? [replaced(plan.replaced)] : []),
    ...notices.map(sentence),
  ];
  return blocks(
    title(report),
    facts.flatMap(([label, fact]) => (fact ? `- **${label}:** ${fact}` : [])).join("\n"),
    longList(cautions, most, (part) => part.map((caution) => `> ⚠️ ${caution}`).join("\n>\n")),
    section(
      "To do",
      longList(steps(report), most, (part) => part.join("\n")),
    ),
  );
}

const CONNECTIONS =
  "**The connections file changes.** It decides where deploys write and which secrets they send, so read its diff.";

function replaced(names: readonly string[]): string {
  return `**Merged migrations are replaced:** ${some(names.map(name), 3)}. A warehouse that applied one must roll it back first.`;
}

/** The gravest first. */
const VERBS: Readonly<Record<ChangeKind, string>> = {
  purge: "deletes the history of",
  remove: "removes",
  rekey: "changes the key of",
  rebuild: "rebuilds",
  restate: "restates a table of",
  repair: "repairs the history of",
  retype: "changes the type of",
  regroup: "regroups",
  rename: "renames",
  remap: "changes the mapping of",
  add: "adds",
  restore: "brings back",
  describe: "changes the description of",
  upgrade: "upgrades",
};

function changesInBrief({ changes, migrations }: ReviewPlan): string {
  const phrases = Object.entries(VERBS).flatMap(([kind, verb]) => {
    const subjects = new Set(
      changes.filter((change) => change.kind === kind && !isMartEdit(change)).map(subjectWithNewName),
    );
    return subjects.size > 0 ? `${verb} ${some([...subjects], 3)}` : [];
  });
  const marts = [...new Set(changes.filter(isMartEdit).map(subjectOf))];
  if (marts.length > 0) phrases.push(`changes the ${marts.length > 1 ? "marts" : "mart"} ${some(marts, 3)}`);
  const byHand = migrations.filter(({ handWritten }) => handWritten).length;
  if (byHand > 0) phrases.push(`runs ${counted(byHand, "hand-written migration")}`);
  return `${phrases.join("; ").replace(/^./, (first) => first.toUpperCase()) || "No change to the model or its mappings"}.`;
}

function isMartEdit({ isMart, kind }: Change): boolean {
  return Boolean(isMart) && kind !== "add" && kind !== "remove";
}

function subjectWithNewName(change: Change): string {
  return change.formerly ? `${name(change.formerly)} to ${subjectOf(change)}` : subjectOf(change);
}

function subjectOf({ subject, place }: Change): string {
  return subject === "" ? "the project" : name(place?.kind === "relationship" ? place.id : subject);
}

/** A rehearsal cannot tell, since it loads today's source and not the warehouse's past. */
const CONVERSION =
  "A new type must fit every stored value, those the source no longer has too, or the deploy stops: `convert_using` can mend them.";

const REPAIR =
  "**Stored values are rewritten**, and `p_ver_tmstp` still shows the earlier ones. A rollback takes that back.";
const RESTATEMENT = "**A table's history is withdrawn and read anew**, so check that the source still has all of it.";

function safety(plan: ReviewPlan): string | undefined {
  const breaking = breakingChanges(plan);
  const byHand = plan.migrations.some(({ handWritten }) => handWritten);
  const subjects = some(
    [...new Set(breaking.map((change) => (change.formerly ? name(change.formerly) : subjectOf(change))))],
    3,
  );
  const cautions = [
    breaking.length > 0 && `**Breaking.** Queries and reports that use ${subjects} may fail or give other results.`,
    breaking.some(({ kind }) => kind === "purge") && "**Stored history is deleted for good.**",
    breaking.some(({ kind }) => kind === "retype") && CONVERSION,
    breaking.some(({ kind }) => kind === "repair") && REPAIR,
    breaking.some(({ kind }) => kind === "restate") && RESTATEMENT,
    plan.marts.some(({ status }) => status === "changed") &&
      "A mart's SQL changes, and its columns may with it: check what reads it.",
    byHand && "**Hand-written SQL runs as it is written**, so read it.",
  ].filter(Boolean);
  if (cautions.length > 0) return cautions.join(" ");
  if (plan.changes.length === 0) return undefined;
  const reload = plan.changes.some((change) => change.class === "reload") ? " The next load may change values." : "";
  return `Nothing breaks: every view keeps its columns, and no stored history is lost.${reload}`;
}

function steps(report: ReviewReport): string[] {
  const { findings, plan, passed } = report;
  if (passed) return [];
  const fixes = findings
    .filter((finding) => blocksMerge(report, finding) && finding.rule !== "migration-missing")
    .map((finding) => `${whereIs(finding)} ${describeFinding(finding)}`);
  if (plan?.migrations.some(({ state }) => state === "missing")) fixes.push(migrationStep(plan, fixes.length > 0));
  return fixes.map((step, index) => `${index + 1}. ${step}`);
}

const MOST_ACCEPTED = 50;

function migrationStep({ changes, accept }: ReviewPlan, isLast: boolean): string {
  const renames = changes.filter(({ id = "" }) => accept.includes(id)).flatMap(renameHint);
  const command = code(generateCommand(accept.slice(0, MOST_ACCEPTED).map((id) => id.slice(0, 200))));
  return [
    ...renames.slice(0, 3).map((hint) => `${sentence(hint.replace(/renamed_from: \w+$/, "`$&`"))}.`),
    renames.length > 0 ? "Otherwise run" : isLast ? "Then run" : "Run",
    `${command}, and commit the migration and the lock file.`,
  ].join(" ");
}
