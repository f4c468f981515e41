// The transaction and the log entry of a run that puts history right.

import { type MendRequest, mendAll, type Settling } from "../load/mend/run.ts";
import { pendingRepairs, rolledBack } from "../load/mend/settle.ts";
import { readStored } from "../load/store/state.ts";
import type { MendSummary } from "../load/summary.ts";
import { live } from "../warehouse/layout.ts";
import type { Target } from "./database.ts";
import { type Deployed, readDeployed } from "./deployed.ts";
import { takeLoadTime } from "./load-time.ts";
import { followWithMarts } from "./marts.ts";
import { perform } from "./perform.ts";
import { requireDeployed, takeTurn } from "./queue.ts";
import { ensureReplicaIdentities } from "./replica-identity.ts";
import { logSuccess, startRun } from "./run-log.ts";
import { transaction } from "./transaction.ts";

export type { MendRequest };

export interface MendOptions {
  /** Do everything, then roll back, and leave the run log alone. */
  readonly dryRun?: boolean;
  /** It must be later than every earlier run's. */
  readonly loadTime?: string;
  /** Runs in the transaction before anything else, and may refuse. */
  readonly underLock?: () => Promise<unknown>;
}

const afterLostCommit = "Look first: `dmdl status` lists the run if it went through.";

export async function runMend(target: Target, request: MendRequest, options: MendOptions = {}): Promise<MendSummary> {
  await requireDeployed(target);
  await ensureReplicaIdentities(target);
  return transaction(target.database, { discard: options.dryRun, afterLostCommit }, async () => {
    await takeTurn(target);
    const deployed = await requireDeployed(target);
    await options.underLock?.();
    return mend(target, deployed, request, options);
  });
}

/** Does the repairs that migrations ask for, and takes back what a rollback removed. The caller holds the queue. */
export async function settleMends(
  target: Target,
  known?: Deployed,
  options: MendOptions = {},
): Promise<MendSummary | undefined> {
  const deployed = known ?? (await readDeployed(target));
  if (!deployed) return undefined;
  const layouts = live(deployed.blueprint.layout.entities);
  const stored = await perform(target, readStored(target.schemas, layouts));
  const entities = layouts.flatMap((layout, index) => {
    const { hasRows, state } = stored[index] ?? {};
    const isPending = hasRows && pendingRepairs(layout, state?.mends).length > 0;
    return isPending || rolledBack(layout, state?.mends).length > 0 ? [layout.id] : [];
  });
  return entities.length > 0 ? mend(target, deployed, { kind: "repair", entities }, options) : undefined;
}

async function mend(
  target: Target,
  { blueprint, migration }: Deployed,
  request: MendRequest | Settling,
  { dryRun = false, loadTime }: MendOptions,
): Promise<MendSummary> {
  const { schemas, profile } = target;
  const time = await takeLoadTime(target, blueprint.layout, { given: loadTime });
  const run = dryRun ? "0" : await startRun(target, migration.name);
  const result = await perform(target, mendAll({ blueprint, schemas, profile, run, time, options: {} }, request));
  const entity = request.kind === "repair" ? undefined : request.entity;
  const marts = await followWithMarts(
    target,
    blueprint.definition,
    result.changed.map((one) => one.entity),
  );
  const summary = { run, loadTime: time, dryRun, kind: request.kind, entity, ...result, ...(marts && { marts }) };
  await logSuccess(target, migration.name, summary);
  return summary;
}
