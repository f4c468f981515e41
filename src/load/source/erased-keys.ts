// An instance stays erased when its entity's key changes: a row whose old key was erased has its new key erased too.
import { isDeepStrictEqual } from "node:util";
import type { TableKey } from "../../language/definition.ts";
import { join, sql } from "../../sql/fragment.ts";
import { literal } from "../../sql/quote.ts";
import { metadataObject } from "../../warehouse/relations.ts";
import type { EntityLoad, LiveTable } from "../context.ts";
import { type Erasures, isErased, saltedHash } from "../erasures.ts";
import { query, type Steps } from "../steps.ts";
import { keyOf } from "./describe.ts";
import type { Source } from "./open.ts";
import { formerKeyParts, formerKeyTerms } from "./rekey.ts";
import { identifiersOf } from "./rows.ts";
import type { Term } from "./terms.ts";

function otherKeys({ run, entity }: EntityLoad, { dataKey, table }: LiveTable): { key: TableKey; prefix: string }[] {
  return (run.erasures.get(entity.id)?.keyedBy ?? [])
    .flatMap((keys) => keys[dataKey] ?? [])
    .filter((key) => !isDeepStrictEqual(key, table.key))
    .map((key, index) => ({ key, prefix: `erased_${index}_part` }));
}

export function hasErasedUnderOtherKeys(load: EntityLoad): boolean {
  return load.sources.some((plan) => otherKeys(load, plan).length > 0);
}

export function* erasedKeyTerms(load: EntityLoad, plan: LiveTable): Steps<Term[]> {
  const terms: Term[] = [];
  for (const { key, prefix } of otherKeys(load, plan)) terms.push(...(yield* formerKeyTerms(plan, key, prefix)));
  return terms;
}

export function* carryErasures(load: EntityLoad, source: Source): Steps {
  const { run, entity } = load;
  for (const { key, prefix } of otherKeys(load, source.plan)) {
    const parts = formerKeyParts(source, prefix);
    if (parts.length === 0) continue;
    const { entityKey, salt } = run.erasures.get(entity.id) as Erasures;
    const underThatKey = sql`keyed_by -> '${source.plan.dataKey}' = ${literal(JSON.stringify(key))}::jsonb`;
    const oldKeys = key.kind === "identifiers" ? parts.map(({ converted }) => converted) : [keyOf(key.kind, parts)];
    yield* query(sql`
      INSERT INTO ${metadataObject(run.schemas, "erasures")} (entity_key, salt, hash)
      SELECT ${entityKey}, ${salt}, ${saltedHash(salt, sql`new_key`)} FROM (
        SELECT unnest(ARRAY[${join(identifiersOf(source))}]) AS new_key FROM (
          ${source.rows}
        ) r WHERE ${join(
          oldKeys.map((old) => isErased(run, entity.id, old, underThatKey)),
          " OR ",
        )}
      ) k WHERE new_key IS NOT NULL
      ON CONFLICT DO NOTHING`);
  }
}
