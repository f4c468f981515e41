import { join } from "node:path";
import { MIGRATIONS_FOLDER } from "../../migrations/chain/migration.ts";
import type { Target } from "../../postgres/database.ts";
import { applyMigrations } from "../../postgres/migrate.ts";
import type { Deployment } from "../../report/migrations.ts";
import { guard } from "../gate/guard.ts";
import type { Authority } from "../gate/plan.ts";
import { generateMigration, type ProjectOnDisk } from "./generate-migration.ts";
import { requireOwnWarehouse } from "./own-warehouse.ts";

export interface DeployOptions extends ProjectOnDisk, Authority {
  /** Refuse, rather than write, a missing migration. */
  readonly frozen?: boolean;
}

export async function deploy(target: Target, options: DeployOptions): Promise<Deployment> {
  const { folder, definition } = options;
  await requireOwnWarehouse(target, { folder, definition });
  const { chain, written } = await generateMigration({ folder, definition, check: options.frozen });
  const result = await applyMigrations(target, chain, join(folder, MIGRATIONS_FOLDER), (pending) =>
    guard(target, { kind: "deploy", pending: pending.map(({ name, hash }) => ({ name, hash })) }, options),
  );
  return { written, ...result };
}
