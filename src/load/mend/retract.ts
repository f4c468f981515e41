// Withdraws what some runs observed, and lets what they corrected hold again.
import { Refusal } from "../../diagnostics/refusal.ts";
import { join, nothing, type Sql, sql } from "../../sql/fragment.ts";
import { literal } from "../../sql/quote.ts";
import { metadataObject } from "../../warehouse/relations.ts";
import { isIn } from "../columns.ts";
import type { EntityPlan, Run } from "../plan/plan.ts";
import { query, type Work } from "../requests.ts";
import { type Amended, amendObservations, amendPeriods, type Mendings } from "../store/amend.ts";
import { anyVer, newestObservations } from "../store/encoding.ts";
import { instancesNamed, type Mended, timesOf, withoutMarks } from "./mending.ts";

export interface Retraction {
  /** The load times of the runs. */
  readonly times: readonly string[];
  /** Those of runs that were retracted before, whose rows must not come back. */
  readonly earlier?: readonly string[];
  readonly keys?: readonly string[];
  readonly dataKey?: number;
}

export function* retractRuns(
  plan: EntityPlan,
  mendings: Mendings,
  runs: { readonly first: string; readonly last: string },
  names: readonly string[] = [],
): Work<Mended> {
  const times = yield* loadTimesOf(plan.run, runs);
  const keys = names.length > 0 ? yield* instancesNamed(plan, names) : undefined;
  const earlier = plan.state.retracted;
  const amended = yield* retract(plan, mendings, { times, earlier, keys });
  const retracted = keys ? earlier : [...new Set([...(earlier ?? []), ...times])];
  return { plan: { ...plan, state: { ...withoutMarks(plan.state), retracted } }, amended };
}

function* loadTimesOf({ schemas }: Run, { first, last }: { first: string; last: string }): Work<string[]> {
  const { rows } = yield* query<{ run: string; time: string | null }>(sql`
    SELECT run, CASE WHEN status = 'succeeded' AND NOT summary ? 'kind' THEN loaded_at::text END AS time
    FROM ${metadataObject(schemas, "runs")} WHERE run BETWEEN ${literal(first)}::numeric AND ${literal(last)}::numeric`);
  const help = "`dmdl status` lists the recent runs. Nothing was changed.";
  if (BigInt(first) > BigInt(last)) throw new Refusal(`Run ${first} comes after run ${last}`, { help });
  const missing = [first, last].find((one) => !rows.some(({ run }) => BigInt(run) === BigInt(one)));
  if (missing !== undefined) throw new Refusal(`There is no run ${missing}`, { help });
  const times = rows.flatMap(({ time }) => time ?? []);
  if (times.length > 0) return times;
  throw new Refusal(
    first === last ? `Run ${first} is not a load that stands` : `No run from ${first} to ${last} is a load that stands`,
    { help },
  );
}

export function* retract(plan: EntityPlan, mendings: Mendings, retraction: Retraction): Work<Amended[]> {
  const { tables, shapes } = plan;
  const { keys, dataKey, earlier = [] } = retraction;
  const [times, ever] = [timesOf(retraction.times), timesOf([...retraction.times, ...earlier])];
  const feeds = shapes.filter((shape) => shape.dataKey === dataKey).map(({ feed }) => feed);
  const scope = (ofTable: Sql) =>
    join(
      [sql`true`, dataKey === undefined ? nothing : ofTable, keys ? sql`key IN (${join(keys.map(literal))})` : nothing],
      " AND ",
    );
  const isOf = (some: Sql) => sql`(origin = ANY (${some}) OR ver = ANY (${some}))`;
  /** Of the rows that the runs replaced at an instant, the last comes back, unless a later run has spoken there. */
  const comesBack = (instant: Sql) => {
    const isCandidate = sql`replaced = ANY (${ever}) AND NOT ${isOf(ever)}`;
    return sql`
      ${isCandidate} AND ver = max(ver) FILTER (WHERE ${isCandidate}) OVER (PARTITION BY ${instant})
      AND bool_or(is_withdrawn OR replaced = ANY (${times})) OVER (PARTITION BY ${instant})
      AND NOT bool_or(replaced IS NULL AND NOT is_withdrawn) OVER (PARTITION BY ${instant})`;
  };

  const mayBeOf = sql`${times} || ${mendings.all}`;
  const ofFeeds = scope(isIn(sql`feed`, feeds));
  const observations = yield* amendObservations(plan, mendings, {
    keys: sql`
      SELECT key FROM ${newestObservations(plan)} o WHERE ${ofFeeds} AND ${anyVer(mayBeOf)}
      UNION ALL
      SELECT key FROM ${tables.earlier} o WHERE ${ofFeeds} AND (${anyVer(mayBeOf)} OR replaced = ANY (${times}))`,
    withdraws: sql`${ofFeeds} AND ${isOf(times)}`,
    copies: sql`${ofFeeds} AND ${comesBack(sql`key, feed, shape, eff`)}`,
  });

  const ofTable = scope(sql`data_key = ${dataKey ?? 0}`);
  const unlessEnded = (column: Sql) => sql`CASE WHEN ended <> ALL (${times}) THEN ${column} END`;
  const periods = yield* amendPeriods(plan, mendings, {
    keys: sql`SELECT key FROM ${tables.linkPeriods} WHERE ${ofTable} AND ARRAY[ver, ended, replaced] && (${mayBeOf})`,
    withdraws: sql`${ofTable} AND (${isOf(times)} OR ended = ANY (${times}))`,
    copies: sql`
      ${ofTable} AND (is_withdrawn AND eff_to IS NOT NULL AND NOT ${isOf(times)} OR ${comesBack(sql`key, type_key, data_key, target, eff`)})`,
    changes: { eff_to: unlessEnded(sql`eff_to`), ended: unlessEnded(sql`ended`) },
  });
  return [observations, periods];
}
