import { Refusal } from "../../diagnostics/refusal.ts";
import { undoSteps } from "../../load/undo.ts";
import type { Target } from "../../postgres/database.ts";
import { requireDeployed, takeTurn } from "../../postgres/queue.ts";
import { runSteps } from "../../postgres/steps.ts";
import { transaction } from "../../postgres/transaction.ts";
import type { UndoResult } from "../../report/load.ts";
import { sql } from "../../sql/fragment.ts";
import { literal } from "../../sql/quote.ts";
import { metadataObject } from "../../warehouse/relations.ts";
import { guard } from "../gate/guard.ts";
import type { Authority } from "../gate/plan.ts";

export interface UndoOptions extends Authority {
  /** The last run to keep. Default: the one before the last. */
  readonly to?: string;
}

interface LoggedRun {
  readonly run: string;
  readonly time: string;
}

export async function undo(target: Target, options: UndoOptions = {}): Promise<UndoResult> {
  await requireDeployed(target);
  return transaction(target.database, {}, async () => {
    await takeTurn(target);
    const { blueprint } = await requireDeployed(target);
    const runs = await runsToUndo(target, options.to);
    const { time } = runs.at(-1) as LoggedRun;
    await refuseToCrossMigration(target, time);
    const ids = runs.map(({ run }) => run);
    await guard(target, { kind: "undo", runs: ids }, options);
    return { runs: ids, rowsRemoved: await runSteps(target, undoSteps(target.schemas, blueprint.layout, time)) };
  });
}

/** Newest first. Runs are numbered before they queue, so their load times give the order. */
async function runsToUndo({ database, schemas }: Target, to: string | undefined): Promise<readonly LoggedRun[]> {
  const { rows } = await database.query<LoggedRun>(sql`
    SELECT run, loaded_at::text AS time FROM ${metadataObject(schemas, "runs")}
    WHERE status = 'succeeded' ORDER BY loaded_at DESC`);
  const count = to === undefined ? Math.min(1, rows.length) : rows.findIndex(({ run }) => run === to);
  if (count > 0) return rows.slice(0, count);
  if (to === undefined) throw new Refusal("There is no load to undo");
  throw new Refusal(count === 0 ? `Run ${to} is the last load already` : `Run ${to} is not a load that stands`, {
    help: "`dmdl status` lists the recent runs.",
  });
}

async function refuseToCrossMigration({ database, schemas }: Target, time: string): Promise<void> {
  const { rows } = await database.query<{ migration: string }>(sql`
    SELECT migration FROM ${metadataObject(schemas, "row_changes")}
    WHERE changed_at >= ${literal(time)} ORDER BY changed_at DESC LIMIT 1`);
  if (!rows[0]) return;
  throw new Refusal(`${rows[0].migration} has changed stored rows since, so only later loads can be undone`, {
    help: "Correct the source and load again, or start afresh with `dmdl generate migration --rebuild ENTITY`.",
  });
}
