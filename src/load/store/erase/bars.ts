// The salted hashes by which later loads skip an erased instance.
import { join, type Sql, sql } from "../../../sql/fragment.ts";
import { literal, textArray } from "../../../sql/quote.ts";
import { metadataObject, type Schemas } from "../../../warehouse/relations.ts";
import { FORMS, formName, inForm } from "../../read/normal-forms.ts";
import { query, type Work } from "../../requests.ts";
import { BAR_KEYS, saltedHash } from "../bars.ts";
import type { Generation, Generations } from "./generations.ts";
import { givenUpAliases } from "./instances.ts";
import { sourceRows } from "./rekeys.ts";
import { type Barred, instancesOf, type Subject } from "./subjects.ts";

function keyedBy({ keys }: Generation): Sql {
  const last = [...keys].map(([dataKey, [key]]) => [dataKey, key]);
  return sql`${literal(JSON.stringify(Object.fromEntries(last)))}::jsonb`;
}

export function* readBarred(schemas: Schemas, entityKey: number, live: Generation, names: readonly string[]) {
  const erasures = metadataObject(schemas, "erasures");
  const salt = sql`(SELECT salt FROM ${erasures} WHERE entity_key = ${entityKey} LIMIT 1)`;
  const { rows } = yield* query<{ name: string; barred: Barred }>(sql`
    SELECT name, CASE
      WHEN keyed_by IS NULL OR keyed_by ? 'derivedAt' THEN 'by a load'
      WHEN ${BAR_KEYS} <@ ${keyedBy(live)} THEN 'under this key' ELSE 'under another key'
    END AS barred
    FROM unnest(${textArray(names)}) name, LATERAL (
      SELECT keyed_by FROM ${erasures} WHERE entity_key = ${entityKey} AND hash = ${saltedHash(salt, sql`name`)} LIMIT 1
    ) bar WHERE keyed_by -> 'passedAt' IS NULL`);
  return new Map(rows.map(({ name, barred }) => [name, barred]));
}

/**
 * Bars each name as a key of the newest generation that has it. One that now names someone else stays free: `others`
 * has those that are stored. After a rollback, loads find the subject's row by its newer key.
 */
export function* barSubjects(
  schemas: Schemas,
  entityKey: number,
  all: Generations,
  subjects: readonly Subject[],
  others: ReadonlySet<string>,
): Work {
  const [live] = all;
  const isNew = (subject: Subject) =>
    (subject.barred ?? "by a load") === "by a load" || instancesOf(subject).length > 0;
  const bars = subjects.filter(isNew).flatMap((subject) => {
    const traces = all.flatMap((generation) => {
      const trace = subject.traces.get(generation);
      return trace && !(trace.isShared && generation !== live) ? [{ ...trace, age: generation.age }] : [];
    });
    const { traces: named, given } = subject.sameAs ?? subject;
    const instance = all.flatMap((generation) => named.get(generation)?.instances ?? [])[0]?.key ?? given;
    const givenUp = givenUpAliases(instancesOf(subject));
    return traces.flatMap(({ names, age }) =>
      names.map((name) => ({ name, age, instance, given_up: givenUp.has(name) })),
    );
  });
  const former = bars.filter(({ age }) => age > 0).map(({ name }) => name);
  const inSource = yield* sourceRows(live, live, former);
  const current = new Set(bars.filter(({ age }) => age === 0).map(({ name }) => name));
  const isOthers = (name: string) => inSource.get(name)?.some(({ names }) => !names.some((one) => current.has(one)));
  const done = new Set(others);
  for (const generation of all) {
    const own = bars.filter(
      ({ name, age }) => age === generation.age && (age === 0 || !isOthers(name)) && !done.has(name) && done.add(name),
    );
    if (own.length === 0) continue;
    const names = sql`
      SELECT *, ${keyedBy(generation)} AS keys
      FROM json_to_recordset(${literal(JSON.stringify(own))}) AS names (name text, instance text, given_up boolean)`;
    yield* query(insertBars(schemas, entityKey, names));
  }
}

/** `names` has each `name` once, with its `instance`'s key, the `keys` under which it was one, and `given_up`. */
function insertBars(schemas: Schemas, entityKey: number, names: Sql): Sql {
  const erasures = metadataObject(schemas, "erasures");
  // A name that is not in its normal form would otherwise come back in another spelling when its column's type changes.
  const spellings = FORMS.map(
    (form) => sql`
      SELECT DISTINCT ON (1) ${formName(sql`name`, form)}, instance, false, '{}'::jsonb FROM names
      WHERE ${inForm(sql`name`, form)} <> name`,
  );
  return sql`
    WITH names AS (
      ${names}
    ),
    salt AS MATERIALIZED (
      SELECT coalesce((SELECT salt FROM ${erasures} WHERE entity_key = ${entityKey} LIMIT 1), uuid_send(gen_random_uuid())) AS salt
    )
    INSERT INTO ${erasures} (entity_key, salt, hash, keyed_by)
    SELECT ${entityKey}, salt, ${saltedHash(sql`salt`, sql`name`)}, keys || jsonb_strip_nulls(jsonb_build_object(
      'instance', encode(${saltedHash(sql`salt`, sql`instance`)}, 'hex'), 'givenUp', nullif(given_up, false)))
    FROM salt, (
      ${join([sql`SELECT name, instance, given_up, keys FROM names`, ...spellings], "\nUNION ALL\n")}
    ) names
    ON CONFLICT (entity_key, hash) DO UPDATE SET keyed_by = excluded.keyed_by`;
}
