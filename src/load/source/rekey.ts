// A changed key expression must not turn an entity's instances into new ones beside the old.
import { isDeepStrictEqual } from "node:util";
import { counted } from "../../diagnostics/words.ts";
import type { TableKey } from "../../language/definition.ts";
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import type { EntityLoad, LiveTable } from "../context.ts";
import { refusalFor, sampleOf } from "../failure.ts";
import { type Feed, placeOf } from "../feeds.ts";
import { attempt, byScan, StatementFailure, type Steps } from "../steps.ts";
import { describeTerms, keyOf } from "./describe.ts";
import type { Source } from "./open.ts";
import { selectRows } from "./rows.ts";
import { keyTerms, selectFrom, type Term } from "./terms.ts";

const OLD_PART = "old_part";

function oldKeyOf({ stored }: EntityLoad, { dataKey, table }: LiveTable): TableKey | undefined {
  const key = stored.state.tables[dataKey]?.key;
  return stored.isEmpty || isDeepStrictEqual(key, table.key) ? undefined : key;
}

/** The terms of the key that the table was last loaded with, if that was another and the table still has them. */
export function* oldKeyTerms(load: EntityLoad, plan: LiveTable): Steps<Term[]> {
  const key = oldKeyOf(load, plan);
  if (!key) return [];
  const terms = keyTerms(plan, key, OLD_PART);
  return (yield* attempt(describeTerms(plan, terms), plan.profile)) instanceof StatementFailure ? [] : terms;
}

export function* refuseChangedKeys(load: EntityLoad, source: Source): Steps {
  const { plan } = source;
  const old = oldKeyOf(load, plan);
  if (!old) return;
  const parts = source.terms.filter(({ name }) => name.startsWith(OLD_PART));
  const columns = parts.map((part) => ({ ...part, converted: sql`r.${identifier(part.name)}` }));
  const doubled = parts.length > 0 ? differing(load, source, old, keyOf(old.kind, columns)) : strangers(load, source);
  const { rows } = yield* byScan<{ count: number; sample: string[] }>(sql`
    WITH doubled AS MATERIALIZED (
      ${doubled}
    )
    SELECT count(*)::integer, ${sampleOf(sql`TABLE doubled`)} AS sample FROM doubled`);
  const { count, sample } = rows[0] as (typeof rows)[number];
  if (count === 0) return;
  const keys = [
    sql`${source.key} AS new_key`,
    ...(parts.length > 0 ? [sql`${keyOf(old.kind, parts)} AS old_key`] : []),
  ];
  throw refusalFor(load.run.options, {
    place: placeOf(plan, "key"),
    message: `The key of ${plan.label} has changed, and ${counted(count, "row")} would become new instances of ${plan.entity} beside the stored ones`,
    help: `Go back to the key ${old.parts.join(", ")}, or archive the stored rows with \`dmdl generate migration --rebuild ${plan.entity}\` and deploy.`,
    keys: sample,
    query: selectFrom(plan, [join(keys)]),
  });
}

function differing(load: EntityLoad, source: Source, old: TableKey, oldKey: Sql): Sql {
  const { idfr, keyColumn, identifierColumn } = load.tables;
  const owner = sql`(SELECT ${keyColumn} FROM ${idfr} WHERE ${identifierColumn} = s.old_key)`;
  return sql`
    SELECT key FROM (
      ${selectRows(load, source, source.plan.feeds[0] as Feed, sql`${oldKey} AS old_key`, [])}
    ) s
    WHERE key <> ${old.kind === "identifiers" ? sql`coalesce(${owner}, old_key)` : sql`old_key`}`;
}

/** With the old key's columns gone, new keys are safe only if every stored key is still delivered. */
function strangers(load: EntityLoad, source: Source): Sql {
  return sql`
    SELECT key FROM (
      SELECT s.key, o.key IS NULL AS is_new, bool_or(s.key IS NULL) OVER () AS some_vanished
      FROM (
        ${selectRows(load, source, source.plan.feeds[0] as Feed, sql``, [])}
      ) s
      FULL JOIN (SELECT key FROM ${load.tables.newest} WHERE feed = ${source.plan.dataKey} AND shape > 0) o
        ON o.key = s.key
    ) k
    WHERE is_new AND some_vanished`;
}
