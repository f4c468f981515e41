// The steps of each mode. They write down what they did as they go, so that a later failure does not hide it.
import { Refusal } from "../../diagnostics/refusal.ts";
import type { Locate } from "../../load/fault.ts";
import type { LoadSummary } from "../../load/summary.ts";
import type { Migration, MigrationRef } from "../../migrations/chain/migration.ts";
import { standingOf } from "../../migrations/chain/standing.ts";
import { changesOfLast } from "../../migrations/chain/write.ts";
import { sameDefinition } from "../../migrations/layout/parts.ts";
import { readState } from "../../postgres/approvals.ts";
import type { Target } from "../../postgres/database.ts";
import { readApplied } from "../../postgres/deployed.ts";
import { IncompleteLoad } from "../../postgres/keep-going.ts";
import { runLoad } from "../../postgres/load.ts";
import { requireDeployed } from "../../postgres/queue.ts";
import { type Delivery, migrationsText } from "../../report/delivery.ts";
import { loadNotes, loadWarnings, testWarnings } from "../../report/load-notes.ts";
import { describeDrift } from "../../report/migrations.ts";
import { diskFiles } from "../../workspace/disk.ts";
import { openProject, type ProjectReading, readProject } from "../../workspace/project.ts";
import type { CiSettings } from "../ci/ci-settings.ts";
import { mend } from "../data/mend.ts";
import { undo } from "../data/undo.ts";
import { guard, ungatedRun } from "../gate/guard.ts";
import { deployPlanHash, type Gate, makePlan, type Pipeline } from "../gate/plan.ts";
import { prove } from "../gate/prove.ts";
import { deploy } from "../migrating/deploy.ts";
import { generateMigration } from "../migrating/generate-migration.ts";
import { rollback } from "../migrating/rollback.ts";

export interface Job {
  readonly settings: CiSettings;
  /** Absolute. */
  readonly folder: string;
  readonly chain: readonly Migration[];
  readonly gate: Gate;
  readonly delivery: Delivery;
}

export const OPERATIONS = {
  plan: [plan],
  deploy: [migrate, load],
  migrate: [migrate],
  execute: [load],
  undo: [undoLoad],
  rollback: [rollBack],
  retract: [retract],
};

async function plan(job: Job, target: Target): Promise<void> {
  const { project } = await openProject({ workflow: job.folder });
  await generateMigration({ folder: job.folder, definition: project.definition, check: true });
  const applied = await readApplied(target);
  const { pending, foreign } = standingOf(job.chain, applied);
  if (pending.length === 0) {
    job.delivery.overtakenBy = foreign.at(-1)?.name;
    return;
  }
  if (foreign.length > 0) {
    throw new Refusal(`The warehouse has applied ${foreign[0]?.name}, where this checkout has ${pending[0]?.name}`, {
      help: "If it was superseded, roll it back first. Otherwise plan from the default branch's newest commit.",
    });
  }
  notePending(job, pending);
  job.delivery.planHash = deployPlanHash(applied.at(-1)?.hash, pending);
  job.gate.host.log(migrationsText(job.delivery));
}

async function migrate(job: Job, target: Target): Promise<void> {
  const { project } = await openProject({ workflow: job.folder });
  const options = { folder: job.folder, definition: project.definition, frozen: true, pipeline: pipelineOf(job) };
  const { applied, overtakenBy, drift, mended } = await deploy(target, options);
  job.delivery.applied = applied.length;
  job.delivery.mended = mended;
  job.delivery.overtakenBy = overtakenBy?.name;
  job.delivery.warnings.push(...drift.map(describeDrift));
  if (applied.length > 0) job.gate.host.log(migrationsText(job.delivery));
}

async function load(job: Job, target: Target): Promise<void> {
  const { settings, gate, delivery } = job;
  const { applied, blueprint } = await requireDeployed(target);
  for (const { name } of standingOf(job.chain, applied).pending) {
    delivery.warnings.push(`${name} is pending, so this load runs the definition from before it.`);
  }

  // A load is logged before it takes the lock, so whatever would refuse it there is asked here first.
  const pipeline = pipelineOf(job);
  const state = await readState(target);
  if (state.gated && !gate.required) throw ungatedRun();
  const massClose = settings.allowMassClose ? ({ kind: "mass-close" } as const) : undefined;
  if (massClose) await pipeline.prove(makePlan(massClose, state));

  // The files are read only to place a failure, and cannot where they say something else.
  let reading: Promise<ProjectReading> | undefined;
  const locate: Locate = async (place) => {
    reading ??= readProject(diskFiles(job.folder));
    const { project } = await reading;
    return project && sameDefinition(project.definition, blueprint.definition) ? project.locate(place) : undefined;
  };
  function record(summary: LoadSummary): void {
    delivery.load = summary;
    delivery.warnings.push(...loadWarnings(summary), ...loadNotes(summary));
  }
  await runLoad(target, {
    keepGoing: settings.keepGoing,
    full: settings.full,
    exports: true,
    allowMassClose: settings.allowMassClose,
    locate,
    underLock: massClose && (() => guard(target, massClose, { pipeline })),
    onProgress: ({ entity, table }) => table && gate.host.log(`Loading ${entity} from ${table}`),
  }).then(record, (error: unknown) => {
    if (error instanceof IncompleteLoad) record(error.summary);
    throw error;
  });
}

async function undoLoad(job: Job, target: Target): Promise<void> {
  job.delivery.undone = await undo(target, { pipeline: pipelineOf(job) });
  job.delivery.warnings.push(...testWarnings(job.delivery.undone.marts));
}

async function retract(job: Job, target: Target): Promise<void> {
  const { retraction } = job.settings;
  job.delivery.retracted = retraction && (await mend(target, retraction, { pipeline: pipelineOf(job) }));
}

async function rollBack(job: Job, target: Target): Promise<void> {
  const { name, archives, mended } = await rollback(target, { folder: job.folder, pipeline: pipelineOf(job) });
  job.delivery.rolledBack = name;
  job.delivery.mended = mended;
  job.delivery.warnings.push(...archives.map((table) => `Rows that ${name} had added are kept in ${table}.`));
  if (job.chain.some((migration) => migration.name === name)) {
    job.delivery.warnings.push(`The next deploy applies ${name} again, unless it is superseded or reverted first.`);
  }
}

function pipelineOf(job: Job): Pipeline {
  const { gate, delivery } = job;
  const { commit, run, actor } = gate.host.event;
  return {
    gated: gate.required,
    commit,
    run: run.url ?? run.id,
    actor,
    async prove(plan) {
      delivery.planHash = plan.hash;
      if (plan.operation.kind !== "deploy") {
        const proofs = await prove(gate, plan);
        delivery.approval = proofs[0];
        return proofs;
      }
      notePending(job, plan.operation.pending);
      const proofs = await prove(gate, plan);
      for (const [index, migration] of delivery.migrations.entries()) migration.approval = proofs[index] ?? proofs[0];
      return proofs;
    },
  };
}

function notePending({ chain, delivery }: Job, pending: readonly MigrationRef[]): void {
  const first = chain.length - pending.length;
  delivery.migrations = chain.slice(first).map(({ name, handWritten }, index) => ({
    name,
    handWritten,
    changes: changesOfLast(chain.slice(0, first + index + 1)),
  }));
}
