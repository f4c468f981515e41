// The shortcut for a row that is later than all of its key's timeline, from a feed that shares no column: the new
// timeline row is the current one with the feed's values, and nothing before it can change.
import { flag, join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { assigned, bare, countOf, cte, inRow, named, sameIn, withCtes, withSlots } from "../columns.ts";
import { PLACED_EFF } from "../observe/advance.ts";
import { CHANGES } from "../observe/compare.ts";
import type { Delivery } from "../observe/delivery.ts";
import { STALE_TIMELINES } from "../work-tables.ts";
import { was } from "./carry.ts";
import { contextsWhere, insertDesc, insertFocal, narrowed, returning } from "./record.ts";
import { timelineColumns } from "./timeline.ts";
import { valueFacts } from "./tracks.ts";

/** Gives `written`, and `deferred`: the rows that it had to leave to the full derivation. */
export function appendToTimelines({ load, source, feed, table }: Delivery): Sql {
  const { tables, run } = load;
  const slots = feed.valueSlots;
  const contexts = valueFacts(load).contexts.filter((fact) => fact.slots.some(({ slot }) => slots.includes(slot)));
  // Another feed may be about to give a new key an earlier first instant.
  const startsKeys = load.shapes.every((shape) => shape.feed === feed.id);
  const isLatest = sql`
    coalesce(c.present AND c.eff < ${PLACED_EFF}, ${flag(startsKeys)})
      AND (SELECT 1 FROM ${tables.past} p WHERE p.key = d.key AND p.eff_to >= ${PLACED_EFF} LIMIT 1) IS NULL`;
  // Or it may just have appended a row at this very instant, as feeds on the load clock do.
  const amends = sql`(c.ver = ${run.now} AND c.eff = ${PLACED_EFF}) IS TRUE`;
  const paired = sql`
    SELECT ${withSlots(sql`d.key, ${PLACED_EFF} AS eff, c.location`, slots, inRow(sql`d`))},
      ${withSlots(nothing, ["eff", "ver", "present", "key", ...load.valueSlots], named(inRow(sql`c`), was))},
      ${join([when(!startsKeys, amends), isLatest], " OR ")} AS appends
    FROM (SELECT * FROM ${table} WHERE ${CHANGES} ORDER BY key COLLATE "C") d LEFT JOIN LATERAL (
      SELECT ctid AS location, * FROM ${tables.current} WHERE key = d.key OFFSET 0
    ) c ON true`;
  const changed = sql`SELECT * FROM paired WHERE appends AND (location IS NULL OR NOT (${sameIn(slots, bare, was)}))`;
  const end = sql`
    INSERT INTO ${tables.past} (eff_to, ended, ${timelineColumns(load)})
    SELECT eff, ${run.now}, ${timelineColumns(load, was)} FROM changed WHERE ${was("eff")} < eff`;
  const overwrite = sql`
    UPDATE ${tables.current} c SET ${withSlots(sql`ver = ${run.now}`, ["eff", ...slots], assigned(inRow(sql`n`)))}
    FROM changed n WHERE c.ctid = n.location`;
  const start = sql`
    INSERT INTO ${tables.current} (${withSlots(sql`eff, ver, present, key`, slots)})
    SELECT ${withSlots(sql`eff, ${run.now}, true, key`, slots)} FROM changed WHERE location IS NULL`;
  const { dataKey } = source.plan;
  const desc = () =>
    narrowed(load, contexts, {
      rows: sql`changed`,
      typeKeys: contextsWhere(contexts),
      supplier: () => sql`${dataKey}`,
    });
  const focal = sql`SELECT key, eff, true AS present FROM changed WHERE location IS NULL`;
  const records = [
    ...(contexts.length > 0 ? [[sql`into_desc`, insertDesc(load, contexts, desc())] as const] : []),
    ...(load.state.keepsFocal ? [[sql`into_focal`, insertFocal(load, dataKey, focal)] as const] : []),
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
        ${records.length > 0 ? countOf(...records.map(([name]) => name)) : 0} AS written`,
  );
}
