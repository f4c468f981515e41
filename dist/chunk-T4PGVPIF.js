import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  readApplied,
  readDeployed
} from "./chunk-D44GL473.js";
import {
  readProject
} from "./chunk-BVUINDP6.js";
import {
  diskFiles
} from "./chunk-FSSGS55Y.js";
import {
  readHistory,
  readLock
} from "./chunk-DEMUIVL5.js";
import {
  blueprintAfter,
  numberOf
} from "./chunk-Z77UUGXS.js";
import {
  Refusal
} from "./chunk-EWS5QWWU.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/commands/migrating/own-warehouse.ts
init_define_navigator();

// src/migrations/chain/ownership.ts
init_define_navigator();
function isOneLine(known, applied) {
  const shared = sharedBy(known, applied);
  return shared.some(isOfModel) && shared.length === Math.min(known.length, applied.length);
}
function isOwnWarehouse(project, warehouse) {
  const { migrations, definitions } = project;
  const { applied, definition } = warehouse;
  if (definitions.length === 0 || isOneLine(migrations, applied)) return true;
  const shared = sharedBy(migrations, applied);
  const hasSameId = definitions.some(({ model }) => model.id === definition.model.id);
  const firstForeign = applied.find((migration) => !shared.includes(migration))?.name ?? "";
  const supersedesIt = migrations.some(({ intent }) => intent.supersedes?.includes(firstForeign));
  if (shared.some(isOfModel)) return hasSameId || supersedesIt;
  const ids = new Set(definitions.flatMap(({ entities }) => entities.map(({ id }) => id)));
  const common = definition.entities.filter(({ id }) => ids.has(id)).length;
  return hasSameId ? common > 0 || supersedesIt : supersedesIt && common === definition.entities.length;
}
function sharedBy(known, applied) {
  const hashes = new Set(known.map(({ hash }) => hash));
  return applied.filter(({ hash }) => hashes.has(hash));
}
function isOfModel(migration) {
  return numberOf(migration) > 0;
}

// src/commands/migrating/own-warehouse.ts
async function requireOwnWarehouse(target, { folder, workflow, definition: known }) {
  const files = diskFiles(folder);
  const lock = await readLock(files);
  if (lock.kind === "lock" && isOneLine(lock.lock.migrations, await readApplied(target))) return;
  const deployed = await readDeployed(target);
  if (!deployed) return;
  const { files: migrations } = await readHistory(files);
  const written = known ?? (await readProject(files, workflow)).draft?.definition;
  const definitions = [written, blueprintAfter(migrations)?.definition].filter((one) => one !== void 0);
  const { definition } = deployed.blueprint;
  if (isOwnWarehouse({ migrations, definitions }, { applied: deployed.applied, definition })) return;
  throw new Refusal(
    `Profile '${target.profile}' leads to the warehouse of another project, whose model is ${definition.model.id}, so nothing was changed`,
    {
      help: `Give this project a database of its own, or its profile another target_schema, stage_schema and metadata_schema. To change that warehouse, use the checkout that deployed its ${deployed.migration.name}.`
    }
  );
}

export {
  requireOwnWarehouse
};
