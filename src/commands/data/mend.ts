// `retract`, `identity merge` and `identity release`.
import type { MendSummary } from "../../load/summary.ts";
import type { Target } from "../../postgres/database.ts";
import { type MendRequest, runMend } from "../../postgres/mend.ts";
import { guard } from "../gate/guard.ts";
import type { Authority } from "../gate/plan.ts";

export interface MendOptions extends Authority {
  /** Do everything, then roll back. */
  readonly dryRun?: boolean;
}

export function mend(target: Target, request: MendRequest, options: MendOptions = {}): Promise<MendSummary> {
  const { dryRun } = options;
  return runMend(target, request, { dryRun, underLock: dryRun ? undefined : () => guard(target, request, options) });
}
