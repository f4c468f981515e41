import { type Sql, sql } from "../sql/fragment.ts";
import { literal } from "../sql/quote.ts";
import { metadataObject } from "../warehouse/relations.ts";
import type { Run } from "./context.ts";

export function saltedHash(salt: Sql, key: Sql): Sql {
  return sql`sha256(${salt} || convert_to(${key}, 'UTF8'))`;
}

/** False for a NULL key, which must go on to fail the load. */
export function isErased({ schemas, salts, entities }: Run, entity: string, key: Sql): Sql {
  const salt = salts.get(entity);
  if (salt === undefined) return sql`false`;
  const entityKey = entities.get(entity)?.layout.key as number;
  const hashes = sql`SELECT hash FROM ${metadataObject(schemas, "erasures")} WHERE entity_key = ${entityKey}`;
  return sql`coalesce(${saltedHash(sql`${literal(salt)}::bytea`, key)} IN (${hashes}), false)`;
}
