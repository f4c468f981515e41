// The review of a change, for every host.

import { countErrors } from "../../diagnostics/finding.ts";
import { renderReview } from "../../report/review/comment.ts";
import { breakingChanges, isTodo, type ReviewReport } from "../../report/review/report.ts";
import { headline } from "../../report/review/verdict.ts";
import { hasErrors } from "../../workspace/project.ts";
import type { CiSettings } from "../ci/ci-settings.ts";
import { type Host, HostError } from "../ci/host.ts";
import { writeJsonReport } from "../ci/json-report.ts";
import { comment } from "./comments.ts";
import { commitMigration } from "./commit-migration.ts";
import { describePlan, placeFindings } from "./describe.ts";
import { isTouched, missingMigration, type Proposal, readProposal } from "./proposal.ts";
import type { RehearsalOutcome } from "./rehearse.ts";
import { type HeadLine, headLines } from "./revisions.ts";

/** A job summary past 1 MiB is dropped whole. */
const SUMMARY_BYTES = 1_000_000;

/** Gives whether the change passes, which depends on its findings and never on whether comments could be written. */
export async function review(host: Host, settings: CiSettings): Promise<boolean> {
  const { pullRequest, repository } = host;
  const { folder, failOn, gate } = settings;
  const proposal = await readProposal(host, folder);
  const { reading, history, plan } = proposal;
  const rehearsal = await rehearseIfAsked(host, proposal, settings);
  const findings = [...reading.findings, ...history.findings, ...(rehearsal?.findings ?? [])];
  const notices = [...proposal.notices, ...(rehearsal?.notices ?? []), ...((await host.cautions?.()) ?? [])];
  // Read before our own commit can move the branch.
  const conversation = await unlessRefused(host, async () => pullRequest?.conversation());

  let committed = false;
  if (settings.migrations === "commit" && plan?.missing && isTouched(proposal) && !hasErrors(findings)) {
    const obstacle = await commitMigration(host, proposal, plan.missing);
    if (obstacle) notices.push(`The migration was not committed: ${obstacle}`);
    committed = !obstacle;
  }
  if (!committed) findings.push(...missingMigration(proposal));

  const files = [...findings.map(({ span }) => span.file), ...(hasErrors(findings) ? reading.sources.keys() : [])];
  const head = pullRequest && repository?.filesAt(pullRequest.headCommit, folder);
  const headLine = head ? await unlessRefused(host, () => headLines(proposal.files, head, files)) : sameLine;
  const placed = placeFindings(host, folder, findings, headLine ?? sameLine);
  const report: ReviewReport = {
    folder,
    passed: failOn === "warning" ? findings.length === 0 : !hasErrors(findings),
    touched: isTouched(proposal),
    failOn,
    findings: [...placed.values()],
    notices,
    connectionsChanged: proposal.base?.changed.has(reading.profiles.file ?? "connections.yaml") ?? false,
    plan: plan && describePlan(proposal, plan, committed),
    rehearsal: rehearsal && { impact: rehearsal.impact, scenarios: rehearsal.scenarios, marts: rehearsal.marts },
    gate: { required: gate.required, proofs: gate.proofs, environment: gate.environment },
  };
  await reportToJob(host, report);

  if (conversation) {
    const wasChecked = (rule: string) => !report.touched || checkedBy(rule, proposal, rehearsal, settings);
    await unlessRefused(host, () => comment(host, conversation, { report, proposal, placed, headLine, wasChecked }));
  }
  return report.passed;
}

/** One error can keep other checks from running. Their findings are then unknown, and not fixed. */
function checkedBy(
  rule: string,
  { reading, plan }: Proposal,
  rehearsal: RehearsalOutcome | undefined,
  { rehearsalUrl }: CiSettings,
): boolean {
  const stage = /^(source|scenario|load)\b/.exec(rule)?.[0];
  if (stage) return !rehearsalUrl || (rehearsal?.stages.includes(stage) ?? false);
  if (rule === "migration-missing") return reading.project !== undefined || (plan !== undefined && !plan.missing);
  return reading.findings.every((finding) => finding.rule !== "yaml-syntax");
}

const sameLine: HeadLine = (_file, line) => line;

async function rehearseIfAsked(
  host: Host,
  proposal: Proposal,
  { rehearsalUrl: url, rehearsalMinutes: minutes, connection }: CiSettings,
): Promise<RehearsalOutcome | undefined> {
  const { files, reading, plan } = proposal;
  if (!url || !reading.project || !plan || !isTouched(proposal)) return undefined;
  if (host.pullRequest?.privileged) {
    const notice = `There is no rehearsal under ${host.event.name}, where a change's SQL must not run.`;
    return { findings: [], notices: [notice], stages: [] };
  }
  const { rehearse } = await import("./rehearse.ts");
  const profile = reading.profiles.byName.get(connection ?? reading.project.definition.connection);
  return rehearse({ url, rowSecurity: profile?.rowSecurity, minutes, host, files, project: reading.project, plan });
}

async function reportToJob(host: Host, report: ReviewReport): Promise<void> {
  const { findings } = report;
  await host.annotate(
    findings.map(({ severity, rule, message, help, span }) => ({
      severity,
      title: rule,
      message: help ? `${message}\n${help}` : message,
      span,
    })),
  );
  host.log([...report.notices, headline(report)].join("\n"));
  await host.summarize(renderReview(report, SUMMARY_BYTES));
  const errors = countErrors(findings);
  await host.setOutputs({
    errors,
    warnings: findings.length - errors,
    todos: findings.filter(isTodo).length,
    breaking: breakingChanges(report.plan).length,
    migration: report.plan?.migrations.at(-1)?.path ?? "",
    "plan-hash": report.plan?.hash ?? "",
    report: await writeJsonReport(host, report),
  });
}

/** A fork's token cannot comment, and a host can be down. Neither is the change's fault. */
async function unlessRefused<T>(host: Host, request: () => Promise<T>): Promise<T | undefined> {
  try {
    return await request();
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    const cause = error.isForbidden
      ? "The token may not comment: that needs `pull-requests: write`, which a fork never gets"
      : error.message;
    host.log(`The pull request's comments are not up to date. ${cause}. The job summary has the whole review.`);
    return undefined;
  }
}
