import { Refusal } from "../../diagnostics/refusal.ts";
import { undoLoads } from "../../load/store/undo.ts";
import { type LoggedRun, migrationChangingRowsSince, standingRuns } from "../../postgres/activity.ts";
import type { Target } from "../../postgres/database.ts";
import { followWithMarts } from "../../postgres/marts.ts";
import { perform } from "../../postgres/perform.ts";
import { requireDeployed, takeTurn } from "../../postgres/queue.ts";
import { ensureReplicaIdentities } from "../../postgres/replica-identity.ts";
import { transaction } from "../../postgres/transaction.ts";
import type { UndoResult } from "../../report/load.ts";
import { guard } from "../gate/guard.ts";
import type { Authority } from "../gate/plan.ts";

export interface UndoOptions extends Authority {
  /** The last run to keep. Default: the one before the last. */
  readonly to?: string;
}

const afterLostCommit =
  "Look first: `dmdl status` marks the loads that were undone. A second undo takes back one more, unless it has --to.";

export async function undo(target: Target, options: UndoOptions = {}): Promise<UndoResult> {
  await requireDeployed(target);
  await ensureReplicaIdentities(target);
  return transaction(target.database, { afterLostCommit }, async () => {
    await takeTurn(target);
    const { blueprint } = await requireDeployed(target);
    const runs = await runsToUndo(target, options.to);
    const earliest = runs.at(-1) as LoggedRun;
    await refuseToCrossMigration(target, earliest);
    const ids = runs.map(({ run }) => run);
    await guard(target, { kind: "undo", runs: ids }, options);
    const { definition, layout } = blueprint;
    const rowsRemoved = await perform(target, undoLoads(target.schemas, layout, earliest.time));
    const marts = await followWithMarts(
      target,
      definition,
      layout.entities.map(({ id }) => id),
    );
    return { runs: ids, mends: runs.flatMap(({ mend }) => mend ?? []), rowsRemoved, ...(marts && { marts }) };
  });
}

/** Newest first. */
async function runsToUndo(target: Target, to: string | undefined): Promise<readonly LoggedRun[]> {
  const rows = await standingRuns(target);
  const count = to === undefined ? Math.min(1, rows.length) : rows.findIndex(({ run }) => run === to);
  if (count > 0) return rows.slice(0, count);
  if (to === undefined) throw new Refusal("There is no load to undo");
  throw new Refusal(count === 0 ? `Run ${to} is the last load already` : `Run ${to} is not a load that stands`, {
    help: "`dmdl status` lists the recent runs.",
  });
}

async function refuseToCrossMigration(target: Target, run: LoggedRun): Promise<void> {
  const migration = await migrationChangingRowsSince(target, run);
  if (migration === undefined) return;
  throw new Refusal(`${migration} has changed stored rows since, so only later loads can be undone`, {
    help: "Withdraw what an earlier load observed with `dmdl retract ENTITY --runs RUN`.",
  });
}
