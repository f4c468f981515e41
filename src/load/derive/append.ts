// The shortcut for a row that is later than all of its key's timeline, from a feed that no other competes with: the new
// timeline row is the current one with the feed's values, and nothing before it can change.
import { flag, join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { END_SLOT } from "../../warehouse/slots.ts";
import { assigned, bare, countOf, cte, inRow, named, returning, sameIn, withCtes, withSlots } from "../columns.ts";
import { CHANGES } from "../compare/actions.ts";
import type { Reading } from "../compare/reading.ts";
import { appendsDeletions } from "../plan/shortcuts.ts";
import { valueFacts } from "../plan/suppliers.ts";
import { contextsWhere, insertDesc, insertFocal, narrowed } from "../record/values.ts";
import { PLACED_EFF } from "../store/advance.ts";
import { STALE_TIMELINES } from "../work-tables.ts";
import { hasChanged, was } from "./instants.ts";
import { timelineColumns } from "./timeline-rows.ts";

/** `rows` is a `FROM` and `WHERE` of news. Gives `rowsWritten`, and `deferred`: the rows left to the general derivation. */
export function appendToTimelines({ plan, source, feed }: Reading, rows: Sql): Sql {
  const { tables, run } = plan;
  const slots = feed.valueSlots;
  const contexts = valueFacts(plan).contexts.filter((fact) => fact.slots.some(({ slot }) => slots.includes(slot)));
  // Another feed may be about to give a new key an earlier first instant.
  const startsKeys = plan.shapes.every((shape) => shape.feed === feed.id);
  const closes = appendsDeletions(plan, feed);
  const present = closes ? sql`d.${bare(END_SLOT)} IS NULL` : sql`true`;
  const isLatest = sql`
    coalesce(${when(!closes, sql`c.present AND`)} c.eff < ${PLACED_EFF}, ${flag(startsKeys)})
      AND (SELECT 1 FROM ${tables.past} p WHERE p.key = d.key AND p.eff_to >= ${PLACED_EFF} LIMIT 1) IS NULL`;
  // Another feed may just have appended a row at this very instant, as feeds on the load clock do.
  const amends = sql`(c.ver = ${run.now} AND c.eff = ${PLACED_EFF}) IS TRUE`;
  const paired = sql`
    SELECT ${withSlots(sql`d.key, ${PLACED_EFF} AS eff, ${present} AS present, c.location`, slots, inRow(sql`d`))},
      ${withSlots(nothing, ["eff", "ver", "present", "key", ...plan.valueSlots], named(inRow(sql`c`), was))},
      ${join([when(!startsKeys, amends), isLatest], " OR ")} AS appends
    FROM (SELECT * FROM ${rows} AND ${CHANGES} ORDER BY key COLLATE "C") d LEFT JOIN LATERAL (
      SELECT ctid AS location, * FROM ${tables.current} WHERE key = d.key OFFSET 0
    ) c ON true`;
  const changed = sql`
    SELECT * FROM paired
    WHERE appends AND CASE WHEN location IS NULL THEN present ELSE NOT (${sameIn(["present", ...slots], bare, was)}) END`;
  const end = sql`
    INSERT INTO ${tables.past} (eff_to, ended, ${timelineColumns(plan)})
    SELECT eff, ${run.now}, ${timelineColumns(plan, was)} FROM changed WHERE ${was("eff")} < eff`;
  const overwrite = sql`
    UPDATE ${tables.current} c SET ${withSlots(sql`ver = ${run.now}`, ["eff", "present", ...slots], assigned(inRow(sql`n`)))}
    FROM changed n WHERE c.ctid = n.location`;
  const start = sql`
    INSERT INTO ${tables.current} (${withSlots(sql`eff, ver, present, key`, slots)})
    SELECT ${withSlots(sql`eff, ${run.now}, true, key`, slots)} FROM changed WHERE location IS NULL`;
  const { dataKey } = source.table;
  const desc = () =>
    narrowed(plan, contexts, {
      rows: sql`changed`,
      typeKeys: contextsWhere(contexts, hasChanged),
      supplier: () => sql`${dataKey}`,
    });
  const focal = sql`SELECT key, eff, present FROM changed WHERE present IS DISTINCT FROM was_present`;
  const records = [
    ...(contexts.length > 0 ? [[sql`into_desc`, insertDesc(plan, contexts, desc())] as const] : []),
    ...(plan.state.keepsFocal ? [[sql`into_focal`, insertFocal(plan, dataKey, focal)] as const] : []),
  ];
  return withCtes(
    [
      cte(sql`paired`, paired, true),
      cte(sql`deferred`, returning(sql`INSERT INTO ${STALE_TIMELINES} SELECT key, eff FROM paired WHERE NOT appends`)),
      cte(sql`changed`, changed, true),
      cte(sql`ended`, end),
      cte(sql`overwritten`, overwrite),
      when(startsKeys, cte(sql`started`, start)),
      ...records.map(([name, insert]) => cte(name, returning(insert))),
    ],
    sql`
      SELECT ${countOf(sql`deferred`)} AS deferred,
        ${records.length > 0 ? countOf(...records.map(([name]) => name)) : 0} AS "rowsWritten"`,
  );
}
