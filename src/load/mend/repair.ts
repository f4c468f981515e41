// What a `repair_using` makes of stored values.

import { Refusal } from "../../diagnostics/refusal.ts";
import { join, type Sql, sql, when } from "../../sql/fragment.ts";
import { textArray, timestamp, timestamps } from "../../sql/quote.ts";
import type { ColumnLayout, Mend } from "../../warehouse/layout.ts";
import { END_SLOT } from "../../warehouse/slots.ts";
import { withKeysTogether } from "../cluster/borrow.ts";
import { bare, isIn, sameIn } from "../columns.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { NEEDS, wantedFor } from "../read/convert.ts";
import { query, StatementFailure, type Work } from "../requests.ts";
import { type Amended, amend, together } from "../store/amend.ts";
import { asLoaded } from "../store/amendment.ts";
import { anyVer, liveObservations } from "../store/encoding.ts";
import { mendedSince } from "../store/set-aside.ts";
import { IS_LOAD, timesOfRuns } from "./mending.ts";
import { recallOf } from "./merged.ts";
import { asValue, describeRepair, storedResult } from "./probe.ts";

export type Repair = Extract<Mend, { kind: "repair" }>;

/** A repair in terms of stored rows. */
interface Prepared {
  readonly column: ColumnLayout;
  /** The loads under the wrong expression, and whether a row has a value that the table gave. */
  readonly times: Sql;
  readonly hasValue: Sql;
  repaired(value: Sql): Sql;
}

function* prepare(plan: EntityPlan, repair: Repair, column: ColumnLayout): Work<Prepared> {
  const { run, shapes, layout } = plan;
  const described = yield* blaming(plan, [column], query(describeRepair(repair.using, repair.type)));
  const converted = storedResult(repair.using, described, column.type);
  if (!converted) throw refusal(plan, [column], `does not give ${NEEDS[wantedFor(column.type)]}`);
  const covering = shapes.filter(({ dataKey, covers }) => dataKey === repair.dataKey && covers.includes(column.key));
  const isOfShapes = isIn(
    sql`shape`,
    covering.map(({ shape }) => shape),
  );
  return {
    column,
    times: timestamps(yield* timesOfRuns(run, sql`${IS_LOAD} AND migration = ANY (${textArray(repair.migrations)})`)),
    hasValue: join([isOfShapes, when(layout.keepsEnds, sql`(${bare(END_SLOT)} <= eff) IS NOT TRUE`)], " AND "),
    repaired: (value) => sql`(SELECT ${converted} FROM ${asValue(value, repair.type)})`,
  };
}

export function* applyRepair(plan: EntityPlan, repair: Repair): Work<Amended> {
  const column = plan.layout.columns.find(({ key }) => key === repair.column);
  if (!column) return together();
  const { times, hasValue, repaired } = yield* prepare(plan, repair, column);
  const value = bare(column.slot);
  // CASE keeps the expression from the values that it is not meant for, on which it might fail.
  const differs = (isWrong: Sql) =>
    sql`CASE WHEN ${hasValue} AND ${isWrong} THEN ${repaired(value)} IS DISTINCT FROM ${value} END`;
  const amending = amend(plan, {
    keys: liveObservations(plan, sql`key`, differs(anyVer(times))),
    observations: {
      withdraws: differs(sql`ver = ANY (${times})`),
      copies: sql`is_withdrawn`,
      changes: { [column.slot]: repaired(value) },
    },
  });
  return yield* blaming(plan, [column], amending);
}

function repairedColumns({ layout, state }: EntityPlan): ColumnLayout[] {
  return layout.columns.filter(({ key }) => state.repaired?.includes(key));
}

/**
 * Runs an amendment that recalls observations. It is given the value that each slot should have that was ever repaired:
 * as it was loaded, and then as the repairs that now stand make it.
 */
export function* withRepairs(plan: EntityPlan, work: (values: Record<string, Sql>) => Work<Amended>): Work<Amended> {
  const { layout, state } = plan;
  const columns = repairedColumns(plan);
  const values: Record<string, Sql> = {};
  for (const column of columns) {
    let value = asLoaded(column.slot);
    for (const mend of layout.mends ?? []) {
      const done = state.mends?.[mend.id]?.time;
      if (mend.kind !== "repair" || mend.column !== column.key || !done) continue;
      const { times, hasValue, repaired } = yield* prepare(plan, mend, column);
      // A row that stood at the time has been repaired, and its type may have changed since.
      const mended = sql`CASE WHEN replaced < ${timestamp(done)} THEN ${repaired(asLoaded(column.slot))} ELSE ${bare(column.slot)} END`;
      value = sql`CASE WHEN ${hasValue} AND ver = ANY (${times}) THEN ${mended} ELSE ${value} END`;
    }
    values[column.slot] = value;
  }
  return yield* blaming(plan, columns, work(values));
}

/** Takes back the repairs that the plan no longer has, of which the first was done at this time. */
export function takeBackRepairs(plan: EntityPlan, since: Sql): Work<Amended> {
  return withRepairs(plan, (changes) => {
    const slots = Object.keys(changes);
    const withdraws = sql`NOT (${sameIn(slots, bare, (slot) => changes[slot] as Sql)})`;
    return withKeysTogether(plan, mendedSince(plan, since), (together) =>
      amend(together, {
        keys: mendedSince(together, since),
        recall: recallOf(plan, slots),
        observations: { withdraws, copies: sql`is_withdrawn`, changes },
      }),
    );
  });
}

function* blaming<Result>(plan: EntityPlan, columns: readonly ColumnLayout[], work: Work<Result>): Work<Result> {
  try {
    return yield* work;
  } catch (error) {
    if (!(error instanceof StatementFailure && error.isRepeatable) || columns.length === 0) throw error;
    throw refusal(plan, columns, `fails: ${error.cause.publicMessage}`, error.cause.privateText);
  }
}

function refusal({ entity }: EntityPlan, columns: readonly ColumnLayout[], fault: string, sample?: string): Refusal {
  return new Refusal(`The repair_using of ${columns.map(({ id }) => `${entity.id}.${id}`).join(" or ")} ${fault}`, {
    help: "Nothing was changed. Make it handle every stored value, and replace its migration with `dmdl generate migration --supersede`.",
    sample,
  });
}
