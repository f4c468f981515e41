// Takes rows whose names the coordinator has resolved, or must resolve, to the shards of their instances.
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { bare, inRow, withSlots } from "../columns.ts";
import { type EntityPlan, keepsAliases } from "../plan/plan.ts";
import { INSTANCE, withInstances } from "../read/rows.ts";
import { carriedTerms, namingTerms, type Source } from "../read/source.ts";
import type { Work } from "../requests.ts";
import { forResolving, names, WAY_BACK } from "./sources.ts";
import { gatherRows, HOME, spreadRows } from "./tables.ts";

/** The source as statements by key need it, once all names can be resolved. */
export function* spreadByInstance(plan: EntityPlan, given: Source): Work<Source> {
  const { run } = plan;
  const { dataKey, links } = given.table;
  const linksByAlias = links.some(({ layout }) => keepsAliases(run, layout.target));
  const source = linksByAlias ? yield* forResolving(given) : given;
  if (!source.spread?.gathered) return source;
  const spread = (name: string, rows: Sql, by: Sql) => spreadRows(run.schemas, `${name}_${dataKey}`, rows, by);
  const [shard, row] = WAY_BACK.map(inRow(sql`r`)) as [Sql, Sql];

  const resolved = withInstances(plan, source, source.rows);
  const answers = yield* spread("names", resolved.rows, shard);
  const naming = names(namingTerms(source));
  const values = names(carriedTerms(source)).filter((name) => !naming.includes(name));
  const columns = [...["key", ...naming, ...resolved.columns].map(inRow(sql`r`)), ...values.map(inRow(sql`v`))];
  const whole = sql`
    SELECT ${join(columns)} FROM ${answers} r
    JOIN ${source.spread.table} v ON v.${identifier(HOME)} = r.${identifier(HOME)} AND v.ctid = ${row}`;
  const table = yield* spread("resolved", whole, bare(INSTANCE));
  const rivals = source.withRivals && withInstances(plan, source, source.withRivals).rows;
  const withRivals = rivals && sql`TABLE ${yield* spread("rivals", rivals, bare(INSTANCE))}`;
  return { ...source, rows: sql`TABLE ${table}`, withRivals, spread: undefined, hasInstances: true };
}

/** For comparing a table's keys with those that it had under another key expression, which lie in other shards. */
export function* withAllKeysAtHand(plan: EntityPlan, source: Source): Work<{ plan: EntityPlan; source: Source }> {
  if (!plan.run.topology.isDistributed) return { plan, source };
  const columns = [...names(namingTerms(source)), ...(source.hasInstances ? [INSTANCE] : [])];
  const rows = yield* gatherRows("rekeyed", sql`SELECT ${withSlots(sql`key`, columns)} FROM (${source.rows}) r`);
  const newest = yield* gatherRows("stored_keys", sql`SELECT key, feed, shape FROM ${plan.tables.newest}`);
  return { plan: { ...plan, tables: { ...plan.tables, newest } }, source: { ...source, rows: sql`TABLE ${rows}` } };
}
