import { Refusal } from "../../diagnostics/refusal.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import { eraseInstances } from "../../load/store/erase/erase.ts";
import type { Target } from "../../postgres/database.ts";
import { perform } from "../../postgres/perform.ts";
import { requireDeployed, takeTurn } from "../../postgres/queue.ts";
import { ensureReplicaIdentities } from "../../postgres/replica-identity.ts";
import { transaction } from "../../postgres/transaction.ts";
import type { EraseResult } from "../../report/erase.ts";
import { guard } from "../gate/guard.ts";
import type { Authority } from "../gate/plan.ts";

export interface EraseOptions extends Authority {
  readonly entity: string;
  /** Keys or aliases. */
  readonly keys: readonly string[];
  /** Bar a key that the warehouse does not know, in place of refusing it. */
  readonly barUnknown?: boolean;
  /** Do everything, then roll back. */
  readonly dryRun?: boolean;
}

export async function erase(target: Target, options: EraseOptions): Promise<EraseResult> {
  const { entity, keys, barUnknown, dryRun = false } = options;
  await requireDeployed(target);
  await ensureReplicaIdentities(target);
  return transaction(
    target.database,
    { discard: dryRun, afterLostCommit: "Erase the same keys again, to be sure." },
    async () => {
      await takeTurn(target);
      const { blueprint } = await requireDeployed(target);
      const { layout } = blueprint;
      // An entity that has left the model still has its rows.
      const ids = layout.entities.map(({ id }) => id);
      const found = layout.entities[ids.indexOf(entity)];
      if (!found) throw new Refusal(`Entity '${entity}' not found${didYouMean(entity, ids)}`);
      if (!dryRun) await guard(target, { kind: "erase", entity, keys, barUnknown }, options);
      const { schemas, profile } = target;
      const work = eraseInstances({ schemas, profile, blueprint, entity: found, keys, barUnknown, dryRun });
      return { entity, keys: new Set(keys).size, dryRun, ...(await perform(target, work)) };
    },
  );
}
