// Reads and writes what the metadata schema holds of an entity's loads.

import { isDeepStrictEqual } from "node:util";
import { flag, join, type Sql, sql, when } from "../../sql/fragment.ts";
import { literal } from "../../sql/quote.ts";
import type { EntityLayout } from "../../warehouse/layout.ts";
import { entityTables, metadataObject, type Schemas } from "../../warehouse/relations.ts";
import { anyRow } from "../columns.ts";
import type { EntityPlan, Stored } from "../plan/plan.ts";
import { type EntityState, NEVER_LOADED } from "../plan/state.ts";
import { query, queryRow, type Work } from "../requests.ts";
import { lastSweeps } from "./encoding.ts";

/** In the order of the layouts. */
export function* readStored(schemas: Schemas, layouts: readonly EntityLayout[]): Work<readonly Stored[]> {
  if (layouts.length === 0) return [];
  const tables = layouts.map(({ id }) => entityTables(schemas, id));
  const entities = layouts.map(
    ({ key }, position) => sql`(${position}, ${key}, ${literal(String(tables[position]?.newest))})`,
  );
  const hasRows = tables.map(({ newest, earlier }) => sql`${anyRow(newest)} OR ${anyRow(earlier)}`);
  const { filled } = yield* queryRow<{ filled: boolean[] }>(sql`SELECT ARRAY[${join(hasRows, ",\n")}] AS filled`);
  const { rows } = yield* query<Omit<Stored, "state" | "hasRows"> & { state: EntityState | null }>(sql`
    SELECT
      (SELECT state FROM ${metadataObject(schemas, "load_states")}
       WHERE entity_key = e.key ORDER BY ver DESC LIMIT 1) AS state,
      (SELECT coalesce(json_agg(s ORDER BY shape), '[]') FROM (
         SELECT shape, data_key AS "dataKey", feed, covers, on_load_clock AS "onLoadClock", ver::text AS since, retired::text
         FROM ${metadataObject(schemas, "shapes")} WHERE entity_key = e.key) s) AS shapes,
      ${lastSweeps(schemas, sql`e.key`)} AS sweeps,
      (pg_relation_size(e.newest::regclass) / 8192)::integer AS pages
    FROM (VALUES
      ${join(entities, ",\n")}
    ) e (position, key, newest)
    ORDER BY e.position`);
  return rows.map((row, position) => {
    const state = row.state ?? NEVER_LOADED;
    return {
      ...row,
      hasRows: filled[position] === true,
      state,
      shapes: row.shapes.map((shape) => ({ ...shape, clock: state.clocks?.[shape.shape] })),
    };
  });
}

/** Empty when nothing changed. */
export function saveState({ run, layout, shapes, state, stored }: EntityPlan): Sql {
  const table = metadataObject(run.schemas, "shapes");
  const retired = shapes.filter((shape) => shape.retired === run.time).map(({ shape }) => shape);
  const added = shapes.slice(stored.shapes.length).map(({ shape, dataKey, feed, covers, onLoadClock }) => {
    const numbers = [layout.key, shape, dataKey, feed, sql`ARRAY[${join(covers)}]::integer[]`];
    return sql`(${join([...numbers, flag(onLoadClock), run.now])})`;
  });
  const json = JSON.stringify(state);
  const retire = sql`
    UPDATE ${table} SET retired = ${run.now} WHERE entity_key = ${layout.key} AND shape IN (${join(retired)});`;
  const revived = shapes
    .filter(({ retired }, index) => !retired && stored.shapes[index]?.retired)
    .map(({ shape }) => shape);
  const revive = sql`UPDATE ${table} SET retired = NULL WHERE entity_key = ${layout.key} AND shape IN (${join(revived)});`;
  const add = sql`
    INSERT INTO ${table} (entity_key, shape, data_key, feed, covers, on_load_clock, ver)
    VALUES ${join(added, ",\n")};`;
  const remember = sql`
    INSERT INTO ${metadataObject(run.schemas, "load_states")} (entity_key, ver, state)
    VALUES (${layout.key}, ${run.now}, ${literal(json)});`;
  const hasChanged = !isDeepStrictEqual(JSON.parse(json), stored.state);
  return join(
    [
      when(retired.length > 0, retire),
      when(revived.length > 0, revive),
      when(added.length > 0, add),
      when(hasChanged, remember),
    ],
    "\n",
  );
}
