// Takes the rows of a source whose names needed resolving to the shards of their instances.
import { type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { bare, inRow, withSlots } from "../columns.ts";
import { type EntityPlan, knownEntity, type Run } from "../plan/plan.ts";
import { type AliasedColumn, aliasedColumns, ownerColumn } from "../read/owners.ts";
import { carriedTerms, namingTerms, type Source } from "../read/source.ts";
import { passedAliasesOf } from "../record/aliases.ts";
import type { Work } from "../requests.ts";
import { copyAliases, ownersByName } from "./aliases.ts";
import { isRespelled, names, withValuesAgain } from "./sources.ts";
import { addRows, gatherRows, HOME, spreadRows } from "./tables.ts";

/** The source as statements by key need it, once all identifiers are settled. */
export function* spreadByInstance({ run }: EntityPlan, source: Source): Work<Source> {
  const { spread, withRivals, table } = source;
  if (!spread) return source;
  const byKey = isRespelled(source) ? yield* withValuesAgain(run, source) : spread.table;
  const aliased = aliasedColumns(run, source, table.links);
  const resolved = (name: string, rows: Sql, terms: readonly { name: string }[]) =>
    withOwners(run, `${name}_${table.dataKey}`, rows, names(terms), aliased);
  const rivalsByKey = withRivals && (yield* spreadRows(run.schemas, `rivals_${table.dataKey}`, withRivals, sql`key`));
  return {
    ...source,
    rows: yield* resolved("owned", byKey, carriedTerms(source)),
    withRivals: rivalsByKey && (yield* resolved("owned_rivals", rivalsByKey, namingTerms(source))),
    spread: undefined,
    hasOwners: true,
  };
}

/** Moves rows that are spread by `key` to each of their aliased names in turn, where they learn its owner. */
function* withOwners(run: Run, name: string, byKey: Sql, terms: readonly string[], aliased: readonly AliasedColumn[]) {
  const [columns, home] = [[...terms], identifier(HOME)];
  const own = () => withSlots(sql`r.key`, columns, inRow(sql`r`));
  const [first] = aliased;
  const instance = first?.column === "key" ? sql`coalesce(${bare(ownerColumn("key"))}, key)` : sql`key`;
  let table = byKey;
  if (first && first.column !== "key") {
    table = yield* spreadRows(run.schemas, name, sql`SELECT ${own()} FROM ${byKey} r`, bare(first.column));
  }
  for (const [index, { column, entity, joined, owner }] of aliased.entries()) {
    const next = aliased[index + 1];
    const [given, found, by] = [sql`r.${bare(column)}`, bare(ownerColumn(column)), next ? bare(next.column) : instance];
    // Whom an identifier that has passed on names depends on the row, which only the coordinator's copy can tell.
    const { hasPassedAliases } = knownEntity(run, entity).state;
    const hasPassed = sql`${given} IN (SELECT DISTINCT identifier FROM ${passedAliasesOf(run, entity)} p)`;
    const plain = sql`
      SELECT ${own()}, o.owner AS ${found}
      FROM ${table} r LEFT JOIN ${ownersByName(run, entity)} o ON o.${home} = r.${home} AND ${given} IS NOT NULL
      ${when(hasPassedAliases, sql`WHERE (${hasPassed}) IS NOT TRUE`)}`;
    const moved = yield* spreadRows(run.schemas, `${name}_${index}`, plain, by);
    if (hasPassedAliases) {
      const passed = yield* gatherRows("passed", sql`SELECT ${own()} FROM ${table} r WHERE ${hasPassed}`);
      yield* addRows(moved, sql`SELECT r.*, ${owner} AS ${found} FROM ${passed} r ${joined}`, by);
    }
    columns.push(ownerColumn(column));
    table = moved;
  }
  return sql`SELECT ${own()} FROM ${table} r`;
}

/** For comparing a table's keys with those that it had under another key expression, which lie in other shards. */
export function* withAllKeysAtHand(plan: EntityPlan, source: Source): Work<{ plan: EntityPlan; source: Source }> {
  if (!plan.run.topology.isDistributed) return { plan, source };
  yield* copyAliases(plan.run, plan.entity.id);
  const columns = [...names(namingTerms(source)), ...(source.resolves === "by join" ? [ownerColumn("key")] : [])];
  const rows = yield* gatherRows("rekeyed", sql`SELECT ${withSlots(sql`key`, columns)} FROM (${source.rows}) r`);
  const newest = yield* gatherRows("stored_keys", sql`SELECT key, feed, shape FROM ${plan.tables.newest}`);
  return { plan: { ...plan, tables: { ...plan.tables, newest } }, source: { ...source, rows: sql`TABLE ${rows}` } };
}
