import { digest } from "../../diagnostics/digest.ts";
import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { literal } from "../../sql/quote.ts";
import { placeOf, type TableMapping } from "../plan/mapping.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { type TableState, tableStateOf } from "../plan/state.ts";
import { attempt, StatementFailure, type Work } from "../requests.ts";
import { isBarred } from "../store/bars.ts";
import { nextHolds, type OpenTransactions } from "./open-transactions.ts";
import type { SourceProblem } from "./problem.ts";
import type { Described } from "./source.ts";
import { type TypedTerm, termNamed } from "./terms.ts";

/** What a read has found out about the table's mark. */
export interface MarkFound {
  readonly mark: string | null;
  /** Whether some row is still at or past the stored mark. */
  readonly isReached: boolean | null;
}

/** How a run reads the feeds of a table that go by its watermark. */
export interface Watermark {
  /** Empty when it reads everything. */
  readonly window: Sql;
  /** An aggregate of the rows, and the columns of a `MarkFound` that follow from it under the name `highest`. */
  readonly highest: Sql;
  readonly found: Sql;
  next(found: MarkFound, open: OpenTransactions): TableState;
}

const UNMOVED = { highest: sql`NULL`, found: sql`NULL AS mark, true AS "isReached"`, next: () => ({}) };

export function watermarkOf({ run, entity, state }: EntityPlan, { table, terms }: Described): Watermark {
  const term = termNamed(terms, "mark");
  const { batch, full } = run.options;
  if (table.staged) {
    const { isPartial, learned } = table.staged;
    // Only the new files were read, so no row is left to filter out.
    return { ...UNMOVED, window: when(isPartial, sql`true`), next: () => learned };
  }
  if (!term) return { ...UNMOVED, window: nothing };
  if (batch) {
    const byMark = sql`mark > ${literal(batch.start)} AND mark <= ${literal(batch.end)}`;
    // The mark stays: moving it to the window's end would skip the rows between it and the window's start.
    return { ...UNMOVED, window: table.defined.batchFilter ? sql`in_batch` : byMark };
  }

  const mapping = digest([
    { ...table.defined, freshness: undefined },
    table.feeds.map(({ shape, valueSlots, setSlots }) => [shape, [...valueSlots, ...setSlots]]),
    isTime(term),
  ]);
  const remembered = tableStateOf(state, table.dataKey);
  const { mark: stored, holds = [] } = remembered.mapping === mapping ? remembered : {};
  const marks = [stored, ...holds.map(({ mark }) => mark)];
  const typed = (mark: Sql) => sql`${mark}::${isTime(term) ? sql`timestamp` : sql`numeric`}`;
  const from = lowerBound(table, term, sql`least(${join(marks.map((mark) => typed(literal(mark ?? null))))})`);
  const highest = sql`(max(mark) FILTER (WHERE ${isTime(term) ? sql`mark <= ${run.now}` : sql`mark::numeric < 'Infinity'`}))::text`;
  // A watermark can be the key, and an erased one must not be stored again.
  const next = sql`CASE WHEN NOT ${isBarred(run, entity.id, sql`highest`)} THEN highest END`;
  return {
    window: full || marks.includes(undefined) ? nothing : sql`(mark >= ${from} OR mark IS NULL)`,
    highest,
    found: sql`${next} AS mark, ${typed(sql`highest`)} >= ${typed(literal(stored ?? null))} AS "isReached"`,
    next({ mark, isReached }, open) {
      // Where the highest watermark cannot be stored, a mark that is out of reach still must not stay.
      const to = mark ?? (isReached === false ? undefined : stored);
      const held = nextHolds(holds, open, { from: isReached ? stored : undefined, to });
      return { mapping, mark: to, holds: held.length > 0 ? held : undefined };
    },
  };
}

export function isTime({ type }: TypedTerm): boolean {
  return type === "time" || type === "text";
}

function lowerBound({ defined }: TableMapping, term: TypedTerm, mark: Sql): Sql {
  if (isTime(term)) return sql`${mark} - ${literal(defined.lookback ?? "1 hour")}::interval`;
  const bound = sql`${mark} - ${literal(defined.lookback ?? "10000")}::numeric`;
  // An index on an integer cannot be searched for a numeric.
  return term.type === "integer" ? sql`floor(${bound})::bigint` : bound;
}

/** Only the server knows whether the watermark is a time or a number, and so which kind its lookback must be. */
export function* lookbackProblem(table: TableMapping, terms: readonly TypedTerm[]): Work<SourceProblem[]> {
  const term = termNamed(terms, "mark");
  const { lookback } = table.defined;
  if (!term || lookback === undefined) return [];
  const isNumber = !Number.isNaN(Number(lookback));
  const fits = isTime(term) ? !isNumber || Number(lookback) === 0 : isNumber;
  const bound = lowerBound(table, term, isTime(term) ? sql`timestamp '2000-01-01'` : sql`0`);
  if (fits && !((yield* attempt(sql`SELECT ${bound}`, table.profile)) instanceof StatementFailure)) return [];
  return [
    {
      rule: "source-type",
      place: placeOf(table, "lookback"),
      message: `The watermark of ${table.label} is a ${isTime(term) ? "time" : "number"}, so '${lookback}' cannot be its lookback`,
      help: isTime(term) ? "Give an interval, such as '2 hours'." : "Give a number, such as 10000.",
    },
  ];
}
