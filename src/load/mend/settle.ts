// Brings an entity in line with the mends that its migrations list. Its state says which have been done, and when.
import { sql } from "../../sql/fragment.ts";
import { timestamp } from "../../sql/quote.ts";
import type { EntityLayout } from "../../warehouse/layout.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { planEntity } from "../plan/plan-entity.ts";
import { withShapesBefore } from "../plan/shapes.ts";
import type { EntityState } from "../plan/state.ts";
import type { Work } from "../requests.ts";
import { type Amended, together } from "../store/amend.ts";
import { IS_LOAD, type Mended, timesOfRuns, withoutMarks } from "./mending.ts";
import { applyRepair, type Repair, takeBackRepairs } from "./repair.ts";
import { retract } from "./retract.ts";

/** What was done and that a rollback has since taken out of the layout. */
export function rolledBack({ mends = [] }: EntityLayout, done: EntityState["mends"] = {}) {
  return Object.entries(done).filter(([id]) => !mends.some((mend) => mend.id === id));
}

export function pendingRepairs({ mends = [] }: EntityLayout, done: EntityState["mends"] = {}): Repair[] {
  return mends.filter((mend): mend is Repair => mend.kind === "repair" && !(mend.id in done));
}

/** Otherwise the rows that come back would be those of a retired clock, and give way to any other table's. */
function withoutRestatedMappings(plan: EntityPlan): EntityPlan {
  let { stored } = plan;
  for (const [, { time, restated }] of rolledBack(plan.layout, plan.state.mends)) {
    if (time !== undefined && restated !== undefined)
      stored = { ...stored, ...withShapesBefore(stored, restated, time) };
  }
  return { ...planEntity(plan.run, plan.entity.id, plan.mapped, stored), stored: plan.stored };
}

/** Takes back what was rolled back, and then does the repairs that are pending. */
export function* settleRepairs(given: EntityPlan): Work<Mended & { takenBack: number }> {
  const start = withoutRestatedMappings(given);
  const { run, layout, state } = start;
  const gone = rolledBack(layout, state.mends);
  const mends = Object.fromEntries(
    Object.entries(state.mends ?? {}).filter(([id]) => !gone.some(([one]) => one === id)),
  );
  let plan: EntityPlan = { ...start, state: { ...(gone.length > 0 ? withoutMarks(state) : state), mends } };
  const amended: Amended[] = [];

  for (const [, { time, restated }] of gone) {
    if (time === undefined) continue;
    if (restated === undefined) {
      amended.push(yield* takeBackRepairs(plan, timestamp(time)));
      continue;
    }
    const times = yield* timesOfRuns(run, sql`${IS_LOAD} AND loaded_at >= ${timestamp(time)}`);
    const retracted = yield* retract(plan, { times, dataKey: restated });
    amended.push(retracted.amended);
    plan = retracted.plan;
  }
  for (const repair of pendingRepairs(layout, mends)) {
    amended.push(yield* applyRepair(plan, repair));
    const repaired = [...new Set([...(plan.state.repaired ?? []), repair.column])];
    plan = {
      ...plan,
      state: { ...plan.state, repaired, mends: { ...plan.state.mends, [repair.id]: { time: run.time } } },
    };
  }
  return { plan, amended: together(...amended), takenBack: gone.length };
}
