// The CI modes that deploy, load or recover: the run itself, and then its result.
import { join } from "node:path";
import { readHistory } from "../../migrations/chain/history.ts";
import type { Delivery } from "../../report/delivery.ts";
import { diskFiles } from "../../workspace/disk.ts";
import { failureAnnotations } from "../ci/ci-failure.ts";
import type { CiSettings } from "../ci/ci-settings.ts";
import type { Host } from "../ci/host.ts";
import { evidenceOf } from "../gate/evidence.ts";
import { requireOwnWarehouse } from "../migrating/own-warehouse.ts";
import { type Job, OPERATIONS } from "./operations.ts";
import { publish } from "./publish.ts";
import { withWarehouse } from "./warehouse.ts";

export async function deliver(host: Host, settings: CiSettings): Promise<boolean> {
  const began = performance.now();
  const folder = join(host.root, settings.folder);
  const { chain } = await readHistory(diskFiles(folder));
  const gate = { ...settings.gate, host, folder: settings.folder, evidence: evidenceOf(host, settings.folder, chain) };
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

function operate(job: Job): Promise<void> {
  return withWarehouse(job.gate.host, job.settings, async (target) => {
    await requireOwnWarehouse(target, job);
    for (const operation of OPERATIONS[job.settings.mode as keyof typeof OPERATIONS]) {
      if (job.delivery.overtakenBy === undefined) await operation(job, target);
    }
  });
}
