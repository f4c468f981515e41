import type { Definition } from "../language/definition.ts";
import type { Blueprint } from "../warehouse/layout.ts";
import { blueprintAfter, type Migration } from "./chain/migration.ts";
import { changesOf } from "./chain/write.ts";
import type { Change } from "./diff/change.ts";
import { diffMappings, type MappingDiff } from "./diff/mapping-diff.ts";
import { draftMigrations, filesOf } from "./generate.ts";
import { nextBlueprint } from "./layout/next-blueprint.ts";

/** What a definition and its migrations change, compared with an earlier chain. */
export interface MigrationPlan {
  readonly before?: Blueprint;
  readonly after: Blueprint;
  readonly changes: readonly Change[];
  readonly mappings: MappingDiff;
  /** Those that have been written since the base. */
  readonly migrations: readonly Migration[];
  /** The one that `generate migration` would write now. */
  readonly missing?: MissingMigration;
  /** The base's migrations that the chain no longer holds. A warehouse that applied one must roll it back first. */
  readonly replaced: readonly Migration[];
}

export interface MissingMigration {
  readonly migration: Migration;
  /** The ids that `--accept` must be given. */
  readonly breaking: readonly string[];
  /** The migration and the new lock, by path. */
  readonly files: ReadonlyMap<string, string>;
}

/** Throws a `Refusal` only for a definition past the limits of `checkLimits`. */
export function planMigrations(
  base: readonly Migration[],
  head: readonly Migration[],
  definition: Definition,
): MigrationPlan {
  const draft = draftMigrations(head, definition);
  const [migration] = draft.added;
  const shared = base.filter(({ hash }, index) => head[index]?.hash === hash).length;
  const migrations = head.slice(shared);
  const before = blueprintAfter(base);
  // Numbers mean the same only along one chain.
  const after = shared === base.length ? draft.blueprint : nextBlueprint(before, definition);
  const rebuild = [...new Set(migrations.flatMap(({ intent }) => intent.rebuild ?? []))];
  const upgrade = migrations.find(({ intent }) => intent.upgrade)?.intent.upgrade;
  return {
    before,
    after,
    changes: changesOf({ before, after, intent: { rebuild, upgrade } }),
    mappings: diffMappings(before, after),
    migrations,
    missing: migration && { migration, breaking: migration.intent.accepted ?? [], files: filesOf(draft, draft.added) },
    replaced: base.slice(shared),
  };
}
