import type { Definition } from "../language/definition.ts";
import { nextBlueprint } from "../migrations/layout/next-blueprint.ts";
import { upgraded } from "../migrations/layout/upgraded.ts";
import type { Blueprint } from "../warehouse/layout.ts";
import { columnsByObject } from "../warehouse/warehouse.ts";

/** The columns of the views and as-of functions, by name. Some names depend on what the lock says came before. */
export function viewColumnsOf(definition: Definition, locked: Blueprint | undefined): Map<string, readonly string[]> {
  return columnsByObject(nextBlueprint(upgraded(locked), definition));
}
