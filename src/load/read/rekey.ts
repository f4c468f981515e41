// A changed key expression must not turn an entity's instances into new ones beside the old.

import { isDeepStrictEqual } from "node:util";
import { counted } from "../../diagnostics/words.ts";
import { join, type Sql, sql, when } from "../../sql/fragment.ts";
import { withAllKeysAtHand } from "../cluster/instances.ts";
import { refusalFor, sampleOf } from "../fault.ts";
import { placeOf } from "../plan/mapping.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { type TableState, tableStateOf } from "../plan/state.ts";
import { byScan } from "../planner.ts";
import { aliasesOf } from "../record/aliases.ts";
import { acrossKeys, onlyRow, type Work } from "../requests.ts";
import { keysOf, openKeys } from "../store/keys.ts";
import { type FormerKey, partsInRow, partsOf, storedKeyOf } from "./former-keys.ts";
import { selectRows } from "./rows.ts";
import type { Source } from "./source.ts";
import { keyOf, selectFrom } from "./terms.ts";

/** Takes on the table's key, unless it would double an instance. Gives what the table's state gains by that. */
export function* acceptKey(plan: EntityPlan, source: Source): Work<TableState> {
  const old = storedKeyOf(plan, source.table);
  if (!old) return { key: source.table.defined.key };
  const atHand = yield* withAllKeysAtHand(plan, source);
  return yield* acrossKeys(acceptChangedKey(atHand.plan, atHand.source, old));
}

function* acceptChangedKey(plan: EntityPlan, source: Source, old: FormerKey): Work<TableState> {
  const { dataKey, defined } = source.table;
  const { key } = defined;
  const before = tableStateOf(plan.state, dataKey);
  const isNew = !isDeepStrictEqual(before.key, key);
  const isReturning = isDeepStrictEqual(before.formerKey, key);
  const canCompare = partsOf(source, old).length > 0;
  if (canCompare) yield* refuseDoubled(source, old, differing(plan, source, old, isNew && !isReturning));
  else if (isNew) yield* refuseDoubled(source, old, newBesideVanished(plan, source));
  // An empty table or a batch window proves nothing about the other rows.
  if (!isNew || source.rowsRead === 0 || plan.run.options.batch) return {};
  const formerKey = isReturning ? undefined : before.formerKey;
  return { key, formerKey: formerKey ?? (canCompare && (yield* hasUnseenKeys(plan, source)) ? old.key : undefined) };
}

function* refuseDoubled(source: Source, old: FormerKey, doubled: Sql): Work {
  const { table } = source;
  const answer = yield* byScan<{ count: number; sample: string[] }>(sql`
    WITH doubled AS MATERIALIZED (
      ${doubled}
    )
    SELECT count(*)::integer, ${sampleOf(sql`TABLE doubled`)} AS sample FROM doubled`);
  const { count, sample } = onlyRow(answer);
  if (count === 0) return;
  const parts = partsOf(source, old);
  const keys = [sql`${source.key} AS new_key`, when(parts.length > 0, sql`${keyOf(old.key.kind, parts)} AS old_key`)];
  throw refusalFor({
    place: placeOf(table, "key"),
    message: `The key of ${table.label} has changed, and ${counted(count, "row")} would become new instances of ${table.entity} beside the stored ones`,
    help: `Go back to the key ${old.key.parts.join(", ")}, or archive the stored rows with \`dmdl generate migration --rebuild ${table.entity}\` and deploy.`,
    keys: sample,
    query: selectFrom(table, [join(keys)]),
  });
}

function deliveredKeys(plan: EntityPlan, source: Source, columns?: Sql): Sql {
  return selectRows(plan, source, source.table.feeds[0], columns);
}

/** Under a key that has been loaded with before, only a row whose old key names a stored instance can double one. */
function differing(plan: EntityPlan, source: Source, old: FormerKey, isUntried: boolean): Sql {
  const owner = sql`(SELECT owner FROM ${aliasesOf(plan.run, plan.entity.id)} a WHERE identifier = s.old_key)`;
  const instance = old.key.kind === "identifiers" ? sql`coalesce(${owner}, old_key)` : sql`old_key`;
  const isStored = sql`EXISTS (SELECT FROM ${plan.tables.newest} o WHERE o.key = ${instance})`;
  return sql`
    SELECT key FROM (
      ${deliveredKeys(plan, source, sql`${keyOf(old.key.kind, partsInRow(source, old))} AS old_key`)}
    ) s
    WHERE key <> ${instance} ${when(!isUntried, sql`AND ${isStored}`)}`;
}

function* hasUnseenKeys(plan: EntityPlan, source: Source): Work<boolean> {
  const { rowCount } = yield* byScan(sql`
    SELECT FROM (
      ${keysOf(plan, source.table)}
      EXCEPT
      SELECT key FROM (
        ${deliveredKeys(plan, source)}
      ) s
    ) unseen LIMIT 1`);
  return rowCount > 0;
}

/** With the old key's columns gone, new keys are safe only if every stored key is still delivered. */
function newBesideVanished(plan: EntityPlan, source: Source): Sql {
  return sql`
    SELECT key FROM (
      SELECT s.key, o.key IS NULL AS is_new, bool_or(s.key IS NULL) OVER () AS some_vanished
      FROM (
        ${deliveredKeys(plan, source)}
      ) s
      FULL JOIN (${openKeys(plan, source.table)}) o ON o.key = s.key
    ) k
    WHERE is_new AND some_vanished`;
}
