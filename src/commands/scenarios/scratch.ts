import { warehouseSql } from "../../migrations/chain/write.ts";
import type { Target } from "../../postgres/database.ts";
import { transaction } from "../../postgres/transaction.ts";
import type { Blueprint } from "../../warehouse/layout.ts";

/** An empty warehouse in the target's database, in schemas whose names start with `prefix`. */
export async function buildWarehouse(target: Target, blueprint: Blueprint, prefix: string): Promise<Target> {
  const schemas = { target: `${prefix}dw`, stage: `${prefix}stage`, metadata: `${prefix}metadata` };
  await transaction(target.database, {}, () => target.database.query(warehouseSql(blueprint, schemas)));
  return { ...target, schemas, readers: [] };
}
