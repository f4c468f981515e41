// Derives the stale keys' timelines again from their observations, and writes the difference.
import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { assigned, bare, countOf, cte, inRow, named, prefixed, sameIn, withCtes, withSlots } from "../columns.ts";
import type { EntityLoad } from "../context.ts";
import { closingShape } from "../shapes.ts";
import { STALE_TIMELINES } from "../work-tables.ts";
import { carryForward, SEED_SHAPE, supplierOf, was } from "./carry.ts";
import { askingEvents, observedEvents, ofStaleKeys, retirements } from "./events.ts";
import {
  contextsWhere,
  insertDesc,
  insertFocal,
  lackingInDesc,
  lackingInFocal,
  narrowed,
  returning,
} from "./record.ts";
import { type Fact, needsWholeHistory, presenceTracks, type Track, valueFacts } from "./tracks.ts";

/** A seed repeats the row before the first stale instant. It is no observation, so no run wrote it. */
const IS_SEED = sql`ver = '-infinity'`;

export function timelineColumns({ valueSlots }: Pick<EntityLoad, "valueSlots">, row = bare): Sql {
  return withSlots(nothing, ["eff", "ver", "present", "key", ...valueSlots], row);
}

/** Gives `written`. */
export function deriveTimelines(load: EntityLoad): Sql {
  const { valueSlots: slots, stored, state } = load;
  const { contexts, removed } = valueFacts(load);
  const facts = [...contexts, ...removed];
  const presence = presenceTracks(load);
  const wanted = sql`
    SELECT ${withSlots(sql`key, eff, lead(eff) OVER (PARTITION BY key ORDER BY eff) AS eff_to, present`, slots)}
    FROM compared
    WHERE ${IS_SEED} OR present <> was_present OR NOT (${sameIn(slots, bare, was)})`;
  const isOneToOne = stored.isEmpty && load.shapes.length === 1;
  return withCtes(
    [
      ...(stored.isEmpty ? [cte(sql`events`, observedEvents(load, slots))] : staleEvents(load, facts, presence)),
      ...carryForward({ facts, presence, isOneToOne }),
      cte(sql`wanted`, wanted, true),
      ...(stored.isEmpty ? insertRows(load, sql`wanted`, sql`true`) : replaceRows(load)),
      ...record(load, contexts, presence),
    ],
    sql`SELECT ${countOf(sql`into_desc`, when(state.keepsFocal, sql`into_focal`))} AS written`,
  );
}

function staleEvents(load: EntityLoad, facts: readonly Fact[], presence: readonly Track[]): Sql[] {
  const { tables, valueSlots: slots } = load;
  const isWhole = needsWholeHistory(facts, presence);
  const since = isWhole ? sql`'-infinity'::timestamp` : sql`min(since)`;
  // Replaced rows too: `_desc` may have a row at any instant that the timeline ever had, and all must stay right.
  const held = ofStaleKeys(
    load,
    (matches) => sql`
      SELECT ctid AS location, NULL::timestamp AS eff_to, true AS is_live, k.since, ${timelineColumns(load)}
      FROM ${tables.current} WHERE ${matches(sql`key`)}
      UNION ALL
      SELECT ctid, eff_to, replaced IS NULL, k.since, ${timelineColumns(load)}
      FROM ${tables.past} WHERE ${matches(sql`key`)} AND eff_to >= k.since`,
  );
  const closed = closingShape(presence[0]?.dataKey ?? 1);
  const seedShape = sql`CASE WHEN present THEN ${SEED_SHAPE} ELSE ${closed} END`;
  const seeds = sql`
    SELECT ${withSlots(sql`key::text COLLATE "C", eff, '-infinity', ${seedShape}`, slots)}
    FROM held WHERE is_live AND eff < since`;
  const tracks = [...presence, ...facts.flatMap((fact) => fact.slots.flatMap((slot) => slot.tracks))];
  const asked = [sql`SELECT key, eff FROM held WHERE eff >= since`, ...(isWhole ? retirements(load, tracks) : [])];
  return [
    cte(sql`stale`, sql`SELECT key, ${since} AS since FROM ${STALE_TIMELINES} GROUP BY key`, true),
    cte(sql`held`, held, true),
    cte(sql`events`, join([observedEvents(load, slots), seeds, askingEvents(asked, slots)], "\nUNION ALL\n")),
  ];
}

function insertRows(load: EntityLoad, rows: Sql, needsCurrent: Sql): Sql[] {
  const { tables, run, valueSlots } = load;
  const values = withSlots(sql`eff, ${run.now}, present, key`, valueSlots);
  const intoCurrent = sql`
    INSERT INTO ${tables.current} (${timelineColumns(load)})
    SELECT ${values} FROM ${rows} WHERE eff_to IS NULL AND ${needsCurrent}`;
  const intoPast = sql`
    INSERT INTO ${tables.past} (eff_to, ended, ${timelineColumns(load)})
    SELECT eff_to, ${run.now}, ${values} FROM ${rows} WHERE eff_to IS NOT NULL`;
  return [cte(sql`into_current`, intoCurrent), cte(sql`into_past`, intoPast)];
}

/** In the pairs, plain names are the wanted row's and `old_…` the held row's. A held row without an end is current. */
function replaceRows(load: EntityLoad): Sql[] {
  const { tables, run, valueSlots: slots } = load;
  const [wanted, held, old] = [inRow(sql`w`), inRow(sql`h`), prefixed("old")];
  const heldColumns = withSlots(
    nothing,
    ["location", "eff_to", "eff", "ver", "present", "key", ...slots],
    named(held, old),
  );
  const differing = sql`
    SELECT *,
      max(old_location) FILTER (WHERE old_eff_to IS NULL) OVER whole_key AS leaving_current,
      bool_or(key IS NOT NULL AND eff_to IS NULL) OVER whole_key AS gets_current
    FROM (
      SELECT w.*, ${heldColumns},
        w.key IS NOT NULL AND h.key IS NOT NULL AND ${sameIn(["present", ...slots], wanted, held)} AS is_same
      FROM wanted w FULL JOIN (SELECT * FROM held WHERE is_live) h ON h.key = w.key AND h.eff = w.eff
    ) p
    WHERE NOT (is_same AND eff_to IS NOT DISTINCT FROM old_eff_to)
    WINDOW whole_key AS (PARTITION BY coalesce(key, old_key))`;
  // A current row that only gets an end is still believed. Any other has been open-ended until now, and no longer is.
  const retire = sql`
    INSERT INTO ${tables.past} (eff_to, ended, replaced, ${timelineColumns(load)})
    SELECT CASE WHEN is_same THEN eff_to ELSE old_eff END, ${run.now}, CASE WHEN NOT is_same THEN ${run.now} END,
      ${timelineColumns(load, old)}
    FROM differing WHERE old_location IS NOT NULL AND old_eff_to IS NULL`;
  const replace = sql`
    UPDATE ${tables.past} SET replaced = ${run.now}
    WHERE ctid = ANY (ARRAY(SELECT old_location FROM differing WHERE old_eff_to IS NOT NULL))`;
  const overwrite = sql`
    UPDATE ${tables.current} c
    SET ${withSlots(sql`ver = ${run.now}`, ["eff", "present", ...slots], assigned(inRow(sql`n`)))}
    FROM arriving n WHERE n.eff_to IS NULL AND c.ctid = n.leaving_current`;
  const remove = sql`
    DELETE FROM ${tables.current} WHERE ctid = ANY (ARRAY(SELECT leaving_current FROM differing WHERE NOT gets_current))`;
  return [
    cte(sql`differing`, differing, true),
    cte(
      sql`arriving`,
      sql`SELECT * FROM differing WHERE key IS NOT NULL AND NOT (is_same AND old_eff_to IS NULL)`,
      true,
    ),
    cte(sql`retired`, retire),
    cte(sql`replaced`, replace),
    cte(sql`overwritten`, overwrite),
    cte(sql`removed`, remove),
    ...insertRows(load, sql`arriving`, sql`leaving_current IS NULL`),
  ];
}

function record(load: EntityLoad, contexts: readonly Fact[], presence: readonly Track[]): Sql[] {
  const isFirst = load.stored.isEmpty;
  const changes = sql`(SELECT *, ${contextsWhere(contexts)} AS changes FROM compared WHERE NOT ${IS_SEED} OFFSET 0) c`;
  const every = sql`ARRAY[${join(contexts.map(({ typeKey }) => typeKey))}]`;
  const desc = narrowed(load, contexts, {
    rows: changes,
    typeKeys: isFirst ? sql`changes` : sql`CASE WHEN shape IS NULL THEN ${every} ELSE changes END`,
    supplier: supplierOf,
    extra: when(!isFirst, sql`type_key = ANY (changes) AS is_change`),
  });
  const focal = sql`
    SELECT key, eff, present, present <> was_present AS is_change FROM compared
    WHERE NOT ${IS_SEED} AND (shape IS NULL OR present <> was_present)`;
  const onlyTable = presence.length === 1 ? (presence[0] as Track).dataKey : sql`NULL`;
  const revisited = sql`
    SELECT key COLLATE "default" AS key, min(eff) AS since FROM compared WHERE shape IS NULL GROUP BY compared.key`;
  return [
    when(!isFirst, cte(sql`revisited`, revisited, true)),
    cte(sql`into_desc`, returning(insertDesc(load, contexts, isFirst ? desc : lackingInDesc(load, contexts, desc)))),
    when(
      load.state.keepsFocal,
      cte(sql`into_focal`, returning(insertFocal(load, onlyTable, isFirst ? focal : lackingInFocal(load, focal)))),
    ),
  ];
}
