// The statement that sets some keys' observations aside and edits them. It reads each stored row once.
import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { assigned, bare, countOf, cte, inRow, named, withCtes, withSlots } from "../columns.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { STALE_LINKS, STALE_TIMELINES } from "../work-tables.ts";
import {
  AMENDED,
  AMENDED_KEYS,
  type Amendment,
  asLoaded,
  changed,
  judged,
  retractedFor,
  retractingMarks,
} from "./amendment.ts";
import { EACH_INSTANT, newestObservations, observationColumns } from "./encoding.ts";
import { IS_MARK, setAside } from "./set-aside.ts";

const sharedColumns = ({ observedSlots }: EntityPlan) => ["feed", "shape", "rank", ...observedSlots];

/** The amended keys' rows and marks, and whether this run has set them aside already. */
function storedRows(plan: EntityPlan, { recall }: Amendment): Sql {
  const columns = withSlots(nothing, ["eff", "ver", "repeat_effs", "repeat_vers", ...sharedColumns(plan)]);
  const recalled = sql`merges, min(merges[cardinality(merges)]) OVER of_key AS merged, ${retractingMarks(sql`of_key`)}`;
  return sql`
    SELECT k.owner AS key, k.key = k.owner AS is_own, o.*,
      bool_or(${IS_MARK} AND ver = ${plan.run.now}) OVER of_key AS is_set_aside
      ${when(recall, sql`, ${recalled}`)}
    FROM (SELECT * FROM ${AMENDED} ORDER BY owner COLLATE "C") k CROSS JOIN LATERAL (
      SELECT ctid AS location, true AS in_newest, NULL::timestamp AS replaced, ${columns}
      FROM ${newestObservations(plan)} o WHERE key = k.key AND k.key = k.owner
      UNION ALL
      SELECT ctid, false, replaced, ${columns} FROM ${plan.tables.earlier}
      WHERE key = k.key ${when(!recall, sql`AND (replaced IS NULL OR ${IS_MARK})`)}
      OFFSET 0
    ) o
    WINDOW of_key AS (PARTITION BY k.owner COLLATE "C")`;
}

function storedInstants(plan: EntityPlan, { recall, retracted = nothing }: Amendment): Sql {
  const recalled = sql`is_own, merged, ${join([retractedFor(sql`replaced`), retracted], " || ")} AS retracted`;
  const fixed = join([sql`location, in_newest, replaced, key`, when(recall, recalled), EACH_INSTANT]);
  // An observation's first copy is as it was loaded. Of two that tied in a merge, the survivor's is meant.
  const versions = sql`
    PARTITION BY key COLLATE "C", feed, shape, eff, ver
    ORDER BY greatest(coalesce(replaced, 'infinity'), merged), NOT is_own, replaced`;
  const first = named((slot) => sql`first_value(${bare(slot)}) OVER (${versions})`, asLoaded);
  return sql`
    SELECT ${withSlots(sql`*`, recall?.repairedSlots ?? [], first)} FROM (
      SELECT ${withSlots(fixed, sharedColumns(plan))} FROM stored o WHERE NOT ${IS_MARK}
    ) i`;
}

/** The copies, and the instants of each standing row that loses one, or that loses or gains first place. */
function movingInstants(plan: EntityPlan, { observations: edit }: Amendment): Sql {
  const columns = ["location", "in_newest", "eff", "ver", "key", ...sharedColumns(plan)];
  return sql`
    SELECT * FROM (
      SELECT *, bool_or(is_withdrawn) OVER of_row OR in_newest <> bool_or(is_last) OVER of_row AS leaves FROM (
        SELECT *, NOT is_withdrawn AND row_number() OVER by_age = 1 AS is_last FROM (
          SELECT ${withSlots(sql`is_withdrawn, false AS is_copy`, columns)} FROM judged WHERE replaced IS NULL
          UNION ALL
          SELECT ${withSlots(sql`false, true`, columns, changed(edit))} FROM judged WHERE is_copied
        ) i WINDOW by_age AS (PARTITION BY key COLLATE "C", feed ORDER BY is_withdrawn, eff DESC, ver DESC, shape DESC)
      ) i WINDOW of_row AS (PARTITION BY key COLLATE "C", feed, is_copy, in_newest, location)
    ) i WHERE is_copy OR leaves`;
}

/** The instants that shared a row and still agree stay in one. */
function arrivingRows(plan: EntityPlan): Sql {
  const regrouped: Record<string, Sql> = {
    eff: sql`max(eff)`,
    ver: sql`max(ver)`,
    repeat_effs: sql`nullif(trim_array(array_agg(eff ORDER BY eff), 1), '{}')`,
    repeat_vers: sql`nullif(trim_array(array_agg(ver ORDER BY eff), 1), '{}')`,
  };
  const columns = observationColumns(
    plan,
    named((column) => regrouped[column] ?? bare(column)),
  );
  return sql`
    SELECT bool_or(is_last) AS is_newest, ${columns} FROM moving WHERE NOT is_withdrawn
    GROUP BY ${withSlots(sql`location, in_newest, key`, sharedColumns(plan))}`;
}

/** Gives the numbers of instants that were `withdrawn` and `added`. */
export function amendObservations(plan: EntityPlan, amendment: Amendment): Sql {
  const { newest, earlier } = plan.tables;
  const columns = observationColumns(plan);
  const fresh = sql`${AMENDED_KEYS} EXCEPT SELECT key FROM stored WHERE is_set_aside`;
  const standing = sql`stored WHERE replaced IS NULL AND is_own AND NOT is_set_aside`;
  // A newest row is overwritten by its successor, which spares the index.
  const succession = sql`
    SELECT l.location, a.* FROM (SELECT DISTINCT location, key, feed FROM moving WHERE in_newest AND NOT is_copy) l
    FULL JOIN (SELECT * FROM arriving WHERE is_newest) a ON a.key = l.key AND a.feed = l.feed
    ORDER BY l.location`;
  const overwrite = sql`
    UPDATE ${newest} o SET follows_sweeps = NULL, ${observationColumns(plan, assigned(inRow(sql`s`)))}
    FROM succession s WHERE o.ctid = s.location AND s.is_newest`;
  const remove = (table: Sql, rows: Sql) =>
    sql`DELETE FROM ${table} WHERE ctid = ANY (ARRAY(SELECT location FROM ${rows}))`;
  const insert = (table: Sql, rows: Sql) => sql`INSERT INTO ${table} (${columns}) SELECT ${columns} FROM ${rows}`;
  const touched = sql`SELECT key, min(eff) FROM moving WHERE is_withdrawn OR is_copy GROUP BY key`;
  return withCtes(
    [
      cte(sql`stored`, storedRows(plan, amendment), true),
      ...setAside(plan, fresh, standing, amendment.retracted),
      cte(sql`judged`, judged(storedInstants(plan, amendment), amendment.observations), true),
      cte(sql`moving`, movingInstants(plan, amendment), true),
      cte(sql`arriving`, arrivingRows(plan), true),
      cte(sql`succession`, succession, true),
      cte(sql`overwritten`, overwrite),
      cte(sql`out_of_newest`, remove(newest, sql`succession WHERE is_newest IS NULL`)),
      cte(sql`into_newest`, insert(newest, sql`succession WHERE location IS NULL`)),
      cte(sql`out_of_earlier`, remove(earlier, sql`moving WHERE NOT in_newest AND NOT is_copy`)),
      cte(sql`into_earlier`, insert(earlier, sql`arriving WHERE NOT is_newest`)),
      cte(sql`stale`, sql`INSERT INTO ${STALE_TIMELINES} ${touched} RETURNING key`),
      when(plan.relationships.length > 0, cte(sql`relinked`, sql`INSERT INTO ${STALE_LINKS} TABLE stale`)),
    ],
    sql`SELECT ${countOf(sql`moving WHERE is_withdrawn`)} AS withdrawn, ${countOf(sql`moving WHERE is_copy`)} AS added`,
  );
}
