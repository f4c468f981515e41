// Makes a described table a relation in the warehouse's session, counts its rows and works out its next mark.

import { join, nothing, type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { spreadByKey } from "../cluster/sources.ts";
import { isNothing, whereAll } from "../columns.ts";
import { took } from "../outcome.ts";
import { type EntityPlan, knownEntity, type Run } from "../plan/plan.ts";
import { looksForSweep } from "../plan/shortcuts.ts";
import { once, onlyRow, query, type Work } from "../requests.ts";
import { type LaterRows, laterRows, sharedInstant } from "../store/shared-instant.ts";
import { independentQuery } from "../together.ts";
import { changedRows, findChanges } from "./changed-rows.ts";
import { blaming } from "./diagnose.ts";
import { land } from "./landing.ts";
import type { OpenTransactions } from "./open-transactions.ts";
import { carriedTerms, type Described, type Source, type Windowed } from "./source.ts";
import { clockTerm, selectFrom, type TypedTerm } from "./terms.ts";
import { type MarkFound, watermarkOf } from "./watermark.ts";

type Survey = MarkFound & { readonly count?: string; readonly sweeps: readonly LaterRows[] };

/** A table whose changes were counted has no watermark, so only a sweep is worth another pass. */
const NOT_SURVEYED: Survey = { mark: null, isReached: true, sweeps: [] };

export function* openSource(plan: EntityPlan, described: Described, open: OpenTransactions): Work<Source> {
  const { feeds } = described.table;
  const watermark = watermarkOf(plan, described);
  const sweeps = feeds.map((feed) =>
    looksForSweep(plan, feed) ? laterRows(plan, feed, identifier(clockTerm(feed))) : sql`NULL::json`,
  );
  const whole = { ...described, window: nothing, filter: nothing };
  const counted = yield* blaming(whole, findChanges(plan, described));
  const maySweep = counted?.changes?.rows !== 0 && feeds.some((feed) => looksForSweep(plan, feed));

  function* count(windowed: Windowed) {
    const relation = yield* relationOf(plan.run, windowed);
    const survey = sql`
      SELECT count, ${watermark.found}, sweeps FROM (
        SELECT count(*), ${watermark.highest} AS highest, to_json(ARRAY[${join(sweeps)}]) AS sweeps FROM (
          ${relation.rows}
        ) r
      ) counted`;
    // The next mark is checked against the erased names, to which another table may be about to add.
    const ask = knownEntity(plan.run, plan.entity.id).bars ? query : independentQuery;
    const found = counted && !maySweep ? NOT_SURVEYED : onlyRow(yield* ask<Survey>(survey));
    const rowsRead = counted?.rowsRead ?? Number(found.count);
    return { source: { ...windowed, ...relation, rowsRead, sweeps: found.sweeps.map(sharedInstant) }, found };
  }
  function read(window: Sql) {
    const windowed = {
      ...described,
      window,
      changes: counted?.changes,
      filter: feeds.every(({ policy }) => policy.isWatermarked) ? window : nothing,
    };
    return blaming(windowed, count(windowed));
  }

  const first = yield* read(watermark.window);
  // A mark that no row reaches was an outlier, or its sequence was reset. It says nothing of what has been read.
  const { source, found } = first.found.isReached || isNothing(watermark.window) ? first : yield* read(nothing);
  return {
    ...source,
    readAll: once(() => relationOf(plan.run, { ...source, changes: undefined })),
    resolves: "as written",
    learned: watermark.next(found, open),
    outcome: { rowsRead: source.rowsRead, ...took("changed-rows", source.changes !== undefined) },
  };
}

function* relationOf(run: Run, source: Windowed): Work<Pick<Source, "rows" | "direct" | "spread">> {
  const relation = yield* inWarehouseSession(run, source);
  if (run.topology.isDistributed) return yield* spreadByKey(run, source, relation.rows);
  const { profile, staged, dataKey } = source.table;
  const rows =
    profile === undefined && !staged ? yield* run.topology.gather(`rows_${dataKey}`, relation.rows) : relation.rows;
  return rows === relation.rows ? relation : { rows };
}

function* inWarehouseSession(run: Run, source: Windowed): Work<Pick<Source, "rows" | "direct">> {
  const terms = carriedTerms(source);
  // Filtering outside lets window functions see every row. Without any, the planner moves the filter in.
  const rowsWhere = (column: Sql, condition?: Sql) => sql`
    SELECT * FROM (
      ${selectTerms(source, terms, column, condition)}
    ) r
    ${whereAll(source.filter)}`;
  const { changes } = source;
  const rowsWith = (column: Sql) =>
    changes ? changedRows(source, changes, (condition) => rowsWhere(column, condition)) : rowsWhere(column);
  if (source.table.staged) return { rows: rowsWith(nothing) };
  if (source.table.profile === undefined) return { rows: rowsWith(nothing), direct: { rowsWith } };
  const landed = yield* land(run, source.table, "rows", { rows: rowsWith(nothing), terms });
  const landedWith = (column: Sql) => sql`SELECT ${join([sql`*`, column])} FROM ${landed}`;
  return { rows: landedWith(nothing), direct: { landed, rowsWith: landedWith } };
}

function selectTerms({ table, key }: Described, terms: readonly TypedTerm[], extra = nothing, condition?: Sql): Sql {
  const columns = terms.map(({ name, converted }) => sql`${converted} AS ${identifier(name)}`);
  return selectFrom(table, [sql`${key} AS key`, ...columns, extra], condition);
}

/** The identifiers and the clock of all the table's rows, also of those that its watermark hides. */
export function* identifiersOfAllRows(run: Run, source: Source): Work<Sql> {
  const { table, keyParts, filter } = source;
  if (isNothing(filter)) return source.rows;
  const terms = [...keyParts, ...source.terms.filter(({ name }) => name === clockTerm(table.feeds[0]))];
  return yield* behindWatermark(run, source, "identifiers", terms);
}

/** `key` and some terms of the table's rows, whatever their watermark. The condition is over those columns. */
export function* behindWatermark(
  run: Run,
  source: Described,
  cargo: "identifiers" | "rivals",
  terms: readonly TypedTerm[],
  condition = nothing,
): Work<Sql> {
  const { table } = source;
  const rows = sql`
    SELECT * FROM (
      ${selectTerms(source, terms)}
    ) r
    ${whereAll(condition)}`;
  if (table.profile === undefined) return yield* run.topology.gather(`${cargo}_${table.dataKey}`, rows);
  return sql`TABLE ${yield* land(run, table, cargo, { rows, terms })}`;
}
