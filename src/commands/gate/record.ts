import { addApprovals, type Warehouse } from "../../postgres/approvals.ts";
import type { Proof } from "../../report/delivery.ts";
import type { Pipeline, Plan } from "./plan.ts";

/** Writes down who let a plan happen. `proofs` has one for each pending migration, or one for the whole plan. */
export async function record(warehouse: Warehouse, plan: Plan, proofs: readonly Proof[], pipeline?: Pipeline) {
  const approvals = subjectsOf(plan).map(({ name, hash }, index) => ({
    operation: plan.operation.kind,
    subject: name,
    migrationHash: hash,
    gated: plan.state.gated || pipeline?.gated === true,
    proof: proofs[index] ?? proofs[0] ?? { kind: "none" as const },
    commit: pipeline?.commit,
    run: pipeline?.run,
    actor: pipeline?.actor,
  }));
  await addApprovals(warehouse, approvals);
}

function subjectsOf({ operation, state }: Plan): readonly { name?: string; hash?: string }[] {
  switch (operation.kind) {
    case "deploy":
      return operation.pending.length > 0 ? operation.pending : [{}];
    case "rollback":
      return [state.lastMigration ?? {}];
    case "undo":
      return operation.runs.map((run) => ({ name: `run ${run}` }));
    case "retract":
      return [{ name: `${operation.entity}, runs ${operation.runs.first}..${operation.runs.last}` }];
    case "merge":
    case "release":
    case "erase":
      return [{ name: operation.entity }];
    case "mass-close":
      return [{}];
  }
}
