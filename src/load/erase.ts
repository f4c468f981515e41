import { join, type Sql, sql } from "../sql/fragment.ts";
import { literal } from "../sql/quote.ts";
import { type Blueprint, type EntityLayout, type Layout, outgoingOf } from "../warehouse/layout.ts";
import { entityTables, metadataObject, type Schemas } from "../warehouse/relations.ts";
import { bare, isIn } from "./columns.ts";
import { pairTablesOf } from "./derive/links.ts";
import { saltedHash } from "./erasures.ts";
import { query, queryRow, type Steps } from "./steps.ts";

export interface Erased {
  /** Instances that the warehouse held. Other keys are barred from later loads all the same. */
  readonly instances: number;
  readonly rows: number;
}

/** Deletes instances, named by key or alias, and the links from and to them. */
export function* eraseSteps(
  schemas: Schemas,
  { definition, layout }: Blueprint,
  entity: EntityLayout,
  given: readonly string[],
): Steps<Erased> {
  const tables = entityTables(schemas, entity.id);
  const { idfr, keyColumn, identifierColumn } = tables;
  const list = (keys: readonly string[]) => sql`ARRAY[${join(keys.map(literal))}]::text[]`;
  const { names } = yield* queryRow<{ names: string[] }>(sql`
    SELECT ARRAY(
      SELECT unnest(${list(given)})
      UNION SELECT ${identifierColumn} FROM ${idfr} WHERE ${keyColumn} IN (
        SELECT ${keyColumn} FROM ${idfr} WHERE ${identifierColumn} = ANY (${list(given)}))
    ) AS names`);
  const keys = list(names);
  const { instances } = yield* queryRow<{ instances: number }>(
    sql`SELECT count(DISTINCT key)::integer AS instances FROM ${tables.newest} WHERE key = ANY (${keys})`,
  );

  const touched = new Map<string, Sql>();
  let rows = 0;
  for (const [table, statement] of deletions(schemas, layout, entity, keys)) {
    const { rowCount } = yield* query(statement);
    rows += rowCount;
    if (rowCount > 0) touched.set(String(table), table);
  }

  // Where tables compete for a link, another may win now. A changed signature makes the next load find out.
  const states = metadataObject(schemas, "load_states");
  for (const { typeKey } of layout.relationships.filter(({ target }) => target === entity.id)) {
    const path = sql`ARRAY['derivation', '${typeKey}']`;
    yield* query(
      sql`UPDATE ${states} SET state = jsonb_set(state, ${path}, '"erased"') WHERE state #>> ${path} <> '[]'`,
    );
  }

  const mapped = definition.entities.find(({ id }) => id === entity.id)?.tables ?? [];
  const keyedBy = Object.fromEntries(mapped.map(({ key }, index) => [entity.dataKeys[index], key]));
  const erasures = metadataObject(schemas, "erasures");
  yield* query(sql`
    CALL ${metadataObject(schemas, "erase_archived")}(${entity.key}, ${keys});
    UPDATE ${states} SET state = state - 'keyCounts' WHERE entity_key = ${entity.key};
    WITH salt AS MATERIALIZED (
      SELECT coalesce((SELECT salt FROM ${erasures} WHERE entity_key = ${entity.key} LIMIT 1), uuid_send(gen_random_uuid())) AS salt
    )
    INSERT INTO ${erasures} (entity_key, salt, hash, keyed_by)
    SELECT ${entity.key}, salt, ${saltedHash(sql`salt`, sql`key`)}, ${literal(JSON.stringify(keyedBy))}
    FROM salt, unnest(${keys}) key
    ON CONFLICT DO NOTHING`);
  // The planner's statistics hold samples of keys and values.
  if (touched.size > 0) yield* query(sql`ANALYZE ${join([...touched.values()])}`);
  return { instances, rows };
}

function deletions(schemas: Schemas, layout: Layout, entity: EntityLayout, keys: Sql): (readonly [Sql, Sql])[] {
  const tables = entityTables(schemas, entity.id);
  const from = (table: Sql, column: Sql, condition = sql`true`) =>
    [table, sql`DELETE FROM ${table} WHERE ${column} = ANY (${keys}) AND ${condition}`] as const;
  const outgoing = outgoingOf(layout, entity);
  const incoming = layout.relationships.filter(({ target }) => target === entity.id);
  const staged = [tables.newest, tables.earlier, tables.current, tables.past];
  return [
    ...[tables.desc, tables.focal, tables.idfr].map((table) => from(table, tables.keyColumn)),
    ...[...staged, ...(outgoing.length > 0 ? [tables.links, tables.linkPeriods] : [])].map((table) =>
      from(table, sql`key`),
    ),
    ...pairTablesOf(schemas, outgoing).map(({ table, sourceColumn }) => from(table, sourceColumn)),
    ...incoming.flatMap((relationship) => {
      const source = entityTables(schemas, relationship.source);
      const set = bare(relationship.slot);
      const others = sql`ARRAY(SELECT target FROM unnest(${set}) target WHERE target <> ALL (${keys}))`;
      const isOurs = isIn(sql`type_key`, [relationship.typeKey]);
      return [
        ...pairTablesOf(schemas, [relationship]).map(({ table, targetColumn }) => from(table, targetColumn)),
        from(source.links, sql`target`, isOurs),
        // As if the rows had had no target, which is how later loads see them.
        [
          source.linkPeriods,
          sql`UPDATE ${source.linkPeriods} SET target = NULL WHERE target = ANY (${keys}) AND ${isOurs}`,
        ] as const,
        ...[source.newest, source.earlier].map(
          (table) =>
            [
              table,
              sql`UPDATE ${table} SET ${set} = nullif(${others} || NULL::text, '{NULL}') WHERE ${set} && ${keys}`,
            ] as const,
        ),
      ];
    }),
  ];
}
