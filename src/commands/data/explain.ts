import { explainInstance, type Question } from "../../load/explain/explain.ts";
import type { InstanceExplanation } from "../../load/explain/explanation.ts";
import { acrossKeys } from "../../load/requests.ts";
import type { Target } from "../../postgres/database.ts";
import { perform } from "../../postgres/perform.ts";
import { requireDeployed } from "../../postgres/queue.ts";
import { transaction } from "../../postgres/transaction.ts";

/** Reads one snapshot, so it neither waits for a load nor sees half of one. */
export function explain(target: Target, question: Question): Promise<InstanceExplanation> {
  return transaction(target.database, { isolation: "repeatable read", readOnly: true }, async () => {
    const { blueprint } = await requireDeployed(target);
    return perform(target, acrossKeys(explainInstance(target.schemas, blueprint, question)));
  });
}
