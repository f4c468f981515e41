import { join, nothing, type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { whereAll } from "../columns.ts";
import type { EntityLoad, LiveTable } from "../context.ts";
import { isWatermarked } from "../feeds.ts";
import { type NewSweep, offeredSweep } from "../observe/sweeps.ts";
import { query, queryRow, StatementFailure, type Steps } from "../steps.ts";
import type { TableSummary } from "../summary.ts";
import { describeTerms, hasUniqueKey, keyOf, type TypedTerm, typeTerms } from "./describe.ts";
import { backToStart, blaming, refusalForProblems } from "./diagnose.ts";
import { land } from "./landing.ts";
import { probeTable } from "./probe.ts";
import { keyTerms, rowTerms, selectFrom, type Term } from "./terms.ts";
import { lookbackProblem, type Window, windowOf } from "./watermark.ts";

/** A mapped table, ready to be read. */
export interface Source {
  readonly plan: LiveTable;
  /** Over the table's own columns. */
  readonly key: Sql;
  readonly keyParts: readonly TypedTerm[];
  readonly terms: readonly TypedTerm[];
  readonly window: Window;
  /** The window's filter when every feed goes by it, so that the run reads no other row. */
  readonly filter: Sql;
  /** The rows that the run reads, in the warehouse's session: `key`, the key's parts and the terms, converted. */
  readonly rows: Sql;
  /** The same with one more column, over the table's own. */
  readonly rowsWith: (column: Sql) => Sql;
  readonly isKeyUnique: boolean;
  /** How many rows do not start with their instance's own key. Absent when they are too many to list. */
  readonly strays?: number;
  /** By the feed's position. */
  readonly sweeps: readonly (NewSweep | null)[];
  readonly summary: TableSummary;
}

/** Learns the table's types, streams it in if it is in another database, counts its rows and moves its mark. */
export function* openSource(load: EntityLoad, plan: LiveTable, extraTerms: readonly Term[]): Steps<Source> {
  const { options } = load.run;
  const parts = keyTerms(plan, plan.table.key);
  const typed = yield* describe(load, plan, [...parts, ...rowTerms(plan, options.batch), ...extraTerms]);
  const keyParts = typed.slice(0, parts.length);
  const terms = typed.slice(parts.length);
  const key = keyOf(plan.table.key.kind, keyParts);
  const window = windowOf(load, plan, terms);
  const filter = plan.feeds.every(({ strategy }) => isWatermarked(strategy)) ? window.filter : nothing;

  // Filtering outside lets window functions see every row. Without any, the planner moves the filter in.
  const carried = plan.table.key.kind === "identifiers" ? typed : terms;
  const columns = [
    sql`${key} AS key`,
    ...carried.map(({ name, converted }) => sql`${converted} AS ${identifier(name)}`),
  ];
  const rowsWith = (column: Sql) => sql`
    SELECT * FROM (
      ${selectFrom(plan, [...columns, column])}
    ) r
    ${whereAll(filter)}`;
  const summary = { table: plan.label, profile: plan.profile, rowsRead: 0, corrections: 0, vanished: 0, closed: 0 };
  load.summary.tables.push(summary);
  const source = {
    plan,
    key,
    keyParts,
    terms,
    window,
    filter,
    rows: rowsWith(nothing),
    rowsWith,
    summary,
    sweeps: [],
    isKeyUnique: yield* hasUniqueKey(plan),
  };
  const local = plan.profile === undefined ? source : yield* blaming(options, source, land(load, source, carried));
  return yield* blaming(options, source, count(load, local));
}

function* describe(load: EntityLoad, plan: LiveTable, terms: readonly Term[]): Steps<TypedTerm[]> {
  let failure: unknown;
  try {
    const typed = typeTerms(terms, yield* query(describeTerms(plan, terms), plan.profile));
    if (typed && (yield* lookbackProblem(plan, typed)).length === 0) return typed;
  } catch (error) {
    if (!(error instanceof StatementFailure)) throw error;
    failure = error;
    yield* backToStart(plan.profile);
  }
  throw refusalForProblems(load.run.options, yield* probeTable(plan, terms)) ?? failure;
}

function* count(load: EntityLoad, source: Source): Steps<Source> {
  const offered = source.plan.feeds.map((feed) => offeredSweep(load, feed));
  const found = yield* queryRow<{ count: string; mark: string | null; sweeps: Source["sweeps"] }>(sql`
    SELECT count(*), (${source.window.highest})::text AS mark, to_json(ARRAY[${join(offered)}]) AS sweeps FROM (
      ${source.rows}
    ) r`);
  source.summary.rowsRead = Number(found.count);
  source.window.remember(found.mark);
  return { ...source, sweeps: found.sweeps };
}
