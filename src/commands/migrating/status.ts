import type { Definition } from "../../language/definition.ts";
import { readHistory } from "../../migrations/chain/history.ts";
import { blueprintAfter } from "../../migrations/chain/migration.ts";
import { standingOf } from "../../migrations/chain/standing.ts";
import { sameDefinition } from "../../migrations/layout/parts.ts";
import { freshnessOf, recentRuns } from "../../postgres/activity.ts";
import { isGated } from "../../postgres/approvals.ts";
import type { Target } from "../../postgres/database.ts";
import { readApplied, readDeployed } from "../../postgres/deployed.ts";
import { readDrift } from "../../postgres/drift.ts";
import { failedLoads, sourceAges } from "../../postgres/health.ts";
import { transaction } from "../../postgres/transaction.ts";
import type { Status } from "../../report/status.ts";
import { diskFiles } from "../../workspace/disk.ts";
import { deployPlanHash } from "../gate/plan.ts";

export interface StatusOptions {
  readonly folder: string;
  /** Unset when the project has errors. */
  readonly definition?: Definition;
}

export async function status(target: Target, { folder, definition }: StatusOptions): Promise<Status> {
  const { chain, findings } = await readHistory(diskFiles(folder));
  const locked = blueprintAfter(chain)?.definition;
  const problems = findings.map(({ message }) => message);
  if (!definition) problems.push("The project has errors, which dmdl check shows");
  else if (findings.length === 0 && !(locked && sameDefinition(locked, definition))) {
    problems.push("The project has changes that no migration holds, which dmdl plan shows");
  }

  return transaction(target.database, { discard: true }, async () => {
    const deployed = await readDeployed(target);
    const applied = deployed?.applied ?? (await readApplied(target));
    const { pending, foreign } = standingOf(chain, applied);
    const entities = deployed?.blueprint.definition.entities.map(({ id }) => id);
    return {
      profile: target.profile,
      gated: await isGated(target),
      applied,
      pending: pending.map(({ name }) => name),
      planHash: pending.length > 0 && foreign.length === 0 ? deployPlanHash(applied.at(-1)?.hash, pending) : undefined,
      foreign: foreign.map(({ name }) => name),
      problems,
      drift: deployed ? await readDrift(target) : [],
      runs: deployed ? await recentRuns(target) : [],
      freshness: entities ? await freshnessOf(target, entities) : [],
      failed: deployed ? await failedLoads(target, deployed.blueprint) : [],
      sources: deployed ? await sourceAges(target, deployed.blueprint) : [],
    };
  });
}
