import { digest } from "../../diagnostics/digest.ts";
import { nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { literal } from "../../sql/quote.ts";
import type { EntityLoad, LiveTable } from "../context.ts";
import { placeOf, type TablePlan } from "../feeds.ts";
import { tableState } from "../state.ts";
import { attempt, StatementFailure, type Steps } from "../steps.ts";
import type { TypedTerm } from "./describe.ts";
import type { SourceProblem } from "./probe.ts";
import { termNamed } from "./terms.ts";

/** How a run reads the feeds of a table that go by its watermark. */
export interface Window {
  /** Empty when it reads everything. */
  readonly filter: Sql;
  /** An aggregate that gives the next mark. */
  readonly highest: Sql;
  remember(mark: string | null): void;
}

export function windowOf(load: EntityLoad, source: LiveTable, terms: readonly TypedTerm[]): Window {
  const term = termNamed(terms, "mark");
  const { now, options } = load.run;
  if (!term) return { filter: nothing, highest: sql`NULL`, remember: () => {} };
  if (options.batch) {
    const byMark = sql`mark > ${literal(options.batch.start)} AND mark <= ${literal(options.batch.end)}`;
    // The mark stays: moving it to the window's end would skip the rows between it and the window's start.
    return { filter: source.table.batchFilter ? sql`in_batch` : byMark, highest: sql`NULL`, remember: () => {} };
  }

  const state = tableState(load, source.dataKey);
  const mapping = digest([source.table, source.feeds.map(({ shape, slots }) => [shape, slots]), isTime(term)]);
  const stored = state.mapping === mapping ? state.mark : undefined;
  const from = stored === undefined || options.full ? undefined : lowerBound(source, term, literal(stored));
  const isPlausible = isTime(term) ? sql`mark <= ${now}` : sql`mark::numeric < 'Infinity'`;
  // Only a whole read may move the mark back, as it must after a sequence was reset.
  const isHigher = when(
    from,
    sql`AND mark > ${literal(stored ?? null)}::${isTime(term) ? sql`timestamp` : sql`numeric`}`,
  );
  return {
    filter: from ? sql`(mark >= ${from} OR mark IS NULL)` : nothing,
    highest: sql`max(mark) FILTER (WHERE ${isPlausible} ${isHigher})`,
    remember(mark) {
      state.mapping = mapping;
      state.mark = mark ?? stored;
    },
  };
}

function isTime({ type }: TypedTerm): boolean {
  return type === "time" || type === "text";
}

function lowerBound({ table }: TablePlan, term: TypedTerm, mark: Sql): Sql {
  if (isTime(term)) return sql`${mark}::timestamp - ${literal(table.lookback ?? "1 hour")}::interval`;
  const bound = sql`${mark}::numeric - ${literal(table.lookback ?? "10000")}::numeric`;
  // An index on an integer cannot be searched for a numeric.
  return term.type === "integer" ? sql`floor(${bound})::bigint` : bound;
}

/** Only the server knows whether the watermark is a time or a number, and so which kind its lookback must be. */
export function* lookbackProblem(plan: TablePlan, terms: readonly TypedTerm[]): Steps<SourceProblem[]> {
  const term = termNamed(terms, "mark");
  const { lookback } = plan.table;
  if (!term || lookback === undefined) return [];
  const isNumber = !Number.isNaN(Number(lookback));
  const fits = isTime(term) ? !isNumber || Number(lookback) === 0 : isNumber;
  const bound = lowerBound(plan, term, isTime(term) ? sql`'2000-01-01'` : sql`'0'`);
  if (fits && !((yield* attempt(sql`SELECT ${bound}`, plan.profile)) instanceof StatementFailure)) return [];
  return [
    {
      rule: "source-type",
      place: placeOf(plan, "lookback"),
      message: `The watermark of ${plan.label} is a ${isTime(term) ? "time" : "number"}, so '${lookback}' cannot be its lookback`,
      help: isTime(term) ? "Give an interval, such as '2 hours'." : "Give a number, such as 10000.",
    },
  ];
}
