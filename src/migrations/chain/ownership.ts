// Whether a warehouse is a project's. A model's id alone cannot tell: it may change, and two projects may share one.
import type { Definition } from "../../language/definition.ts";
import { type Migration, type MigrationRef, numberOf } from "./migration.ts";

/** One of the two has all the other's migrations, as when a deploy is pending or a checkout is old. */
export function isOneLine(known: readonly MigrationRef[], applied: readonly MigrationRef[]): boolean {
  const shared = sharedBy(known, applied);
  return shared.some(isOfModel) && shared.length === Math.min(known.length, applied.length);
}

/** `definitions` are what the project's files say, as far as they can be read. */
export function isOwnWarehouse(
  project: { readonly migrations: readonly Migration[]; readonly definitions: readonly Definition[] },
  warehouse: { readonly applied: readonly MigrationRef[]; readonly definition: Definition },
): boolean {
  const { migrations, definitions } = project;
  const { applied, definition } = warehouse;
  if (definitions.length === 0 || isOneLine(migrations, applied)) return true;

  const shared = sharedBy(migrations, applied);
  const hasSameId = definitions.some(({ model }) => model.id === definition.model.id);
  const firstForeign = applied.find((migration) => !shared.includes(migration))?.name ?? "";
  const supersedesIt = migrations.some(({ intent }) => intent.supersedes?.includes(firstForeign));
  // A project that began as a copy of another shares its first migrations too.
  if (shared.some(isOfModel)) return hasSameId || supersedesIt;

  const ids = new Set(definitions.flatMap(({ entities }) => entities.map(({ id }) => id)));
  const common = definition.entities.filter(({ id }) => ids.has(id)).length;
  return hasSameId ? common > 0 || supersedesIt : supersedesIt && common === definition.entities.length;
}

function sharedBy(known: readonly MigrationRef[], applied: readonly MigrationRef[]): MigrationRef[] {
  const hashes = new Set(known.map(({ hash }) => hash));
  return applied.filter(({ hash }) => hashes.has(hash));
}

/** Every project has the same 0000_install. */
function isOfModel(migration: MigrationRef): boolean {
  return numberOf(migration) > 0;
}
