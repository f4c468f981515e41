// Brings a source's rows to the shards of their instances. Most rows name theirs as it is written, and move once, from
// worker to worker. Any other name is resolved on the coordinator, which sees names and times, but no attribute's value.

import { type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { bare, withSlots } from "../columns.ts";
import type { Run } from "../plan/plan.ts";
import { carriedTerms, namingTerms, type Source, type Windowed } from "../read/source.ts";
import type { Work } from "../requests.ts";
import { gatherRows, HOME, spreadRows } from "./tables.ts";

/** The columns by which a gathered row finds its values again. */
export const WAY_BACK = ["dmdl_shard", "dmdl_row"] as const;

export const names = (terms: readonly { name: string }[]) => terms.map(({ name }) => name);

/** Reads the rows once, since nodes share no snapshot, and puts each where its key belongs. */
export function* spreadByKey({ schemas }: Run, source: Windowed, rows: Sql): Work<Pick<Source, "rows" | "spread">> {
  const table = yield* spreadRows(schemas, `rows_${source.table.dataKey}`, rows, sql`key`);
  return { rows: sql`SELECT ${withSlots(sql`key`, names(carriedTerms(source)))} FROM ${table}`, spread: { table } };
}

/** The source with rows that statements across keys can join to anything. On a cluster they then lack their values. */
export function* forResolving(source: Source): Work<Source> {
  const { spread, table } = source;
  if (!spread || spread.gathered) return source;
  const [shard, row] = WAY_BACK.map(bare) as [Sql, Sql];
  const columns = names(namingTerms(source));
  const fixed = sql`key, ${identifier(HOME)} AS ${shard}, ctid AS ${row}`;
  const rows = yield* gatherRows(
    `rows_${table.dataKey}`,
    sql`SELECT ${withSlots(fixed, columns)} FROM ${spread.table}`,
  );
  return { ...source, rows: sql`TABLE ${rows}`, spread: { ...spread, gathered: [...WAY_BACK, ...columns] } };
}
