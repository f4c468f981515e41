// Changes stored observations without losing any. What is withdrawn stays, marked as replaced, and what takes its place is
// a copy with this run's time. So `p_ver_tmstp` and undo need nothing new.
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { endSlotsOf, outgoingOf } from "../../warehouse/layout.ts";
import { bare, countOf, inRow, only, type Row, withSlots } from "../columns.ts";
import type { Outcome } from "../outcome.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { hashes } from "../plan/shortcuts.ts";
import { byIndex, byScan } from "../planner.ts";
import { onlyRow, query, type Work } from "../requests.ts";
import { refill, STALE_LINKS, STALE_TIMELINES } from "../work-tables.ts";
import { caughtUp, EACH_INSTANT, INSTANT_COLUMNS, type Observations, observationColumns } from "./encoding.ts";

const AMENDED = sql`pg_temp.dmdl_amended`;

/**
 * Conditions on each stored instant of some keys, be it live or replaced. They may use window functions, the row's
 * columns, `origin` (the load time of the run that observed it, through any copies) and in `copies`, `is_withdrawn`.
 */
export interface Amendment {
  readonly keys: Sql;
  readonly withdraws: Sql;
  readonly copies?: Sql;
  /** What differs in a copy. */
  readonly changes?: Readonly<Record<string, Sql>>;
}

/** The load times of the runs that have mended history, and of those among them that took something back. */
export interface Mendings {
  readonly all: Sql;
  readonly retracting: Sql;
}

export interface Amended extends Outcome {
  readonly withdrawn: number;
  readonly added: number;
}

/** Moves the keys' newest observations among their earlier ones, where they can be changed as plain rows. */
export function gatherObservations(observations: Observations, keys: Sql): Sql {
  const { newest, earlier } = observations.tables;
  return sql`
    WITH moved AS (DELETE FROM ${newest} WHERE key IN (${keys}) RETURNING *)
    INSERT INTO ${earlier} (${observationColumns(observations)})
    SELECT ${observationColumns(observations, caughtUp(observations))} FROM moved o;`;
}

/** Moves the last live observation of each key and feed back. */
export function electNewest(observations: Observations, keys: Sql): Sql {
  const { newest, earlier } = observations.tables;
  return sql`
    WITH moved AS (
      DELETE FROM ${earlier} WHERE ctid = ANY (ARRAY(
        SELECT DISTINCT ON (key, feed) ctid FROM ${earlier} WHERE key IN (${keys}) AND replaced IS NULL
        ORDER BY key, feed, eff DESC, ver DESC, shape DESC))
      RETURNING *
    )
    INSERT INTO ${newest} (${observationColumns(observations)}) SELECT ${observationColumns(observations)} FROM moved;`;
}

/** `instant` names the columns that the copies of one observation share. */
function judged(rows: Sql, instant: Sql, { all, retracting }: Mendings, { withdraws, copies }: Amendment): Sql {
  const isOriginal = sql`ver <> ALL (${all}) AND (replaced = ANY (${retracting})) IS NOT TRUE`;
  const origin = sql`coalesce(max(ver) FILTER (WHERE ${isOriginal}) OVER (PARTITION BY ${instant} ORDER BY ver), ver)`;
  return sql`
    SELECT *, (${copies ?? sql`false`}) IS TRUE AS is_copied FROM (
      SELECT *, CASE WHEN replaced IS NULL THEN (${withdraws}) IS TRUE ELSE false END AS is_withdrawn FROM (
        SELECT *, CASE WHEN ver = ANY (${all}) THEN ${origin} ELSE ver END AS origin FROM (
          ${rows}
        ) i
      ) i
    ) i`;
}

function changed({ changes = {} }: Amendment, otherwise: Row): Row {
  return (column) => changes[column] ?? otherwise(column);
}

function* plannerFor(plan: EntityPlan, keys: Sql): Work<typeof byIndex | undefined> {
  const { rowCount } = yield* byScan(refill(AMENDED, sql`key varchar`, sql`SELECT DISTINCT key FROM (${keys}) k`));
  if (rowCount === 0) return undefined;
  yield* query(sql`ANALYZE ${AMENDED}`);
  return hashes(plan, rowCount) ? byScan : byIndex;
}

export function* amendObservations(plan: EntityPlan, mendings: Mendings, amendment: Amendment): Work<Amended> {
  const { tables, run, observedSlots } = plan;
  const planned = yield* plannerFor(plan, amendment.keys);
  if (!planned) return { withdrawn: 0, added: 0 };
  const keys = sql`TABLE ${AMENDED}`;
  const instants = sql`
    SELECT ${withSlots(sql`ctid AS location, replaced, key, feed, shape, rank, ${EACH_INSTANT}`, observedSlots)}
    FROM ${tables.earlier} o WHERE key IN (${keys})`;
  // The instants that share a row and a fate stay in one row.
  const regrouped = (replaced: Sql, ver: Sql, condition: Sql, row: Row) => sql`
    SELECT ${replaced}, ${observationColumns(plan, only(INSTANT_COLUMNS, inRow(sql`g`), row))} FROM (
      SELECT location, max(eff) AS eff, max(${ver}) AS ver,
        nullif(trim_array(array_agg(eff ORDER BY eff), 1), '{}') AS repeat_effs,
        nullif(trim_array(array_agg(${ver} ORDER BY eff), 1), '{}') AS repeat_vers
      FROM judged WHERE ${condition} GROUP BY location
    ) g JOIN ${tables.earlier} o ON o.ctid = g.location`;
  const isSplit = sql`location IN (SELECT location FROM judged WHERE is_withdrawn)`;
  const rows = [
    regrouped(run.now, sql`ver`, sql`is_withdrawn`, bare),
    regrouped(sql`NULL`, sql`ver`, sql`NOT is_withdrawn AND ${isSplit}`, bare),
    regrouped(sql`NULL`, run.now, sql`is_copied`, changed(amendment, bare)),
  ];
  const answer = yield* planned<Amended>(sql`
    ${gatherObservations(plan, keys)}
    WITH judged AS MATERIALIZED (
      ${judged(instants, sql`key, feed, shape, eff`, mendings, amendment)}
    ),
    removed AS (
      DELETE FROM ${tables.earlier} WHERE ctid = ANY (ARRAY(SELECT DISTINCT location FROM judged WHERE is_withdrawn))
    ),
    written AS (
      INSERT INTO ${tables.earlier} (replaced, ${observationColumns(plan)})
      ${join(rows, "\nUNION ALL\n")}
      RETURNING key
    ),
    stale AS (INSERT INTO ${STALE_TIMELINES} SELECT DISTINCT key, timestamp '-infinity' FROM written RETURNING key),
    relinked AS (INSERT INTO ${STALE_LINKS} TABLE stale)
    SELECT ${countOf(sql`judged WHERE is_withdrawn`)} AS withdrawn, ${countOf(sql`judged WHERE is_copied`)} AS added`);
  yield* planned(electNewest(plan, keys));
  const { withdrawn, added } = onlyRow(answer);
  const hasChanged = withdrawn + added > 0;
  return { withdrawn, added, hasChanged, hasStaleTimelines: hasChanged, hasStaleLinks: hasChanged };
}

/** The same for the links that are kept one by one. */
export function* amendPeriods(plan: EntityPlan, mendings: Mendings, amendment: Amendment): Work<Amended> {
  const { tables, run, layout } = plan;
  const planned = outgoingOf(run.layout, layout).length > 0 ? yield* plannerFor(plan, amendment.keys) : undefined;
  if (!planned) return { withdrawn: 0, added: 0 };
  const ends = endSlotsOf(layout);
  const columns = [
    "type_key",
    "data_key",
    "key",
    "target",
    "eff",
    "eff_to",
    "ended",
    ...ends,
    ...ends.map(() => "rank"),
  ];
  const periods = sql`SELECT ctid AS location, * FROM ${tables.linkPeriods} WHERE key IN (TABLE ${AMENDED})`;
  const answer = yield* planned<Amended>(sql`
    WITH judged AS MATERIALIZED (
      ${judged(periods, sql`key, type_key, data_key, target, eff`, mendings, amendment)}
    ),
    withdrawn AS (
      UPDATE ${tables.linkPeriods} SET replaced = ${run.now}
      WHERE ctid = ANY (ARRAY(SELECT location FROM judged WHERE is_withdrawn))
      RETURNING key
    ),
    added AS (
      INSERT INTO ${tables.linkPeriods} (${withSlots(sql`ver`, columns)})
      SELECT ${withSlots(run.now, columns, changed(amendment, bare))} FROM judged WHERE is_copied
      RETURNING key
    ),
    stale AS (INSERT INTO ${STALE_LINKS} TABLE withdrawn UNION TABLE added)
    SELECT ${countOf(sql`withdrawn`)} AS withdrawn, ${countOf(sql`added`)} AS added`);
  const { withdrawn, added } = onlyRow(answer);
  return { withdrawn, added, hasStaleLinks: withdrawn + added > 0 };
}
