import { requireOwnWarehouse } from "../commands/migrating/own-warehouse.ts";
import type { Target } from "../postgres/database.ts";
import { withTarget } from "../postgres/target.ts";
import { locateProject } from "../workspace/locations.ts";
import { openProfiles, type ProjectOptions } from "../workspace/project.ts";

/** For verbs that need the warehouse but not the model. */
export async function onTarget<T>(
  options: ProjectOptions & { readonly connection?: string },
  use: (target: Target) => Promise<T>,
): Promise<T> {
  const { profiles, connection, folder } = await openProfiles(options);
  return withTarget(profiles, { connection: options.connection ?? connection, folder }, use);
}

/** The same, for verbs that write to the warehouse. */
export function onOwnTarget<T>(
  options: ProjectOptions & { readonly connection?: string },
  use: (target: Target) => Promise<T>,
): Promise<T> {
  return onTarget(options, async (target) => {
    await requireOwnWarehouse(target, locateProject(options));
    return use(target);
  });
}
