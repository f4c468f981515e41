// An instance stays erased when its entity's key changes, and the old key then bars nobody else.
import { counted } from "../../diagnostics/words.ts";
import { join, sql } from "../../sql/fragment.ts";
import { refusalFor } from "../fault.ts";
import { placeOf } from "../plan/mapping.ts";
import { type EntityPlan, knownEntity } from "../plan/plan.ts";
import { byNarrowScan } from "../planner.ts";
import { queryRow, type Work } from "../requests.ts";
import { barNames, barsOf, hashOf, isUnderPresentKey, setBarsAside, wasKeyedBy } from "../store/bars.ts";
import { erasedKeysOf, partsInRow } from "./former-keys.ts";
import { identifiersOf, type Source } from "./source.ts";
import { keyOf } from "./terms.ts";

export function* carryBarsOver(plan: EntityPlan, source: Source): Work {
  const { run } = plan;
  const known = knownEntity(run, plan.entity.id);
  const formerKeys = erasedKeysOf(plan, source.table).map((former) => ({
    ...former,
    parts: partsInRow(source, former),
  }));
  const usable = formerKeys.filter(({ parts }) => parts.length > 0);
  if (usable.length < formerKeys.length && usable.length === 0 && !plan.stored.hasRows)
    yield* refuseBlindLoad(plan, source);
  for (const { key, parts } of usable) {
    const wasBarred = wasKeyedBy(source.table.dataKey, key);
    const oldNames = key.kind === "identifiers" ? parts.map(({ converted }) => converted) : [keyOf(key.kind, parts)];
    const rows = sql`
      SELECT unnest(ARRAY[${join(identifiersOf(source))}]) AS name, bars.hash IS NOT NULL AS is_erased,
        bars.keyed_by ->> 'instance' AS instance
      FROM (
        ${source.rows}
      ) r CROSS JOIN unnest(ARRAY[${join(oldNames)}]) old (name)
      LEFT JOIN ${barsOf(run, known, wasBarred)} ON hash = ${hashOf(known, sql`old.name`)}`;
    yield* byNarrowScan(barNames(run, known, sql`SELECT * FROM (${rows}) r WHERE is_erased`));
    const others = sql`SELECT ${hashOf(known, sql`name`)} FROM (${rows}) r GROUP BY name HAVING NOT bool_or(is_erased)`;
    yield* byNarrowScan(
      setBarsAside(run, known, "liftedAt", others, sql`${wasBarred} AND NOT ${isUnderPresentKey(known)}`),
    );
  }
}

/** With neither stored rows nor the old key's columns, nothing shows which of the rows are those of erased instances. */
function* refuseBlindLoad({ run, entity }: EntityPlan, { table, rowsRead }: Source): Work {
  const known = knownEntity(run, entity.id);
  const { instances, isSettled } = yield* queryRow<{ instances: number; isSettled: boolean }>(sql`
    SELECT count(DISTINCT coalesce(keyed_by ->> 'instance', hash::text))::integer AS instances,
      bool_or(${isUnderPresentKey(known)}) AS "isSettled"
    FROM ${barsOf(run, known)}`);
  if (isSettled || rowsRead === 0) return;
  throw refusalFor({
    place: placeOf(table, "key"),
    message: `${counted(instances, "instance")} of ${entity.id} were erased under a key that ${table.label} no longer has, and this load could bring them back`,
    help: `Bar their new keys with \`dmdl erase ${entity.id} KEY... --bar-unknown\`. If the source no longer has them, give it any key that is not in use.`,
  });
}
