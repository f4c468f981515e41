// A source's rows on a cluster. They move once, from worker to worker, to the shard of their key as it is written.
import { join, nothing, type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { bare, inRow, whereAll, withSlots } from "../columns.ts";
import type { Run } from "../plan/plan.ts";
import { carriedTerms, namingTerms, type Source, type Windowed } from "../read/source.ts";
import type { Work } from "../requests.ts";
import { gatherRows, HOME, spreadRows } from "./tables.ts";

/** The columns by which a gathered row finds its values again. */
const [SHARD, ROW] = ["dmdl_shard", "dmdl_row"];

export const names = (terms: readonly { name: string }[]) => terms.map(({ name }) => name);

/** Reads the rows once, since nodes share no snapshot. */
export function* spreadByKey({ schemas }: Run, source: Windowed, rows: Sql): Work<Pick<Source, "rows" | "spread">> {
  const table = yield* spreadRows(schemas, `rows_${source.table.dataKey}`, rows, sql`key`);
  return { rows: sql`SELECT ${withSlots(sql`key`, names(carriedTerms(source)))} FROM ${table}`, spread: { table } };
}

/** The source with rows that statements across keys can join to anything. */
export function* forResolving(source: Source): Work<Source> {
  return source.spread?.gathered ? source : yield* gathered(source, "rows");
}

/** On a cluster, the source with those of its rows on the coordinator of which a condition holds, less their values. */
export function* gathered(source: Source, name: string, condition = nothing): Work<Source> {
  const { spread, table } = source;
  if (!spread) return source;
  const columns = names(namingTerms(source));
  const fixed = sql`key, ${identifier(HOME)} AS ${bare(SHARD)}, ctid AS ${bare(ROW)}`;
  const select = sql`SELECT ${withSlots(fixed, columns)} FROM ${spread.table} ${whereAll(condition)}`;
  const rows = sql`TABLE ${yield* gatherRows(`${name}_${table.dataKey}`, select)}`;
  return { ...source, rows, spread: { ...spread, gathered: { rows, columns: [SHARD, ROW, ...columns] } } };
}

export function isRespelled({ spread, rows }: Source): boolean {
  return spread?.gathered !== undefined && spread.gathered.rows !== rows;
}

/** Gives a table of the gathered rows as they are now spelled, with their values, spread by their key. */
export function* withValuesAgain({ schemas }: Run, source: Source): Work<Sql> {
  const [{ dataKey }, home] = [source.table, identifier(HOME)];
  const spellings = yield* spreadRows(schemas, `spellings_${dataKey}`, source.rows, bare(SHARD));
  const naming = names(namingTerms(source));
  const values = names(carriedTerms(source)).filter((name) => !naming.includes(name));
  const whole = sql`
    SELECT ${join([...["key", ...naming].map(inRow(sql`r`)), ...values.map(inRow(sql`v`))])} FROM ${spellings} r
    JOIN ${source.spread?.table as Sql} v ON v.${home} = r.${home} AND v.ctid = r.${bare(ROW)}`;
  return yield* spreadRows(schemas, `respelled_${dataKey}`, whole, sql`key`);
}
