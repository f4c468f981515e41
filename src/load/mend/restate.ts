// A restatement withdraws all that a table has delivered, and the same load reads it anew.
import { counted, figure } from "../../diagnostics/words.ts";
import { sql } from "../../sql/fragment.ts";
import { isIn } from "../columns.ts";
import { isMost } from "../compare/mass-close.ts";
import { refusalFor } from "../fault.ts";
import { combine, type Outcome } from "../outcome.ts";
import { placeOf } from "../plan/mapping.ts";
import type { EntityPlan, TablePlan } from "../plan/plan.ts";
import type { Work } from "../requests.ts";
import { amendObservations, amendPeriods } from "../store/amend.ts";
import { countOpenKeys } from "../store/keys.ts";
import { afterAmending, timesOf, withoutMarks } from "./mending.ts";

/** A load's plan with the tables that it must restate. It leaves no mend pending, since repairs have come before it. */
export function withRestatements(plan: EntityPlan): EntityPlan {
  const { layout, state, stored, run } = plan;
  const pending = (layout.mends ?? []).filter(({ id }) => !state.mends?.[id]);
  if (pending.length === 0) return plan;
  const isRestated = (dataKey: number) =>
    stored.hasRows && pending.some((mend) => mend.kind === "restate" && mend.dataKey === dataKey);
  const restated = plan.mapped.filter(({ dataKey }) => isRestated(dataKey));
  const done = pending.map(({ id, kind, dataKey }) => [
    id,
    kind === "restate" && restated.some((table) => table.dataKey === dataKey)
      ? { time: run.time, restated: dataKey }
      : {},
  ]);
  const mends = { ...state.mends, ...Object.fromEntries(done) };
  if (restated.length === 0) return { ...plan, state: { ...state, mends } };
  // The rows that are read anew cannot be appended to timelines that still show the withdrawn ones.
  return {
    ...plan,
    restated,
    state: { ...withoutMarks(afterAmending(plan)), mends },
    outdated: { timelines: true, links: true },
  };
}

/** Gives how many keys the table had. */
export function* withdrawTable(plan: EntityPlan, table: TablePlan): Work<{ had: number; outcome: Outcome }> {
  const { newest, linkPeriods } = plan.tables;
  const none = { all: timesOf([]), retracting: timesOf([]) };
  const [ofFeeds, ofTable] = [isIn(sql`feed`, table.feedIds), sql`data_key = ${table.dataKey}`];
  const had = yield* countOpenKeys(plan, table);
  const outcome = combine(
    yield* amendObservations(plan, none, { keys: sql`SELECT key FROM ${newest} WHERE ${ofFeeds}`, withdraws: ofFeeds }),
    yield* amendPeriods(plan, none, { keys: sql`SELECT key FROM ${linkPeriods} WHERE ${ofTable}`, withdraws: ofTable }),
  );
  return { had, outcome };
}

/** A restatement rests on the source still having everything. */
export function* refuseShortRestatement(plan: EntityPlan, table: TablePlan, had: number): Work {
  const has = yield* countOpenKeys(plan, table);
  if (plan.run.options.allowMassClose || !((has === 0 && had > 0) || isMost(had - has, had))) return;
  throw refusalFor(plan.run.options, {
    place: placeOf(table),
    message: `${table.label} has only ${figure(has)} of the ${counted(had, "key")} that it had delivered, and restating it would withdraw the others' history`,
    help: "Check that the table is whole. If that is meant, run again with --allow-mass-close.",
  });
}
