// The repairs and restatements that migrations ask for. An entity's state says which have been done, and when.
import { Refusal } from "../../diagnostics/refusal.ts";
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { expression, literal } from "../../sql/quote.ts";
import type { ColumnLayout, EntityLayout, Mend } from "../../warehouse/layout.ts";
import { metadataObject } from "../../warehouse/relations.ts";
import { shownTypeOf } from "../../warehouse/slots.ts";
import { bare, isIn } from "../columns.ts";
import type { EntityPlan, Run } from "../plan/plan.ts";
import type { EntityState } from "../plan/state.ts";
import { classify, convert, NEEDS, wantedFor } from "../read/convert.ts";
import { query, StatementFailure, type Work } from "../requests.ts";
import { type Amended, amendObservations, type Mendings } from "../store/amend.ts";
import { anyVer, liveObservations } from "../store/encoding.ts";
import { type Mended, timesOf, withoutMarks } from "./mending.ts";
import { retract } from "./retract.ts";

type Repair = Extract<Mend, { kind: "repair" }>;

/** What was done and that a rollback has since taken out of the layout. */
export function rolledBack({ mends = [] }: EntityLayout, done: EntityState["mends"] = {}) {
  return Object.entries(done).filter(([id]) => !mends.some((mend) => mend.id === id));
}

export function pendingRepairs({ mends = [] }: EntityLayout, done: EntityState["mends"] = {}): Repair[] {
  return mends.filter((mend): mend is Repair => mend.kind === "repair" && !(mend.id in done));
}

function* loadTimes({ schemas }: Run, condition: Sql): Work<string[]> {
  const { rows } = yield* query<{ time: string }>(sql`
    SELECT loaded_at::text AS time FROM ${metadataObject(schemas, "runs")} WHERE status = 'succeeded' AND ${condition}`);
  return rows.map(({ time }) => time);
}

/** Takes back what was rolled back, and then does the repairs that are pending. */
export function* settleRepairs(plan: EntityPlan, mendings: Mendings): Work<Mended & { takenBack: number }> {
  const { run, layout } = plan;
  const amended: Amended[] = [];
  const gone = rolledBack(layout, plan.state.mends).sort(([, one], [, other]) =>
    (other.time ?? "").localeCompare(one.time ?? ""),
  );
  let done = Object.entries(plan.state.mends ?? {});
  for (const [id, { time, restated }] of gone) {
    const isDone = done.some(([other]) => other === id);
    // Repairs that were done together are taken back together, and those that are still wanted are done again.
    done = done.filter(([other, mend]) => other !== id && !(time && !restated && !mend.restated && mend.time === time));
    if (!time || !isDone) continue;
    const times = restated === undefined ? [time] : yield* loadTimes(run, sql`loaded_at >= ${literal(time)}`);
    amended.push(...(yield* retract(plan, mendings, { times, dataKey: restated })));
  }
  for (const repair of pendingRepairs(layout, Object.fromEntries(done))) {
    const result = yield* applyRepair(plan, mendings, repair);
    amended.push(result);
    done.push([repair.id, result.hasChanged ? { time: run.time } : {}]);
  }
  const state = gone.length > 0 ? withoutMarks(plan.state) : plan.state;
  return { plan: { ...plan, state: { ...state, mends: Object.fromEntries(done) } }, amended, takenBack: gone.length };
}

function* applyRepair(plan: EntityPlan, mendings: Mendings, repair: Repair): Work<Amended> {
  const { run, layout, shapes } = plan;
  const column = layout.columns.find(({ key }) => key === repair.column);
  const isUnder = sql`NOT summary ? 'kind' AND migration = ANY (ARRAY[${join(repair.migrations.map(literal))}]::text[])`;
  const times = timesOf(yield* loadTimes(run, isUnder));
  const covering = shapes.filter(({ dataKey, covers }) => dataKey === repair.dataKey && covers.includes(repair.column));
  if (!column || !plan.stored.hasRows) return { withdrawn: 0, added: 0 };
  const slot = bare(column.slot);
  const hasValue = sql`${isIn(
    sql`shape`,
    covering.map(({ shape }) => shape),
  )} AND ${slot} IS NOT NULL`;
  try {
    const repaired = yield* repairedValue(plan, repair, column);
    return yield* amendObservations(plan, mendings, {
      keys: liveObservations(plan, sql`key`, hasValue, anyVer(sql`${times} || ${mendings.all}`)),
      withdraws: sql`CASE WHEN ${hasValue} AND origin = ANY (${times}) THEN ${repaired} IS DISTINCT FROM ${slot} END`,
      copies: sql`is_withdrawn`,
      changes: { [column.slot]: repaired },
    });
  } catch (error) {
    if (!(error instanceof StatementFailure && error.isRepeatable)) throw error;
    throw refusal(plan, column, `fails on a stored value: ${error.cause.publicMessage}`, error.cause.privateText);
  }
}

function* repairedValue(plan: EntityPlan, { using, type: typeThen }: Repair, column: ColumnLayout): Work<Sql> {
  const given = sql`${bare(column.slot)}::text::${shownTypeOf(typeThen)}`;
  const { fields } = yield* query(
    sql`SELECT ${expression(using)} FROM (SELECT ${given} AS value FROM ${plan.tables.newest}) v LIMIT 0`,
  );
  const wanted = wantedFor(column.type);
  const converted = convert(expression(using), classify(fields[0]?.typeId ?? 0).type, wanted);
  if (!converted) throw refusal(plan, column, `does not give ${NEEDS[wanted]}`);
  return sql`(SELECT ${converted} FROM (SELECT ${given} AS value) v)`;
}

function refusal({ entity }: EntityPlan, column: ColumnLayout, fault: string, sample?: string): Refusal {
  return new Refusal(`The repair_using of ${entity.id}.${column.id} ${fault}`, {
    help: "Nothing was changed. Make it handle every stored value, and replace its migration with `dmdl generate migration --supersede`.",
    sample,
  });
}
