// Every CI mode that opens the warehouse: whether it may run here, the run itself, and then its result.
import { join } from "node:path";
import { Refusal } from "../../diagnostics/refusal.ts";
import { readHistory } from "../../migrations/chain/history.ts";
import { findProfile } from "../../postgres/profile.ts";
import { withTarget } from "../../postgres/target.ts";
import type { Delivery } from "../../report/delivery.ts";
import { diskFiles } from "../../workspace/disk.ts";
import { openProfiles } from "../../workspace/project.ts";
import { failureAnnotations } from "../ci/ci-failure.ts";
import { type CiSettings, isOnDefaultBranch } from "../ci/ci-settings.ts";
import type { CiEvent, Host } from "../ci/host.ts";
import { evidenceOf } from "../gate/evidence.ts";
import { type Job, OPERATIONS } from "./operations.ts";
import { publish } from "./publish.ts";

export async function deliver(host: Host, settings: CiSettings): Promise<boolean> {
  const began = performance.now();
  const folder = join(host.root, settings.folder);
  const { chain } = await readHistory(diskFiles(folder));
  const gate = { ...settings.gate, host, evidence: evidenceOf(host, settings.folder, chain) };
  const { commit, run } = host.event;
  const delivery: Delivery = { commit, runUrl: run.url, migrations: [], warnings: [], seconds: 0 };
  const job: Job = { settings, folder, chain, gate, delivery };
  const failures = await operate(job).then(
    () => [],
    (error: unknown) => failureAnnotations(error, settings.folder),
  );
  delivery.seconds = Math.round(performance.now() - began) / 1000;
  await publish(job, failures);
  return failures.length === 0;
}

async function operate(job: Job): Promise<void> {
  const { settings, folder, gate } = job;
  refuseEvent(gate.host.event, settings);
  const { profiles, connection: workflows } = await openProfiles({ workflow: folder });
  const { connection = workflows, databaseUrl } = settings;
  const hasUrl = (databaseUrl ?? process.env.DMDL_DATABASE_URL) !== undefined;
  if (gate.required && !hasUrl && findProfile(profiles, connection).type === "embedded") {
    throw new Refusal(`Profile '${connection}' is the embedded database, which is gone when the job ends`, {
      help: "Give the job its database URL or a `connection`. A secret that the job cannot see counts as not given.",
    });
  }
  await withTarget(profiles, { connection, folder, databaseUrl, onSecret: gate.host.mask }, async (target) => {
    for (const operation of OPERATIONS[settings.mode as keyof typeof OPERATIONS]) {
      if (job.delivery.overtakenBy === undefined) await operation(job, target);
    }
  });
}

function refuseEvent(event: CiEvent, { mode, gate }: CiSettings): void {
  if (event.kind === "pull-request" || event.kind === "merge-queue") {
    throw new Refusal(`mode is ${mode}, and the warehouse is never opened for a pull request (${event.name})`, {
      help: "Run this mode on the default branch, after the merge.",
    });
  }
  if ((mode === "undo" || mode === "rollback") && event.kind !== "manual") {
    throw new Refusal(`mode is ${mode}, which runs only when started by hand, and this event is ${event.name}`);
  }
  if (gate.required && !isOnDefaultBranch(event)) {
    const where = event.branch === undefined ? "no branch" : `'${event.branch}'`;
    throw new Refusal(`The gate lets only the default branch reach the warehouse, and this run is on ${where}`, {
      help:
        event.defaultBranch === undefined
          ? "This CI system does not say which branch is the default. Name it in DMDL_DEFAULT_BRANCH."
          : `Run it on '${event.defaultBranch}', or set \`gate: none\` for a development warehouse.`,
    });
  }
}
