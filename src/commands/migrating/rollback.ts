import { readHistory } from "../../migrations/chain/history.ts";
import type { Target } from "../../postgres/database.ts";
import { type RolledBack, rollBack } from "../../postgres/migrate.ts";
import { diskFiles } from "../../workspace/disk.ts";
import { guard } from "../gate/guard.ts";
import type { Authority } from "../gate/plan.ts";

export interface RollbackOptions extends Authority {
  readonly folder: string;
  readonly discardData?: boolean;
}

/** Needs no valid model, since a rollback is what people reach for when things are broken. */
export async function rollback(target: Target, options: RollbackOptions): Promise<RolledBack> {
  const { chain } = await readHistory(diskFiles(options.folder));
  const discardData = options.discardData ?? false;
  return rollBack(target, chain, discardData, () => guard(target, { kind: "rollback", discardData }, options));
}
