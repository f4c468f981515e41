// Gives the views and functions that Citus cannot plan another definition, with the same columns and rows.
import { fenceTables } from "../../sql/fence.ts";
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import { type DerivedObject, keyword, qualifiedName, reference, type WarehouseObject } from "../../warehouse/object.ts";
import { ServerError, type Target } from "../database.ts";

/** Leaves alone what is missing, was changed by hand, or has been redeclared before. */
export async function redeclare(target: Target, derived: readonly DerivedObject[]): Promise<void> {
  const objects = derived.filter(({ bodyOnCluster }) => bodyOnCluster);
  for (const { object } of await definitionsOf(target, objects, sql`actual !~ 'LANGUAGE plpgsql|OFFSET 0'`)) {
    await replace(target, object, object.bodyOnCluster?.() as Sql);
  }
}

/** If Citus cannot plan a mart's query, such as for an outer join on a link's target, the coordinator does its joins. */
export async function fenceMart(target: Target, view: WarehouseObject): Promise<void> {
  const { database } = target;
  await database.query(sql`SAVEPOINT planning`);
  const failure = await database.query(sql`DECLARE planned CURSOR FOR TABLE ${qualifiedName(view)}`).catch((error) => {
    if (!(error instanceof ServerError) || error.isCircumstantial || error.wasBlocked) throw error;
    return error;
  });
  await database.query(sql`ROLLBACK TO planning; RELEASE planning`);
  if (!(failure instanceof ServerError)) return;
  for (const { actual } of await definitionsOf(target, [view], sql`true`)) {
    await replace(target, view, sql`AS ${fenceTables(actual)}`);
  }
}

/** Those of the objects that are as a migration left them, and of whose `actual` definition a condition holds. */
async function definitionsOf<Object extends WarehouseObject>(
  { database, schemas }: Target,
  objects: readonly Object[],
  condition: Sql,
) {
  const metadata = identifier(schemas.metadata);
  const { rows } = await database.query<{ position: number; actual: string }>(sql`
    SELECT position::integer - 1 AS position, actual
    FROM unnest(ARRAY[${join(objects.map((object) => literal(String(reference(object)))))}]::text[]) WITH ORDINALITY listed (name, position)
    LEFT JOIN ${metadata}.objects USING (name), ${metadata}.definition_of(name) actual
    WHERE actual IS NOT NULL AND CASE WHEN ${condition} THEN ${metadata}.drift_of(name, coalesce(definition, actual)) IS NULL END
    ORDER BY 1`);
  return rows.map(({ position, actual }) => ({ object: objects[position] as Object, actual }));
}

async function replace({ database, schemas }: Target, object: WarehouseObject, body: Sql): Promise<void> {
  const metadata = identifier(schemas.metadata);
  await database.query(sql`
    CREATE OR REPLACE ${keyword(object)} ${qualifiedName(object)} ${body};
    UPDATE ${metadata}.objects SET definition = ${metadata}.definition_of(name) WHERE name = ${literal(String(reference(object)))}`);
}
