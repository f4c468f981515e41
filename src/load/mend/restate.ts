// A restatement withdraws all that a table has delivered, and the same load reads it anew.
import { counted, figure } from "../../diagnostics/words.ts";
import { tableName } from "../../migrations/diff/origins.ts";
import { sql } from "../../sql/fragment.ts";
import { isMost } from "../compare/mass-close.ts";
import { refusalFor } from "../fault.ts";
import type { Outcome } from "../outcome.ts";
import { placeOf } from "../plan/mapping.ts";
import type { EntityPlan, TablePlan } from "../plan/plan.ts";
import { planEntity } from "../plan/plan-entity.ts";
import { byKey, type Work } from "../requests.ts";
import { countOpenKeys } from "../store/keys.ts";
import { withdrawAll } from "../store/withdraw.ts";
import { afterAmending, isOfTable, withoutMarks } from "./mending.ts";

/** A load's plan with the tables that it must restate. It leaves no mend pending, since repairs have come before it. */
export function withRestatements(plan: EntityPlan): EntityPlan {
  const { layout, state, stored, run } = plan;
  const pending = (layout.mends ?? []).filter(({ id }) => !state.mends?.[id]);
  // A batch window reads only a part of the table.
  if (pending.length === 0 || (run.options.batch && stored.hasRows)) return plan;
  const restating = pending.filter(({ kind }) => kind === "restate" && stored.hasRows);
  // The table's history belongs to its first clock, which from now on is the present one.
  const formerShapes = (of: number) =>
    plan.shapes.filter(({ dataKey, retired }) => dataKey === of && retired).map(({ shape }) => shape);
  const done = pending.map((mend) => [
    mend.id,
    restating.includes(mend) ? { time: run.time, restated: mend.dataKey, emptied: formerShapes(mend.dataKey) } : {},
  ]);
  const mends = { ...state.mends, ...Object.fromEntries(done) };
  if (restating.length === 0) return { ...plan, state: { ...state, mends } };
  const restated = [...plan.mapped, ...layout.formerTables.map((table) => ({ ...table, label: tableName(table) }))]
    .filter(({ dataKey }) => restating.some((mend) => mend.dataKey === dataKey))
    .map(({ dataKey, label }) => ({ dataKey, label }));
  const anew = planEntity(run, plan.entity.id, plan.mapped, { ...stored, state: { ...stored.state, mends } });
  // The rows that are read anew cannot be appended to timelines that still show the withdrawn ones.
  return {
    ...anew,
    stored,
    restated,
    state: withoutMarks(afterAmending(anew, run.time)),
    outdated: { ...anew.outdated, timelines: true, links: true },
  };
}

type KeyCounts = ReadonlyMap<TablePlan, number>;

/** Gives how many keys each of those that are still mapped `had`. */
export function* withdrawRestated(plan: EntityPlan): Work<{ had: KeyCounts; outcome: Outcome }> {
  const had = new Map<TablePlan, number>();
  for (const { dataKey } of plan.restated ?? []) {
    const table = plan.mapped.find((one) => one.dataKey === dataKey);
    if (table) had.set(table, yield* countOpenKeys(plan, table));
    yield* byKey(withdrawAll(plan, isOfTable(plan, dataKey), sql`data_key = ${dataKey}`));
  }
  return { had, outcome: plan.restated ? { hasChanged: true, hasStaleTimelines: true, hasStaleLinks: true } : {} };
}

/** A restatement rests on the source still having everything. */
export function* refuseShortRestatements(plan: EntityPlan, before: KeyCounts): Work {
  for (const [table, had] of plan.run.options.allowMassClose ? [] : before) {
    const has = yield* countOpenKeys(plan, table);
    if (!((has === 0 && had > 0) || isMost(had - has, had))) continue;
    throw refusalFor({
      place: placeOf(table),
      message: `${table.label} has only ${figure(has)} of the ${counted(had, "key")} that it had delivered, and restating it would withdraw the others' history`,
      help: "Check that the table is whole. If that is meant, run again with --allow-mass-close.",
    });
  }
}
