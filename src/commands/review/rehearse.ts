import type { Finding } from "../../diagnostics/finding.ts";
import { Refusal } from "../../diagnostics/refusal.ts";
import { counted } from "../../diagnostics/words.ts";
import type { FileSource } from "../../language/files.ts";
import type { Project } from "../../language/project.ts";
import type { MigrationPlan } from "../../migrations/plan.ts";
import { holdsGatedWarehouse } from "../../postgres/approvals.ts";
import { CANCELLED, ServerError, type Target } from "../../postgres/database.ts";
import { checkSources } from "../../postgres/source-check.ts";
import { NO_PROFILES, withTarget } from "../../postgres/target.ts";
import type { Rehearsal } from "../../report/review/report.ts";
import type { ScenarioFailure } from "../../report/scenarios.ts";
import { readScenarios } from "../../workspace/scenarios.ts";
import type { Host } from "../ci/host.ts";
import { asRefusal } from "../failure.ts";
import { runScenarios } from "../scenarios/test.ts";
import { rehearseLoads } from "./rehearse-loads.ts";

export interface RehearsalRequest {
  readonly url: string;
  /** As the target's profile has it. */
  readonly rowSecurity?: boolean;
  readonly minutes: number;
  readonly host: Pick<Host, "log" | "mask">;
  readonly files: FileSource;
  readonly project: Project;
  readonly plan: MigrationPlan;
}

export interface RehearsalOutcome extends Rehearsal {
  readonly findings: readonly Finding[];
  /** What was left out, and why. */
  readonly notices: readonly string[];
  /** Which of "source", "scenario" and "load" it got through. */
  readonly stages: readonly string[];
}

/** Faults in the project are findings. A database that is out of reach or too slow only leaves a notice. */
export async function rehearse(request: RehearsalRequest): Promise<RehearsalOutcome> {
  const { url, rowSecurity, minutes, host, files, plan } = request;
  const signal = AbortSignal.timeout(Math.ceil(minutes * 60_000));
  const { project, elsewhere } = withoutOtherDatabases(request);
  const findings: Finding[] = [];
  const notices = elsewhere.map(
    (id) => `${id} reads another database or files, which a review never opens: it was not rehearsed.`,
  );
  const stages: string[] = [];
  let result: Rehearsal = {};

  async function steps(target: Target): Promise<void> {
    if (await holdsGatedWarehouse(target)) {
      notices.push(
        "There is no rehearsal, since its database holds a gated warehouse, or one that it may not inspect. Give it another database that has the source tables.",
      );
      return;
    }
    findings.push(...(await checkSources(target, project, plan.after)));
    stages.push("source");
    if (findings.length > 0) return;

    const { scenarios, findings: unreadable } = await readScenarios(files);
    const results = await runScenarios(target, request.project, scenarios, plan.after);
    findings.push(...unreadable, ...results.flatMap(({ failures }) => failures.map(scenarioFinding)));
    stages.push("scenario");
    result = { scenarios: { passed: results.filter(({ passed }) => passed).length, all: results.length } };

    const loads = await rehearseLoads(target, project, plan);
    findings.push(...loads.findings);
    notices.push(...loads.notices);
    stages.push("load");
    result = { ...result, impact: loads.impact, marts: loads.marts };
  }

  try {
    await withTarget(NO_PROFILES, { folder: ".", databaseUrl: url, rowSecurity, onSecret: host.mask, signal }, steps);
  } catch (error) {
    const cancelled = error instanceof ServerError && error.code === CANCELLED;
    if ((cancelled && !signal.aborted) || !(error instanceof Refusal || error instanceof ServerError)) throw error;
    // The cause may name the server and the role, which belong in no comment.
    if (!signal.aborted) host.log(asRefusal(error).message);
    const reason = signal.aborted ? `It passed its limit of ${counted(minutes, "minute")}` : "The job's log says why";
    notices.push(`The rehearsal did not finish. ${reason}.`);
  }
  return { ...result, findings, notices, stages };
}

function withoutOtherDatabases({ project, plan }: RehearsalRequest) {
  const { targetProfiles } = plan.after.layout;
  const { definition } = project;
  const elsewhere = definition.entities
    .filter(({ tables }) => tables.some(({ files, connection }) => files || !targetProfiles.includes(connection)))
    .map(({ id }) => id);
  const entities = definition.entities.map((one) => (elsewhere.includes(one.id) ? { ...one, tables: [] } : one));
  return { elsewhere, project: { ...project, definition: { ...definition, entities } } };
}

/** A scenario's subquery can read real tables, so its rows and messages stay out of the review. */
function scenarioFinding({ span, message, diff }: ScenarioFailure): Finding {
  const counts = diff && `${counted(diff.missing.length, "row")} missing and ${diff.unexpected.length} unexpected`;
  return {
    rule: "scenario",
    severity: "error",
    span,
    message: counts
      ? `${message.split(" ")[0]} is not as this scenario expects: ${counts}`
      : "This scenario fails here",
    help: "Run `dmdl test` to see why.",
  };
}
