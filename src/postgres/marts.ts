import type { Definition } from "../language/definition.ts";
import type { MartSummary } from "../load/summary.ts";
import type { Target } from "./database.ts";
import { perform } from "./perform.ts";

/** Has the marts follow an undo, an erasure or a repair of these entities, in its transaction. Gives nothing without marts. */
export async function followWithMarts(
  target: Target,
  definition: Definition,
  changed: readonly string[],
): Promise<MartSummary[] | undefined> {
  if (!definition.marts) return undefined;
  const { refreshMarts } = await import("../load/marts/refresh.ts");
  return perform(target, refreshMarts({ definition, schemas: target.schemas, changed }));
}
