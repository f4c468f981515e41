// What every way of putting history right shares: it amends observations, and the general derivation follows.
import { Refusal } from "../../diagnostics/refusal.ts";
import { type Sql, sql } from "../../sql/fragment.ts";
import { textArray } from "../../sql/quote.ts";
import { metadataObject } from "../../warehouse/relations.ts";
import { isIn } from "../columns.ts";
import type { EntityPlan, Run } from "../plan/plan.ts";
import type { EntityState } from "../plan/state.ts";
import { aliasesOf } from "../record/aliases.ts";
import { query, queryRow, type Work } from "../requests.ts";
import type { Amended } from "../store/amend.ts";
import { isBarred } from "../store/bars.ts";

/** What was done to one entity, and its plan with the state that this leaves. */
export interface Mended {
  readonly plan: EntityPlan;
  readonly amended: Amended;
}

/** A run that mends has its kind in its summary. */
export const IS_LOAD = sql`NOT summary ? 'kind'`;

/** The load times of the runs that stand, and of which a condition holds. */
export function* timesOfRuns({ schemas }: Run, condition: Sql): Work<string[]> {
  const { rows } = yield* query<{ time: string }>(sql`
    SELECT loaded_at::text AS time FROM ${metadataObject(schemas, "runs")} WHERE status = 'succeeded' AND ${condition}`);
  return rows.map(({ time }) => time);
}

/** The time of the entity's last load, and the first instant after it. A run that names no entities counts for all. */
export function lastLoadOf({ run, layout }: EntityPlan): Work<{ time: string; after: string }> {
  return queryRow(sql`
    SELECT time::text, (time + interval '1 microsecond')::text AS after FROM (
      SELECT coalesce(max(loaded_at), ${run.now}) AS time FROM ${metadataObject(run.schemas, "runs")}
      WHERE status = 'succeeded' AND ${IS_LOAD} AND (summary -> 'entityKeys' @> '${layout.key}') IS NOT FALSE
    ) last_load`);
}

/** Whether an observation is one of this table's. */
export function isOfTable({ shapes }: EntityPlan, dataKey: number): Sql {
  return isIn(sql`feed`, [...new Set(shapes.filter((shape) => shape.dataKey === dataKey).map(({ feed }) => feed))]);
}

/** Makes the next load read the entity's tables whole. */
export function withoutMarks(state: EntityState): EntityState {
  const tables = Object.entries(state.tables).map(([dataKey, table]) => [
    dataKey,
    { ...table, mark: undefined, holds: undefined },
  ]);
  return { ...state, tables: Object.fromEntries(tables) };
}

/** Forgets what was worked out from the observations as they were. An end that has come back may wait, from `since` on. */
export function afterAmending({ state, layout }: EntityPlan, since: string): EntityState {
  const tables = Object.entries(state.tables).map(([dataKey, table]) => [
    dataKey,
    { ...table, hasClosedPast: undefined, hasAnsweredPast: undefined },
  ]);
  const nextEnd = layout.keepsEnds ? [since, state.nextEnd ?? since].sort()[0] : undefined;
  return { ...state, tables: Object.fromEntries(tables), keyCounts: undefined, tests: undefined, nextEnd };
}

/** The keys of the instances that some keys or aliases name. Messages give positions, because a key must not reach a log. */
export function* instancesNamed({ run, entity, tables }: EntityPlan, names: readonly string[]): Work<string[]> {
  const among = (rows: Sql, column: Sql) => sql`SELECT * FROM ${rows} r WHERE ${column} = ANY (${textArray(names)})`;
  const aliases = yield* run.topology.gather("named_aliases", among(aliasesOf(run, entity.id), sql`identifier`));
  const stored = yield* run.topology.gather("named_keys", among(tables.newest, sql`key`));
  const { keys, barred } = yield* queryRow<{ keys: (string | null)[]; barred: boolean[] }>(sql`
    SELECT array_agg(stored ORDER BY position) AS keys, array_agg(${isBarred(run, entity.id, sql`name`)} ORDER BY position) AS barred
    FROM unnest(${textArray(names)}) WITH ORDINALITY given (name, position)
    LEFT JOIN (${aliases}) a ON a.identifier = name
    LEFT JOIN LATERAL (
      SELECT owner AS stored WHERE owner IS NOT NULL
      UNION ALL SELECT key FROM (${stored}) o WHERE key = name
      LIMIT 1
    ) s ON true`);
  const unknown = keys.indexOf(null);
  if (unknown === -1) return keys as string[];
  const which = names.length === 1 ? "that key" : `key number ${unknown + 1}`;
  throw new Refusal(
    barred[unknown]
      ? `The ${entity.id} under ${which} has been erased`
      : `The warehouse has no ${entity.id} under ${which}`,
    {
      help: "Give a key as the views spell it, or an alias. Nothing was changed.",
    },
  );
}
