import type { TableKey } from "../language/definition.ts";
import { join, nothing, type Sql, sql } from "../sql/fragment.ts";
import { literal } from "../sql/quote.ts";
import type { EntityLayout } from "../warehouse/layout.ts";
import { metadataObject, type Schemas } from "../warehouse/relations.ts";
import type { Run } from "./context.ts";
import { query, type Steps } from "./steps.ts";

export interface Erasures {
  readonly entityKey: number;
  readonly salt: Sql;
  /** Each set of key expressions, by `data_key`, under which instances were erased. */
  readonly keyedBy: readonly Readonly<Record<number, TableKey>>[];
}

/** By entity id, for the entities that have erased instances. */
export function* readErasures(schemas: Schemas, layouts: readonly EntityLayout[]): Steps<Map<string, Erasures>> {
  const { rows } = yield* query<Omit<Erasures, "salt"> & { salt: string }>(sql`
    SELECT entity_key AS "entityKey", salt::text, coalesce(jsonb_agg(DISTINCT keyed_by - 'instance' - 'givenUp') FILTER (WHERE keyed_by IS NOT NULL), '[]') AS "keyedBy"
    FROM ${metadataObject(schemas, "erasures")} GROUP BY entity_key, salt`);
  return new Map(
    rows.flatMap((row) =>
      layouts
        .filter(({ key }) => key === row.entityKey)
        .map(({ id }) => [id, { ...row, salt: sql`${literal(row.salt)}::bytea` }] as const),
    ),
  );
}

export function saltedHash(salt: Sql, key: Sql): Sql {
  return sql`sha256(${salt} || convert_to(${key}, 'UTF8'))`;
}

/** False for a NULL key, which must go on to fail the load. */
export function isErased({ schemas, erasures }: Run, entity: string, key: Sql, among = nothing): Sql {
  const erased = erasures.get(entity);
  if (!erased) return sql`false`;
  const conditions = join([sql`entity_key = ${erased.entityKey}`, among], " AND ");
  const hashes = sql`SELECT hash FROM ${metadataObject(schemas, "erasures")} WHERE ${conditions}`;
  return sql`coalesce(${saltedHash(erased.salt, key)} IN (${hashes}), false)`;
}
