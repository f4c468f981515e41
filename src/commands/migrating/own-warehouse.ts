import { Refusal } from "../../diagnostics/refusal.ts";
import type { Definition } from "../../language/definition.ts";
import { readHistory, readLock } from "../../migrations/chain/history.ts";
import { blueprintAfter } from "../../migrations/chain/migration.ts";
import { isOneLine, isOwnWarehouse } from "../../migrations/chain/ownership.ts";
import { sameDefinition } from "../../migrations/layout/parts.ts";
import type { Target } from "../../postgres/database.ts";
import { readApplied, readDeployed } from "../../postgres/deployed.ts";
import type { Expected } from "../../postgres/load.ts";
import { migrationLoadedFrom } from "../../postgres/run-log.ts";
import { diskFiles } from "../../workspace/disk.ts";
import type { LazyProject } from "../../workspace/lazy-project.ts";
import { readProject } from "../../workspace/project.ts";

interface Claimant {
  /** Absolute. */
  readonly folder: string;
  /** In that folder, if it has no usual name. */
  readonly workflow?: string;
  /** If it has been read already. */
  readonly definition?: Definition;
}

/** Comes before anything that writes. A folder without a model, as a nightly job may have, claims to be no project. */
export async function requireOwnWarehouse(
  target: Target,
  { folder, workflow, definition: known }: Claimant,
): Promise<void> {
  const files = diskFiles(folder);
  const lock = await readLock(files);
  // This settles nearly every run, without reading the migrations or the model.
  if (lock.kind === "lock" && isOneLine(lock.lock.migrations, await readApplied(target))) return;

  const deployed = await readDeployed(target);
  if (!deployed) return;
  const { files: migrations } = await readHistory(files);
  const written = known ?? (await readProject(files, workflow)).draft?.definition;
  const definitions = [written, blueprintAfter(migrations)?.definition].filter((one) => one !== undefined);
  const { definition } = deployed.blueprint;
  if (isOwnWarehouse({ migrations, definitions }, { applied: deployed.applied, definition })) return;
  throw new Refusal(
    `Profile '${target.profile}' leads to the warehouse of another project, whose model is ${definition.model.id}, so nothing was changed`,
    {
      help: `Give this project a database of its own, or its profile another target_schema, stage_schema and metadata_schema. To change that warehouse, use the checkout that deployed its ${deployed.migration.name}.`,
    },
  );
}

/** The same for a load, which must also find the project's definition deployed. Without a project it loads what it finds. */
export async function claimWarehouse(
  target: Target,
  claimant: Claimant,
  project?: LazyProject,
): Promise<Expected | undefined> {
  const loadedUnder = project && (await migrationLoadedFrom(target, project.digest));
  if (!loadedUnder) await requireOwnWarehouse(target, { ...claimant, definition: (await project?.open())?.definition });
  return (
    project && {
      digest: project.digest,
      isDeployed: async ({ migration, blueprint }) =>
        migration.hash === loadedUnder || sameDefinition((await project.open()).definition, blueprint.definition),
    }
  );
}
