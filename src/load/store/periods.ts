// Links from link tables and `cardinality: many`, which are stored as a period for each key and target.
import { type Sql, sql, when } from "../../sql/fragment.ts";
import { isIn } from "../columns.ts";
import type { Outcome } from "../outcome.ts";
import type { LinkMapping } from "../plan/mapping.ts";
import { type EntityPlan, knownEntity } from "../plan/plan.ts";
import { hashes, runsInParallel } from "../plan/shortcuts.ts";
import { type PeriodSource, tableStateOf } from "../plan/state.ts";
import { byIndex, byNarrowScan } from "../planner.ts";
import { linkRows } from "../read/rows.ts";
import { rowsCompared, type Source } from "../read/source.ts";
import { byKey, type Work } from "../requests.ts";
import { refill, STALE_LINKS } from "../work-tables.ts";
import { isBarred } from "./bars.ts";
import { FIRST_VER, isClosing, isOpen, isPeriod } from "./encoding.ts";

/** A table's rows for the keys whose links changed. A row without a time only names such a key. */
const CHANGED = sql`pg_temp.dmdl_changed_links`;

/** One table's periods of one relationship. */
interface Periods {
  readonly plan: EntityPlan;
  readonly dataKey: number;
  /** Whether the links of a key that has vanished end. */
  readonly closes: boolean;
  /** Picks those that stand. */
  readonly ours: Sql;
  /** The values of `type_key` and `data_key`. */
  readonly owner: Sql;
}

const COLUMNS = sql`type_key, data_key, key, target, eff, ver`;

function periodsOf(plan: EntityPlan, { dataKey, typeKey }: PeriodSource, closes: boolean): Periods {
  const ours = sql`type_key = ${typeKey} AND data_key = ${dataKey} AND replaced IS NULL AND ${isPeriod(plan)}`;
  return { plan, dataKey, closes, ours, owner: sql`${typeKey}, ${dataKey}` };
}

export function* storeLaterPeriods(plan: EntityPlan, source: Source, link: LinkMapping): Work<Outcome> {
  const { run, entity } = plan;
  const { table } = source;
  const periods = periodsOf(
    plan,
    { dataKey: table.dataKey, typeKey: link.layout.typeKey },
    table.feeds[0].policy.closesVanished,
  );
  const rows = linkRows(plan, source, link);
  const news = fillChanged(
    link.mode === "add" ? uncovered(periods, rows) : changedKeys(periods, rows),
    runsInParallel(run, rowsCompared(source)),
  );
  const { rowCount } = yield* (hashes(plan, rowsCompared(source)) ? byNarrowScan : byKey)(news);
  const isErased = sql`
    NOT EXISTS (SELECT FROM ${plan.tables.newest} o WHERE o.key = c.key) AND ${isBarred(run, entity.id, sql`c.key`)}`;
  const hasErased = rowCount > 0 && knownEntity(run, entity.id).bars;
  if (rowCount === (hasErased ? (yield* byKey(sql`DELETE FROM ${CHANGED} c WHERE ${isErased}`)).rowCount : 0))
    return {};
  if (link.mode === "add") return yield* change(add(periods));
  yield* byNarrowScan(sql`
    INSERT INTO ${CHANGED} SELECT key, target, eff FROM (
      ${rows}
    ) s WHERE key IN (SELECT key FROM ${CHANGED})`);
  return yield* change(withdraw(periods), replaceSets(periods));
}

/** Ends the keys' periods, as a snapshot would that has lost them. */
export function* endPeriods(plan: EntityPlan, source: PeriodSource, keys: Sql): Work<Outcome> {
  const periods = periodsOf(plan, source, true);
  yield* byKey(fillChanged(sql`SELECT key, NULL, NULL FROM (${keys}) k`));
  return yield* change(withdraw(periods), replaceSets(periods));
}

function fillChanged(rows: Sql, inParallel = false): Sql {
  return refill(CHANGED, sql`key text, target text, eff timestamp`, rows, inParallel);
}

/** Each statement ends by marking the keys that it changed as stale. */
function* change(...statements: Sql[]): Work<Outcome> {
  let stale = 0;
  for (const statement of statements) stale += (yield* byIndex(statement)).rowCount;
  return { hasStaleLinks: stale > 0 };
}

/** The rows of links that have no open period yet, or none that starts as early. */
function uncovered({ plan, ours }: Periods, rows: Sql): Sql {
  return sql`
    SELECT key, target, min(eff) AS eff FROM (
      ${rows}
    ) s
    WHERE target IS NOT NULL AND NOT EXISTS (
      SELECT FROM ${plan.tables.linkPeriods} p
      WHERE ${ours} AND eff_to IS NULL AND p.key = s.key AND p.target = s.target AND p.eff <= s.eff)
    GROUP BY key, target`;
}

/** A row without a time for each key whose targets differ from the open periods, or that has something to withdraw. */
function changedKeys({ plan, ours }: Periods, rows: Sql): Sql {
  const { linkPeriods } = plan.tables;
  return sql`
    SELECT coalesce(s.key, p.key) AS key, NULL::text AS target, NULL::timestamp AS eff FROM (
      ${rows}
    ) s FULL JOIN (SELECT key, target FROM ${linkPeriods} WHERE ${ours} AND eff_to IS NULL) p
      ON p.key = s.key AND coalesce(p.target, '') = coalesce(s.target, '') AND (p.target IS NULL) = (s.target IS NULL)
    WHERE s.key IS NULL OR p.key IS NULL
    UNION ALL
    SELECT key, NULL, NULL FROM ${linkPeriods} WHERE ${ours} AND greatest(eff, eff_to) > ${plan.run.horizon}`;
}

/** The changed keys' periods. A key that has vanished is left alone unless the table closes. */
function periodsOfChanged({ plan, closes, ours }: Periods): Sql {
  return sql`
    SELECT p.*, k.still_ahead FROM (
      SELECT key, coalesce(array_agg(eff) FILTER (WHERE eff > ${plan.run.horizon}), '{}') AS still_ahead
      FROM ${CHANGED} GROUP BY key ${when(!closes, sql`HAVING count(eff) > 0`)}
    ) k CROSS JOIN LATERAL (
      SELECT ctid AS location, * FROM ${plan.tables.linkPeriods} WHERE key = k.key AND ${ours} OFFSET 0
    ) p`;
}

/** Takes back the starts and ends beyond the horizon that the table no longer gives. */
function withdraw(periods: Periods): Sql {
  const { tables, run } = periods.plan;
  const isGone = (time: Sql) => sql`(${time} > ${run.horizon} AND ${time} <> ALL (still_ahead))`;
  return sql`
    WITH withdrawn AS MATERIALIZED (
      SELECT *, ${isGone(sql`eff`)} AS never_started FROM (
        ${periodsOfChanged(periods)}
      ) p WHERE ${isGone(sql`eff`)} OR ${isGone(sql`eff_to`)}
    ),
    replaced AS (
      UPDATE ${tables.linkPeriods} SET replaced = ${run.now} WHERE ctid = ANY (ARRAY(SELECT location FROM withdrawn))
    ),
    reopened AS (
      INSERT INTO ${tables.linkPeriods} (${COLUMNS})
      SELECT ${periods.owner}, key, target, eff, ${run.now} FROM withdrawn WHERE NOT never_started
    )
    INSERT INTO ${STALE_LINKS} SELECT key FROM withdrawn`;
}

/** The load time at which the key `t.key` last came back after its table had closed it. */
function returnedAt({ plan, dataKey }: Periods): Sql {
  if (!tableStateOf(plan.state, dataKey).hasClosed) return sql`NULL::timestamp`;
  const feeds = plan.shapes.filter((shape) => shape.dataKey === dataKey).map(({ feed }) => feed);
  const select = (table: Sql) =>
    sql`SELECT shape, eff, ${FIRST_VER} AS ver FROM ${table} o WHERE key = t.key AND ${isIn(sql`feed`, feeds)}`;
  const wasNotWithdrawn = sql`(replaced IS NULL OR ${isOpen(sql`shape`)} AND eff <= replaced + interval '1 day')`;
  return sql`
    (SELECT min(ver) FILTER (WHERE ver > closed AND eff > closed) FROM (
      SELECT eff, ver, max(ver) FILTER (WHERE ${isClosing(sql`shape`)}) OVER () AS closed FROM (
        ${select(plan.tables.newest)}
        UNION ALL
        ${select(plan.tables.earlier)} AND ${wasNotWithdrawn}
      ) o
    ) o)`;
}

/** Starts and ends periods until each changed key's open ones are its set in the snapshot. */
function replaceSets(periods: Periods): Sql {
  const { tables, run } = periods.plan;
  return sql`
    WITH targets AS (
      SELECT key, target, min(offered) AS offered, array_agg(location) FILTER (WHERE is_open) AS open_rows,
        max(changed) FILTER (WHERE target IS NOT NULL) AS changed
      FROM (
        SELECT key, target, eff AS offered, NULL::tid AS location, false AS is_open, NULL::timestamp AS changed
        FROM ${CHANGED} WHERE eff IS NOT NULL
        UNION ALL
        SELECT key, target, NULL, location, eff_to IS NULL, greatest(eff, eff_to) FROM (
          ${periodsOfChanged(periods)}
        ) p
      ) t
      GROUP BY key, target
    ),
    dated AS MATERIALIZED (
      SELECT *,
        greatest(max(changed) OVER whole_key, CASE WHEN offered IS NULL OR open_rows IS NULL THEN ${returnedAt(periods)} END) AS earliest,
        min(offered) FILTER (WHERE open_rows IS NULL) OVER whole_key AS first_new
      FROM targets t WINDOW whole_key AS (PARTITION BY key COLLATE "C")
    ),
    started AS (
      INSERT INTO ${tables.linkPeriods} (${COLUMNS})
      SELECT ${periods.owner}, key, target, greatest(offered, earliest), ${run.now}
      FROM dated WHERE offered IS NOT NULL AND open_rows IS NULL
      RETURNING key
    ),
    ended AS (
      UPDATE ${tables.linkPeriods} p SET eff_to = g.eff_to, ended = ${run.now}
      FROM (
        SELECT unnest(open_rows) AS location, greatest(coalesce(first_new, ${run.now}), earliest) AS eff_to
        FROM dated WHERE offered IS NULL
      ) g
      WHERE p.ctid = g.location
      RETURNING key
    )
    INSERT INTO ${STALE_LINKS} TABLE started UNION TABLE ended`;
}

/** When a link's earliest row arrives late, its periods overlap, and the link holds while any of them does. */
function add({ plan, owner }: Periods): Sql {
  return sql`
    INSERT INTO ${plan.tables.linkPeriods} (${COLUMNS}) SELECT ${owner}, key, target, eff, ${plan.run.now} FROM ${CHANGED};
    INSERT INTO ${STALE_LINKS} SELECT DISTINCT key FROM ${CHANGED}`;
}
