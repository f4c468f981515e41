import { keyIndexName } from "../../language/names.ts";
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { keyword, qualifiedName, reference, type WarehouseObject } from "../../warehouse/object.ts";
import { byIdentity, matchBy, type Pair } from "../diff/match.ts";
import { hazard, type Step, step } from "../step.ts";

/** Renames in place, which keeps grants and whatever users have built on the objects. */
export function renameObjects(objects: readonly Pair<WarehouseObject>[]): Step {
  const renamed = objects.filter(({ before, after }) => before.name !== after.name).map(({ before }) => before.name);
  // The timeline view is not meant for queries.
  const relabelled = objects
    .filter(({ before, after }) => before.name === after.name && !before.identity.startsWith("timeline "))
    .filter((pair) => renameColumns(pair).length > 0);
  return step(
    join([...inSafeOrder(objects).map(renameObject), ...objects.flatMap(renameColumns)], "\n"),
    hazard("renames", renamed),
    hazard(
      "relabels",
      relabelled.map(({ before }) => before.name),
    ),
  );
}

function renameObject({ before, after }: Pair<WarehouseObject>): Sql {
  const rename = sql`ALTER ${keyword(before)} ${reference(before)} RENAME TO ${identifier(after.name)};`;
  if (before.kind !== "TABLE") return rename;
  return sql`
    ${rename}
    ALTER INDEX IF EXISTS ${identifier(before.schema, keyIndexName(before.name))} RENAME TO ${identifier(keyIndexName(after.name))};`;
}

function renameColumns({ before, after }: Pair<WarehouseObject>): Sql[] {
  if (before.kind === "FUNCTION") return [];
  const { gone, kept } = matchBy(before.columns, after.columns, byIdentity);
  // A view that loses a column is about to be dropped, so a name that such a column holds need not be taken over.
  const held = new Set(gone.map(({ name }) => name));
  const renames = inSafeOrder(kept);
  if (renames.some((column) => held.has(column.after.name))) return [];
  return renames.map(
    (column) =>
      sql`ALTER ${keyword(before)} ${qualifiedName(after)} RENAME COLUMN ${identifier(column.before.name)} TO ${identifier(column.after.name)};`,
  );
}

/** The pairs whose names differ. If one takes another's name, all go by way of a passing name. */
function inSafeOrder<Thing extends { readonly name: string }>(pairs: readonly Pair<Thing>[]): Pair<Thing>[] {
  const renamed = pairs.filter(({ before, after }) => before.name !== after.name);
  const held = new Set(renamed.map(({ before }) => before.name));
  if (!renamed.some(({ after }) => held.has(after.name))) return renamed;
  const passing = (thing: Thing, index: number) => ({ ...thing, name: `renaming$${index}` });
  return [
    ...renamed.map(({ before }, index) => ({ before, after: passing(before, index) })),
    ...renamed.map(({ before, after }, index) => ({ before: passing(before, index), after })),
  ];
}
