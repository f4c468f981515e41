// Withdraws what some loads observed, and lets what they replaced hold again.

import { join, type Sql, sql, when } from "../../sql/fragment.ts";
import { textArray, timestamp, timestamps } from "../../sql/quote.ts";
import { withKeysTogether } from "../cluster/borrow.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { type Retracted, tableStateOf } from "../plan/state.ts";
import type { Work } from "../requests.ts";
import { amend, together } from "../store/amend.ts";
import type { Edit } from "../store/amendment.ts";
import { anyVer, newestObservations } from "../store/encoding.ts";
import { reopenPeriods, withReturnedSources } from "../store/reopen.ts";
import { keepsPeriods } from "../store/set-aside.ts";
import { IS_LOAD, isOfTable, type Mended, timesOfRuns, withoutMarks } from "./mending.ts";
import { afterMerges, recallOf } from "./merged.ts";
import { withRepairs } from "./repair.ts";

/** Whether a row is one of this table's, or of any. */
type OfTable = (dataKey?: number) => Sql;

const ofPeriods: OfTable = (dataKey) => (dataKey === undefined ? sql`true` : sql`data_key = ${dataKey}`);

function ofFeedsOf(plan: EntityPlan): OfTable {
  return (dataKey) => (dataKey === undefined ? sql`true` : isOfTable(plan, dataKey));
}

/** `afterwards` still finds the keys that were amended. */
export function* retract(
  start: EntityPlan,
  retraction: Retracted,
  keys?: readonly string[],
  afterwards?: (mended: Mended) => Work<Mended>,
): Work<Mended> {
  const { plan, amended } = yield* withKeysTogether(start, keysTouched(start, retraction, keys), function* (together) {
    const mended = yield* withdraw(together, retraction, keys);
    return afterwards ? yield* afterwards(mended) : mended;
  });
  return { plan: { ...plan, tables: start.tables }, amended };
}

function* withdraw(start: EntityPlan, retraction: Retracted, keys?: readonly string[]): Work<Mended> {
  const { run, state } = start;
  const retracted = keys ? state.retracted : [...(state.retracted ?? []), retraction];
  const plan = { ...start, state: { ...withoutMarks(state), retracted, pairSources: unconverted(start) } };
  const mends = timestamps([run.time, ...(yield* timesOfRuns(run, sql`NOT (${IS_LOAD})`))]);
  const edit = (ofTable: OfTable, instant: Sql, preferred: Sql): Edit => ({
    withdraws: sql`${ofTable(retraction.dataKey)} AND ver = ANY (${timestamps(retraction.times)})`,
    copies: sql`${ofTable(retraction.dataKey)} AND ${comesBack(plan, ofTable, mends, instant, preferred)}`,
  });
  const merged = afterMerges(plan);

  const amended = yield* withRepairs(plan, (values) =>
    amend(plan, {
      keys: keysTouched(plan, retraction, keys),
      retracted: keys && timestamps(retraction.times),
      recall: recallOf(plan, Object.keys(values)),
      observations: {
        ...edit(ofFeedsOf(plan), sql`feed, shape, eff`, sql`is_own`),
        changes: { ...values, ...merged.sets },
      },
      periods: {
        ...edit(ofPeriods, sql`type_key, data_key, ${merged.target}, eff`, sql`eff_to`),
        changes: { target: merged.target },
      },
    }),
  );
  const reopened = yield* reopenPeriods(plan, (time) => isRetracted(plan, ofPeriods, time));
  const pairSources = amended.added > 0 ? yield* withReturnedSources(plan) : plan.state.pairSources;
  return { plan: { ...plan, state: { ...plan.state, pairSources } }, amended: together(amended, reopened) };
}

function keysTouched(plan: EntityPlan, retraction: Retracted, given?: readonly string[]): Sql {
  if (given) return sql`SELECT unnest(${textArray(given)}) AS key`;
  const { tables, run, layout } = plan;
  const [times, ofFeeds] = [timestamps(retraction.times), ofFeedsOf(plan)(retraction.dataKey)];
  const periods = sql`
    UNION ALL SELECT key FROM ${tables.linkPeriods}
    WHERE ${ofPeriods(retraction.dataKey)} AND (replaced IS NULL AND ARRAY[ver, ended] && ${times} OR replaced = ANY (${times}))`;
  return sql`
    SELECT key FROM ${newestObservations(plan)} o WHERE ${ofFeeds} AND ${anyVer(times)}
    UNION ALL SELECT key FROM ${tables.earlier} o
    WHERE ${ofFeeds} AND (replaced IS NULL AND ${anyVer(times)} OR replaced = ANY (${times}))
    ${when(keepsPeriods(run.layout, layout), periods)}`;
}

/** Whether the load of this time is retracted for a recalled row, now or from before. */
function isRetracted({ state }: EntityPlan, ofTable: OfTable, time: Sql): Sql {
  const forAll = (state.retracted ?? []).map(
    ({ times, dataKey }) => sql`${ofTable(dataKey)} AND ${time} = ANY (${timestamps(times)})`,
  );
  return sql`(${join([sql`${time} = ANY (retracted)`, ...forAll], " OR ")})`;
}

/**
 * Of the rows that loads replaced at an instant, the last that is not retracted itself comes back, unless a load that
 * stands has had the last word there. What `mends` have set aside are only earlier copies.
 */
function comesBack(plan: EntityPlan, ofTable: OfTable, mends: Sql, instant: Sql, preferred: Sql): Sql {
  const restatements = Object.values(plan.state.mends ?? {}).flatMap(({ time, restated }) =>
    time && restated !== undefined ? sql`NOT (${ofTable(restated)} AND replaced = ${timestamp(time)})` : [],
  );
  const byLoad = sql`replaced <> ALL (${mends})`;
  const isUndone = join([isRetracted(plan, ofTable, sql`replaced`), ...restatements], " AND ");
  const isCandidate = sql`(${byLoad} AND NOT ${isRetracted(plan, ofTable, sql`ver`)}) IS TRUE`;
  const there = sql`PARTITION BY key COLLATE "C", ${instant}`;
  const last = (condition: Sql) => sql`max(replaced) FILTER (WHERE ${condition}) OVER (${there})`;
  return sql`
    ${isCandidate} AND ${isUndone} AND ${last(byLoad)} = ${last(isUndone)}
    AND row_number() OVER (${there} ORDER BY ${isCandidate} DESC, replaced DESC, ${preferred} DESC) = 1
    AND NOT bool_or(replaced IS NULL AND NOT is_withdrawn) OVER (${there})`;
}

/** Periods may come back from before their table gained ends. This has the next load turn them into rows again. */
function unconverted({ state }: EntityPlan) {
  return state.pairSources.map(({ asRows, ...source }) =>
    tableStateOf(state, source.dataKey).links?.[source.typeKey]?.mode === "rows" ? source : { ...source, asRows },
  );
}
