// Gives the views and functions that Citus cannot plan another definition, with the same columns and rows.

import { attempt, onlyRow, StatementFailure } from "../../load/requests.ts";
import { fenceTables } from "../../sql/fence.ts";
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import { script } from "../../sql/script.ts";
import { type DerivedObject, keyword, qualifiedName, reference, type WarehouseObject } from "../../warehouse/object.ts";
import { metadataObject } from "../../warehouse/relations.ts";
import type { Target } from "../database.ts";
import { perform } from "../perform.ts";
import { onWorkersIfPossible } from "./local-views.ts";

/** Leaves alone what is missing, was changed by hand, or has been redeclared before. */
export async function redeclare(target: Target, derived: readonly DerivedObject[]): Promise<void> {
  const functions = derived.filter(({ bodyOnCluster }) => bodyOnCluster);
  for (const { object } of await definitionsOf(target, functions, sql`actual !~ 'LANGUAGE plpgsql'`)) {
    await replace(target, object, object.bodyOnCluster?.() as Sql);
  }
  const views = derived.filter(({ identity }) => identity.startsWith("withRelView "));
  for (const { object, actual } of await definitionsOf(target, views, sql`actual ~ ' JOIN '`)) {
    if (await canPlan(target, object)) continue;
    // A link's target lies in another shard than the link. The server prints the joins on the key with casts, behind
    // which Citus would not see that they stay in one.
    const uncast = actual.replace(/\((\w+\.key)\)::text/g, "$1");
    await replace(target, object, sql`AS ${fenceTables(uncast, (alias) => /^target_\d+$/.test(alias))}`);
  }
}

/** The procedure asks whether there are rows in a way that Citus cannot plan, and a released format never changes. */
export async function redeclareSetAside({ database, schemas }: Target): Promise<void> {
  const procedure = literal(String(metadataObject(schemas, "set_aside")));
  const { rows } = await database.query<{ definition: string }>(sql`
    SELECT replace(pg_get_functiondef(${procedure}::regproc), 'SELECT FROM %s)', 'SELECT 1 FROM %s LIMIT 1)') AS definition`);
  await database.query(script(onlyRow({ rows }).definition));
}

/** If Citus cannot plan a mart's query, such as for an outer join on a link's target, the coordinator does its joins. */
export async function fenceMart(target: Target, view: WarehouseObject): Promise<void> {
  if (await canPlan(target, view)) return;
  for (const { actual } of await definitionsOf(target, [view], sql`true`)) {
    await replace(target, view, sql`AS ${fenceTables(actual, () => true)}`);
  }
}

async function canPlan(target: Target, view: WarehouseObject): Promise<boolean> {
  const outcome = await perform(target, attempt(sql`DECLARE planned CURSOR FOR TABLE ${qualifiedName(view)}`));
  return !(outcome instanceof StatementFailure);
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

async function replace(target: Target, object: WarehouseObject, body: Sql): Promise<void> {
  const { database, schemas } = target;
  const metadata = identifier(schemas.metadata);
  await onWorkersIfPossible(target, sql`CREATE OR REPLACE ${keyword(object)} ${qualifiedName(object)} ${body}`);
  await database.query(sql`
    UPDATE ${metadata}.objects SET definition = ${metadata}.definition_of(name) WHERE name = ${literal(String(reference(object)))}`);
}
