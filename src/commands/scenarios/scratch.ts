import type { Project } from "../../language/project.ts";
import { warehouseSteps } from "../../migrations/chain/write.ts";
import type { Target } from "../../postgres/database.ts";
import { buildInSteps } from "../../postgres/scratch-build.ts";
import { transaction } from "../../postgres/transaction.ts";
import { type Query, query } from "../../sql/query.ts";
import { renameSchemas } from "../../sql/rename-schemas.ts";
import type { Blueprint } from "../../warehouse/layout.ts";
import { DEFAULT_SCHEMAS, type Schemas } from "../../warehouse/relations.ts";

/** An empty warehouse in the target's database, in schemas whose names start with `prefix`. */
export async function buildWarehouse(
  target: Target,
  blueprint: Blueprint,
  prefix: string,
  locate?: Project["locate"],
): Promise<Target> {
  const schemas = { target: `${prefix}dw`, stage: `${prefix}stage`, metadata: `${prefix}metadata` };
  const steps = warehouseSteps(await withMartsIn(schemas, blueprint), schemas);
  await transaction(target.database, {}, () => buildInSteps(target.database, steps, locate));
  return { ...target, schemas, readers: [] };
}

/** A mart may name the schemas as migrations do, and must then not reach a real warehouse. */
async function withMartsIn(schemas: Schemas, { definition, layout }: Blueprint): Promise<Blueprint> {
  const names = new Map(
    (["target", "stage", "metadata"] as const).map((role) => [DEFAULT_SCHEMAS[role], schemas[role]]),
  );
  const marts = definition.marts?.map(async (mart) => ({
    ...mart,
    sql: String(await renameSchemas(query(mart.sql), names)) as Query,
  }));
  return { definition: { ...definition, marts: marts && (await Promise.all(marts)) }, layout };
}
