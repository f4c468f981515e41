import type { Definition } from "../language/definition.ts";
import type { Blueprint } from "../warehouse/layout.ts";
import { blueprintAfter, type Migration } from "./chain/migration.ts";
import { changesOf } from "./chain/write.ts";
import { type Change, touchedEntities } from "./diff/change.ts";
import { type MartDiff, martDiffs } from "./diff/diff-marts.ts";
import { diffMends } from "./diff/diff-mends.ts";
import { diffMappings, type MappingDiff } from "./diff/mapping-diff.ts";
import { draftMigrations, filesOf } from "./generate.ts";
import { nextBlueprint } from "./layout/next-blueprint.ts";
import { idleRepairs } from "./mends/repairs.ts";

/** What a definition and its migrations change, compared with an earlier chain. */
export interface MigrationPlan {
  readonly before?: Blueprint;
  readonly after: Blueprint;
  readonly changes: readonly Change[];
  readonly mappings: MappingDiff;
  readonly marts: readonly MartDiff[];
  /** Sentences without their last full stop. */
  readonly warnings: readonly string[];
  /** Those that have been written since the base. */
  readonly migrations: readonly Migration[];
  /** What `generate migration` would write now. */
  readonly missing?: MissingMigration;
  /** The whole chain, with what is missing. */
  readonly chain: readonly Migration[];
  /** The base's migrations that the chain no longer holds. A warehouse that applied one must roll it back first. */
  readonly replaced: readonly Migration[];
}

export interface MissingMigration {
  /** The model's own. */
  readonly migration: Migration;
  /** It, after the one that installs or upgrades the metadata schema if that is needed. */
  readonly migrations: readonly Migration[];
  /** The ids that `--accept` must be given. */
  readonly breaking: readonly string[];
  /** The migrations and the new lock, by path. */
  readonly files: ReadonlyMap<string, string>;
}

/** Throws a `Refusal` only for a definition past the limits of `checkLimits`. */
export function planMigrations(
  base: readonly Migration[],
  head: readonly Migration[],
  definition: Definition,
): MigrationPlan {
  const draft = draftMigrations(head, definition);
  const migration = draft.added.at(-1);
  const shared = base.filter(({ hash }, index) => head[index]?.hash === hash).length;
  const migrations = head.slice(shared);
  const before = blueprintAfter(base);
  // Numbers mean the same only along one chain.
  const after = shared === base.length ? draft.blueprint : nextBlueprint(before, definition);
  const rebuild = [...new Set(migrations.flatMap(({ intent }) => intent.rebuild ?? []))];
  const upgrade = migrations.find(({ intent }) => intent.upgrade)?.intent.upgrade;
  const format = [...migrations, ...draft.added].findLast(({ intent }) => intent.format)?.intent.format;
  const fork = blueprintAfter(head.slice(0, shared));
  const mendsOffBase = shared === base.length ? [] : diffMends(fork, draft.blueprint);
  const changes = [...changesOf({ before, after, intent: { rebuild, format, upgrade } }), ...mendsOffBase];
  const reshaped = touchedEntities(changes.filter((change) => change.class !== "cosmetic"));
  return {
    chain: draft.chain,
    before,
    after,
    changes,
    marts: martDiffs(before?.definition, after.definition, reshaped),
    warnings: idleRepairs(fork, draft.blueprint, definition),
    mappings: diffMappings(before, after),
    migrations,
    missing: migration && {
      migration,
      migrations: draft.added,
      breaking: migration.intent.accepted ?? [],
      files: filesOf(draft, draft.added),
    },
    replaced: base.slice(shared),
  };
}
