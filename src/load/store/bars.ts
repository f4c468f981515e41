// The salted hashes by which loads keep erased instances out. Beside the key expressions under which a name was barred,
// its `keyed_by` says whose it was (`instance`), and which load added it (`derivedAt`) or set it aside. If an
// alias that had passed on is barred again, `former` has what it said before.
import { isDeepStrictEqual } from "node:util";
import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { literal } from "../../sql/quote.ts";
import { metadataObject, type Schemas } from "../../warehouse/relations.ts";
import { type Bars, type KnownEntity, knownEntity, type Run } from "../plan/plan.ts";
import type { TableState } from "../plan/state.ts";
import { query, type Work } from "../requests.ts";

/** `passedAt`: the alias went to another instance. `liftedAt`: under a changed key, the name is someone else's. */
type SetAside = "passedAt" | "liftedAt";

/** The key expressions under which a name was barred. */
export const BAR_KEYS = sql`keyed_by - '{instance, givenUp, derivedAt, passedAt, liftedAt, former}'::text[]`;

/** By entity key, for the entities that have erased instances. */
export function* readBars(schemas: Schemas): Work<Map<number, Bars>> {
  const { rows } = yield* query<Omit<Bars, "salt"> & { entityKey: number; salt: string }>(sql`
    SELECT entity_key AS "entityKey", salt::text, (count(*) FILTER (WHERE NOT keyed_by ? 'derivedAt' OR keyed_by ? 'former'))::integer AS "erasedNames",
      coalesce(jsonb_agg(DISTINCT ${BAR_KEYS}) FILTER (WHERE keyed_by IS NOT NULL), '[]') AS "keyedBy"
    FROM ${metadataObject(schemas, "erasures")} GROUP BY entity_key, salt`);
  return new Map(
    rows.map(({ entityKey, salt, ...row }) => [entityKey, { ...row, salt: sql`${literal(salt)}::bytea` }]),
  );
}

export function saltedHash(salt: Sql, name: Sql): Sql {
  return sql`sha256(${salt} || convert_to(${name}, 'UTF8'))`;
}

export function hashOf({ bars }: KnownEntity, name: Sql): Sql {
  return saltedHash((bars as Bars).salt, name);
}

/** Whether a bar was made while the table had this key. */
export function wasKeyedBy(dataKey: number, key: TableState["key"]): Sql {
  return sql`keyed_by -> '${dataKey}' = ${literal(JSON.stringify(key))}::jsonb`;
}

function presentKeys({ entity, dataKeys }: KnownEntity) {
  return entity.tables.map(({ key }, index) => [dataKeys[index] as number, key] as const);
}

export function wasErasedUnderOtherKeys(known: KnownEntity): boolean {
  const differs = (keys: Bars["keyedBy"][number]) =>
    presentKeys(known).some(([dataKey, key]) => !isDeepStrictEqual(keys[dataKey] ?? key, key));
  return known.bars?.keyedBy.some(differs) ?? false;
}

/** Whether a bar was made under a key that one of the entity's tables has now. */
export function isUnderPresentKey(known: KnownEntity): Sql {
  const matches = presentKeys(known).map(([dataKey, key]) => wasKeyedBy(dataKey, key));
  return sql`(${join([sql`false`, ...matches], " OR ")}) IS TRUE`;
}

/** The entity's bars, as a `FROM` item. Without a condition, those that are in force. */
export function barsOf({ schemas }: Run, known: KnownEntity, condition?: Sql): Sql {
  const isInForce = sql`keyed_by -> 'passedAt' IS NULL AND (keyed_by -> 'liftedAt' IS NULL OR ${isUnderPresentKey(known)})`;
  return sql`
    (SELECT hash, keyed_by FROM ${metadataObject(schemas, "erasures")}
     WHERE entity_key = ${known.key} AND ${condition ?? isInForce}) bars`;
}

/**
 * False for a NULL name. The hashes are gathered in one value, because `IN` falls back to scanning them for every row
 * once they outgrow `work_mem`.
 */
export function isBarred(run: Run, entity: string, name: Sql): Sql {
  const known = knownEntity(run, entity);
  if (!known.bars) return sql`false`;
  const hashes = sql`SELECT jsonb_object_agg(encode(hash, 'hex'), true) FROM ${barsOf(run, known)}`;
  return sql`coalesce((${hashes}) ? encode(${hashOf(known, name)}, 'hex'), false)`;
}

/**
 * Bars each `name` of a query, as one more name of the erased `instance`, until this load is undone. One that has passed
 * on stays free, unless the names are known to be `unowned`.
 */
export function barNames(run: Run, known: KnownEntity, names: Sql, unowned = false): Sql {
  const again = sql`
    (entity_key, hash) DO UPDATE SET keyed_by = excluded.keyed_by || jsonb_build_object('former', bar.keyed_by)
    WHERE bar.keyed_by ? 'passedAt'`;
  const keyedBy = { ...Object.fromEntries(presentKeys(known)), derivedAt: run.time };
  return sql`
    INSERT INTO ${metadataObject(run.schemas, "erasures")} AS bar (entity_key, salt, hash, keyed_by)
    SELECT DISTINCT ON (name) ${known.key}, ${(known.bars as Bars).salt}, ${hashOf(known, sql`name`)},
      ${literal(JSON.stringify(keyedBy))}::jsonb || jsonb_build_object('instance', instance)
    FROM (
      ${names}
    ) n WHERE name IS NOT NULL
    ON CONFLICT ${unowned ? again : sql`DO NOTHING`}`;
}

export function setBarsAside(run: Run, known: KnownEntity, how: SetAside, hashes: Sql, condition = nothing): Sql {
  return sql`
    UPDATE ${metadataObject(run.schemas, "erasures")}
    SET keyed_by = keyed_by || ${literal(JSON.stringify({ [how]: run.time }))}::jsonb
    WHERE entity_key = ${known.key} AND NOT keyed_by ? ${literal(how)} ${when(String(condition), sql`AND ${condition}`)}
      AND hash IN (
        ${hashes}
      )`;
}

/** Takes back what the loads from this time on did to the bars. */
export function undoBars(schemas: Schemas, since: Sql): Sql {
  const erasures = metadataObject(schemas, "erasures");
  const isLater = (field: string) => sql`(keyed_by ->> ${literal(field)})::timestamp >= ${since}`;
  const restore = (how: SetAside) =>
    sql`UPDATE ${erasures} SET keyed_by = keyed_by - ${literal(how)} WHERE ${isLater(how)};`;
  const isReplaced = sql`keyed_by ? 'former' AND ${isLater("derivedAt")}`;
  const former = sql`
    UPDATE ${erasures} bar SET keyed_by = (
      WITH RECURSIVE said AS (SELECT bar.keyed_by UNION ALL SELECT keyed_by -> 'former' FROM said WHERE ${isReplaced})
      SELECT keyed_by FROM said WHERE (${isReplaced}) IS NOT TRUE
    ) WHERE ${isReplaced};`;
  return join(
    [former, sql`DELETE FROM ${erasures} WHERE ${isLater("derivedAt")};`, restore("passedAt"), restore("liftedAt")],
    "\n",
  );
}
