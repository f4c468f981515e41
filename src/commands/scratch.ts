import { warehouseSql } from "../migrations/write.ts";
import type { Target } from "../postgres/database.ts";
import { withScratchSchemas } from "../postgres/scratch.ts";
import { transaction } from "../postgres/transaction.ts";
import type { Blueprint } from "../warehouse/layout.ts";

/** Builds an empty warehouse in the target's database, in schemas that are dropped when `use` ends. */
export function withScratchWarehouse<T>(
  target: Target,
  blueprint: Blueprint,
  use: (scratch: Target) => Promise<T>,
): Promise<T> {
  return withScratchSchemas(target.database, async (prefix) => use(await buildWarehouse(target, blueprint, prefix)));
}

export async function buildWarehouse(target: Target, blueprint: Blueprint, prefix: string): Promise<Target> {
  const schemas = { target: `${prefix}dw`, stage: `${prefix}stage`, metadata: `${prefix}metadata` };
  await transaction(target.database, {}, () => target.database.query(warehouseSql(blueprint, schemas)));
  return { ...target, schemas, readers: [] };
}
