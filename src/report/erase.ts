import { counted } from "../diagnostics/words.ts";
import type { Erased } from "../load/store/erase/erase.ts";
import { asWarning, testWarnings } from "./load-notes.ts";

/** It holds no keys, so that it is safe in a log. */
export interface EraseResult extends Erased {
  readonly entity: string;
  readonly keys: number;
  readonly dryRun: boolean;
}

export function renderErase({
  entity,
  instances,
  alreadyErased,
  unknown,
  rows,
  tables,
  dryRun,
  broken,
  exported = [],
}: EraseResult): string {
  const what = `${counted(instances, "instance")} of ${entity} from ${counted(rows, "row")}`;
  return [
    ...Object.entries(tables).map(([table, count]) => `${table}: ${counted(count, "row")}`),
    ...(alreadyErased > 0 ? [`Erased before: ${counted(alreadyErased, "key")}`] : []),
    ...(unknown > 0 ? [`Not in the warehouse, so only barred: ${counted(unknown, "key")}`] : []),
    ...testWarnings([{ broken }]).map(asWarning),
    ...exported.map((mart) => asWarning(`The export of ${mart} keeps its old rows until the next load.`)),
    dryRun ? `✓ Dry run: this would erase ${what}. Nothing was changed.` : `✓ Erased ${what}. Later loads skip them.`,
  ].join("\n");
}
