// Links from link tables and `cardinality: many`, which are stored as a period for each key and target.
import { type Sql, sql, when } from "../../sql/fragment.ts";
import type { EntityLoad } from "../context.ts";
import { isErased } from "../erasures.ts";
import type { PlannedLink } from "../feeds.ts";
import type { Source } from "../source/open.ts";
import { pairRows } from "../source/rows.ts";
import { type PairSource, tableState } from "../state.ts";
import { byIndex, byNarrowScan, query, type Steps } from "../steps.ts";
import { PAIRS, refill, STALE_LINKS } from "../work-tables.ts";
import { planFor } from "./delivery.ts";

interface Pairs {
  readonly load: EntityLoad;
  readonly dataKey: number;
  readonly closes: boolean;
  /** Picks the live periods of this table and relationship. */
  readonly ours: Sql;
  /** The values of `type_key` and `data_key`. */
  readonly owner: Sql;
}

const COLUMNS = sql`type_key, data_key, key, target, eff, ver`;

function pairsOf(load: EntityLoad, { dataKey, typeKey }: PairSource, closes: boolean): Pairs {
  const ours = sql`type_key = ${typeKey} AND data_key = ${dataKey} AND replaced IS NULL`;
  return { load, dataKey, closes, ours, owner: sql`${typeKey}, ${dataKey}` };
}

export function* observePairs(load: EntityLoad, source: Source, link: PlannedLink): Steps {
  const { dataKey, table } = source.plan;
  const pairs = pairsOf(load, { dataKey, typeKey: link.layout.typeKey }, table.onMissing === "close");
  const rows = sql`
    SELECT * FROM (
      ${pairRows(load, source, link)}
    ) p WHERE NOT ${isErased(load.run, load.entity.id, sql`key`)}`;
  if (load.stored.isEmpty) {
    yield* query(sql`
      INSERT INTO ${load.tables.linkPeriods} (${COLUMNS})
      SELECT ${pairs.owner}, key, target, min(eff), ${load.run.now} FROM (
        ${rows}
      ) s ${when(link.mode === "add", sql`WHERE target IS NOT NULL`)}
      GROUP BY key, target`);
    return;
  }

  const news = link.mode === "add" ? uncovered(pairs, rows) : changedKeys(pairs, rows);
  const { rowCount } = yield* planFor(load, source)(fillPairs(news, source.summary.rowsRead));
  if (rowCount === 0) return;
  if (link.mode === "add") return yield* change(load, add(pairs));
  yield* byNarrowScan(sql`
    INSERT INTO ${PAIRS} SELECT key, target, eff FROM (
      ${rows}
    ) s WHERE key IN (SELECT key FROM ${PAIRS})`);
  yield* change(load, withdraw(pairs), replaceSets(pairs));
}

/** As a snapshot would that has lost these keys. */
export function* endPairs(load: EntityLoad, source: PairSource, keys: Sql): Steps {
  const pairs = pairsOf(load, source, true);
  yield* query(fillPairs(sql`SELECT key, NULL, NULL FROM (${keys}) k`));
  yield* change(load, withdraw(pairs), replaceSets(pairs));
}

function fillPairs(rows: Sql, rowsRead = 0): Sql {
  return refill(PAIRS, sql`key text, target text, eff timestamp`, rows, rowsRead);
}

function* change(load: EntityLoad, ...statements: Sql[]): Steps {
  for (const statement of statements) if ((yield* byIndex(statement)).rowCount > 0) load.pending.links = true;
}

function uncovered({ load, ours }: Pairs, rows: Sql): Sql {
  return sql`
    SELECT key, target, min(eff) AS eff FROM (
      ${rows}
    ) s
    WHERE target IS NOT NULL AND NOT EXISTS (
      SELECT FROM ${load.tables.linkPeriods} p
      WHERE ${ours} AND eff_to IS NULL AND p.key = s.key AND p.target = s.target AND p.eff <= s.eff)
    GROUP BY key, target`;
}

/** A row without a time for each key whose targets differ from the open periods, or that has something to withdraw. */
function changedKeys({ load, ours }: Pairs, rows: Sql): Sql {
  const { linkPeriods } = load.tables;
  return sql`
    SELECT coalesce(s.key, p.key) AS key, NULL::text AS target, NULL::timestamp AS eff FROM (
      ${rows}
    ) s FULL JOIN (SELECT key, target FROM ${linkPeriods} WHERE ${ours} AND eff_to IS NULL) p
      ON p.key = s.key AND coalesce(p.target, '') = coalesce(s.target, '') AND (p.target IS NULL) = (s.target IS NULL)
    WHERE s.key IS NULL OR p.key IS NULL
    UNION ALL
    SELECT key, NULL, NULL FROM ${linkPeriods} WHERE ${ours} AND greatest(eff, eff_to) > ${load.run.now}`;
}

/** The changed keys' periods. A key that has vanished is left alone unless the table closes. */
function periodsOfChanged({ load, closes, ours }: Pairs): Sql {
  return sql`
    SELECT p.*, k.still_ahead FROM (
      SELECT key, coalesce(array_agg(eff) FILTER (WHERE eff > ${load.run.now}), '{}') AS still_ahead
      FROM ${PAIRS} GROUP BY key ${when(!closes, sql`HAVING count(eff) > 0`)}
    ) k CROSS JOIN LATERAL (
      SELECT ctid AS location, * FROM ${load.tables.linkPeriods} WHERE key = k.key AND ${ours} OFFSET 0
    ) p`;
}

function withdraw(pairs: Pairs): Sql {
  const { tables, run } = pairs.load;
  const isGone = (time: Sql) => sql`(${time} > ${run.now} AND ${time} <> ALL (still_ahead))`;
  return sql`
    WITH withdrawn AS MATERIALIZED (
      SELECT *, ${isGone(sql`eff`)} AS never_started FROM (
        ${periodsOfChanged(pairs)}
      ) p WHERE ${isGone(sql`eff`)} OR ${isGone(sql`eff_to`)}
    ),
    replaced AS (
      UPDATE ${tables.linkPeriods} SET replaced = ${run.now} WHERE ctid = ANY (ARRAY(SELECT location FROM withdrawn))
    ),
    reopened AS (
      INSERT INTO ${tables.linkPeriods} (${COLUMNS})
      SELECT ${pairs.owner}, key, target, eff, ${run.now} FROM withdrawn WHERE NOT never_started
    )
    INSERT INTO ${STALE_LINKS} SELECT key FROM withdrawn`;
}

/** The load time at which the key `t.key` last came back after its table had closed it. */
function returnedAt({ load, dataKey }: Pairs): Sql {
  if (!tableState(load, dataKey).hasClosed) return sql`NULL::timestamp`;
  const select = (table: Sql) =>
    sql`SELECT shape, eff, coalesce(repeat_vers[1], ver) AS ver FROM ${table} WHERE key = t.key AND feed = ${dataKey}`;
  const wasNotWithdrawn = sql`(replaced IS NULL OR eff <= replaced)`;
  return sql`
    (SELECT min(ver) FILTER (WHERE ver > closed AND eff > closed) FROM (
      SELECT eff, ver, max(ver) FILTER (WHERE shape < 0) OVER () AS closed FROM (
        ${select(load.tables.newest)}
        UNION ALL
        ${select(load.tables.earlier)} AND ${wasNotWithdrawn}
      ) o
    ) o)`;
}

function replaceSets(pairs: Pairs): Sql {
  const { tables, run } = pairs.load;
  return sql`
    WITH targets AS (
      SELECT key, target, min(offered) AS offered, array_agg(location) FILTER (WHERE is_open) AS open_rows,
        max(changed) FILTER (WHERE target IS NOT NULL) AS changed
      FROM (
        SELECT key, target, eff AS offered, NULL::tid AS location, false AS is_open, NULL::timestamp AS changed
        FROM ${PAIRS} WHERE eff IS NOT NULL
        UNION ALL
        SELECT key, target, NULL, location, eff_to IS NULL, greatest(eff, eff_to) FROM (
          ${periodsOfChanged(pairs)}
        ) p
      ) t
      GROUP BY key, target
    ),
    dated AS MATERIALIZED (
      SELECT *,
        greatest(max(changed) OVER whole_key, CASE WHEN offered IS NULL OR open_rows IS NULL THEN ${returnedAt(pairs)} END) AS earliest,
        min(offered) FILTER (WHERE open_rows IS NULL) OVER whole_key AS first_new
      FROM targets t WINDOW whole_key AS (PARTITION BY key COLLATE "C")
    ),
    started AS (
      INSERT INTO ${tables.linkPeriods} (${COLUMNS})
      SELECT ${pairs.owner}, key, target, greatest(offered, earliest), ${run.now}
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
function add({ load, owner }: Pairs): Sql {
  return sql`
    INSERT INTO ${load.tables.linkPeriods} (${COLUMNS}) SELECT ${owner}, key, target, eff, ${load.run.now} FROM ${PAIRS};
    INSERT INTO ${STALE_LINKS} SELECT DISTINCT key FROM ${PAIRS}`;
}
