// A changed key expression must not turn an entity's instances into new ones beside the old.
import { isDeepStrictEqual } from "node:util";
import { counted } from "../../diagnostics/words.ts";
import type { TableKey } from "../../language/definition.ts";
import { join, type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import type { EntityLoad, LiveTable } from "../context.ts";
import { refusalFor, sampleOf } from "../failure.ts";
import { placeOf } from "../feeds.ts";
import { tableState } from "../state.ts";
import { attempt, byScan, onlyRow, StatementFailure, type Steps } from "../steps.ts";
import { describeTerms, keyOf, type TypedTerm } from "./describe.ts";
import type { Source } from "./open.ts";
import { selectRows } from "./rows.ts";
import { keyTerms, selectFrom, type Term } from "./terms.ts";

const OLD_PART = "old_part";

function oldKeyOf({ stored }: EntityLoad, { dataKey, table }: LiveTable): TableKey | undefined {
  const { key, formerKey } = stored.state.tables[dataKey] ?? {};
  return stored.isEmpty ? undefined : [key, formerKey].find((old) => old && !isDeepStrictEqual(old, table.key));
}

/** The terms of the key that the table was last loaded with, if that was another and the table still has them. */
export function* oldKeyTerms(load: EntityLoad, plan: LiveTable): Steps<Term[]> {
  const key = oldKeyOf(load, plan);
  return key ? yield* formerKeyTerms(plan, key, OLD_PART) : [];
}

/** Empty when the table no longer has the key's columns. */
export function* formerKeyTerms(plan: LiveTable, key: TableKey, prefix: string): Steps<Term[]> {
  const terms = keyTerms(plan, key, prefix);
  return (yield* attempt(describeTerms(plan, terms), plan.profile)) instanceof StatementFailure ? [] : terms;
}

/** Those terms, as columns of the source's row `r`. */
export function formerKeyParts({ terms }: Source, prefix: string): TypedTerm[] {
  return terms
    .filter(({ name }) => name.startsWith(prefix))
    .map((part) => ({ ...part, converted: sql`r.${identifier(part.name)}` }));
}

/** Takes on the table's key, unless it would double an instance. */
export function* acceptKey(load: EntityLoad, source: Source): Steps {
  const { dataKey, table } = source.plan;
  const state = tableState(load, dataKey);
  const old = oldKeyOf(load, source.plan);
  if (!old) {
    state.key = table.key;
    return;
  }
  const isNew = !isDeepStrictEqual(state.key, table.key);
  const isUntried = isNew && !isDeepStrictEqual(state.formerKey, table.key);
  const parts = source.terms.filter(({ name }) => name.startsWith(OLD_PART));
  const oldKey = keyOf(old.kind, formerKeyParts(source, OLD_PART));
  if (parts.length > 0) yield* refuseDoubled(load, source, old, differing(load, source, old, oldKey, isUntried), parts);
  else if (isNew) yield* refuseDoubled(load, source, old, strangers(load, source), parts);
  // An empty table or a batch window proves nothing about the other rows.
  if (!isNew || source.summary.rowsRead === 0 || load.run.options.batch) return;
  state.key = table.key;
  if (isDeepStrictEqual(state.formerKey, table.key)) state.formerKey = undefined;
  if (parts.length > 0 && (yield* hasUnseenKeys(load, source))) state.formerKey ??= old;
}

function* refuseDoubled(load: EntityLoad, source: Source, old: TableKey, doubled: Sql, parts: TypedTerm[]): Steps {
  const { plan } = source;
  const answer = yield* byScan<{ count: number; sample: string[] }>(sql`
    WITH doubled AS MATERIALIZED (
      ${doubled}
    )
    SELECT count(*)::integer, ${sampleOf(sql`TABLE doubled`)} AS sample FROM doubled`);
  const { count, sample } = onlyRow(answer);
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

/** Under a key that has been loaded with before, only a row whose old key names a stored instance can double one. */
function differing(load: EntityLoad, source: Source, old: TableKey, oldKey: Sql, isUntried: boolean): Sql {
  const { idfr, keyColumn, identifierColumn, newest } = load.tables;
  const owner = sql`(SELECT ${keyColumn} FROM ${idfr} WHERE ${identifierColumn} = s.old_key)`;
  const instance = old.kind === "identifiers" ? sql`coalesce(${owner}, old_key)` : sql`old_key`;
  return sql`
    SELECT key FROM (
      ${selectRows(load, source, source.plan.feeds[0], sql`${oldKey} AS old_key`, [])}
    ) s
    WHERE key <> ${instance} ${when(!isUntried, sql`AND EXISTS (SELECT FROM ${newest} o WHERE o.key = ${instance})`)}`;
}

function* hasUnseenKeys(load: EntityLoad, source: Source): Steps<boolean> {
  const { rowCount } = yield* byScan(sql`
    SELECT FROM (
      SELECT key::text FROM ${load.tables.newest} WHERE feed = ${source.plan.dataKey}
      EXCEPT
      SELECT key FROM (
        ${selectRows(load, source, source.plan.feeds[0], sql``, [])}
      ) s
    ) unseen LIMIT 1`);
  return rowCount > 0;
}

/** With the old key's columns gone, new keys are safe only if every stored key is still delivered. */
function strangers(load: EntityLoad, source: Source): Sql {
  return sql`
    SELECT key FROM (
      SELECT s.key, o.key IS NULL AS is_new, bool_or(s.key IS NULL) OVER () AS some_vanished
      FROM (
        ${selectRows(load, source, source.plan.feeds[0], sql``, [])}
      ) s
      FULL JOIN (SELECT key FROM ${load.tables.newest} WHERE feed = ${source.plan.dataKey} AND shape > 0) o
        ON o.key = s.key
    ) k
    WHERE is_new AND some_vanished`;
}
