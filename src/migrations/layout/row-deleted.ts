// Where `row_deleted` stands in a history view. Later attributes go after it, so that users' views over it survive.
import { type ColumnLayout, type EntityLayout, live } from "../../warehouse/layout.ts";

/** An entity from before format 3 stays without it, since only the upgrade creates the objects that come with it. */
export function nextRowDeletedAt(old: EntityLayout | undefined, columns: readonly ColumnLayout[]): number | undefined {
  if (!old || old.removed) return live(columns).length;
  if (old.rowDeletedAt === undefined) return undefined;
  const shown = new Set(live(columns).map(({ key }) => key));
  return live(old.columns)
    .slice(0, old.rowDeletedAt)
    .filter(({ key }) => shown.has(key)).length;
}
