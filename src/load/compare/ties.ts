// Makes one row of the rows that a feed has for one key and instant.

import { counted } from "../../diagnostics/words.ts";
import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { kindOf } from "../../warehouse/slots.ts";
import { bare, countOf, named, only, withSlots } from "../columns.ts";
import { refusalFor, sampleOf } from "../fault.ts";
import { placeOf } from "../plan/mapping.ts";
import type { Feed } from "../plan/plan.ts";
import { clockTerm, selectFrom, termNamed } from "../read/terms.ts";
import { byKey, onlyRow, type Work } from "../requests.ts";
import { NEWS_COLUMNS } from "../work-tables.ts";
import { withActions } from "./actions.ts";
import type { Reading } from "./reading.ts";

/** Of the rows of each key and instant, those with the highest rank. */
function winners(rows: Sql): Sql {
  return sql`
    SELECT * FROM (
      SELECT *, max(rank) OVER (PARTITION BY key COLLATE "C", eff) AS highest FROM (
        ${rows}
      ) r
    ) r WHERE rank IS NOT DISTINCT FROM highest`;
}

/** The slots on which rows of one key and instant can disagree. */
function comparedSlots({ values, endSlots }: Feed): string[] {
  return [...values.map(({ column }) => column.slot), ...endSlots];
}

/** A row for each key and instant. `conflicts` has the positions of the compared slots on which its `rows` disagree. */
function collapsed({ feed }: Reading, rows: Sql): Sql {
  const mapped = comparedSlots(feed);
  const comparable = (slot: string) => (kindOf(slot) === "text" ? sql`${bare(slot)} COLLATE "C"` : bare(slot));
  const least = (slot: string) => sql`min(${comparable(slot)})`;
  const conflicts = mapped.map(
    (slot, index) =>
      sql`CASE WHEN ${least(slot)} <> max(${comparable(slot)}) OR count(${bare(slot)}) NOT IN (0, count(*)) THEN ${index} END`,
  );
  const set = (slot: string) => sql`nullif(array_agg(DISTINCT ${bare(slot)}[1] COLLATE "C"), '{NULL}')`;
  const value = (slot: string) =>
    sql`${only(mapped, least, only(feed.setSlots, set))(slot)} ${when(["text", "targets"].includes(kindOf(slot)), sql`COLLATE "default"`)}`;
  const fixed = sql`(key COLLATE "C") COLLATE "default" AS key, eff, max(rank) AS rank, count(*) AS rows`;
  return sql`
    SELECT ${withSlots(fixed, feed.slots, named(value))},
      array_remove(ARRAY[${join(conflicts, ",\n")}]::integer[], NULL) AS conflicts
    FROM (
      ${rows}
    ) r GROUP BY key COLLATE "C", eff`;
}

/** Rows that disagree lose their key, so that they are among the news and make them invalid. */
export function withTiesSettled(reading: Reading, rows: Sql): Sql {
  const { feed } = reading;
  const ranked = feed.policy.isRanked ? winners(rows) : rows;
  if (feed.setSlots.length === 0) return ranked;
  return sql`
    SELECT ${withSlots(sql`CASE WHEN conflicts = '{}' THEN key END AS key, eff, rank`, feed.slots)} FROM (
      ${collapsed(reading, ranked)}
    ) c`;
}

/** Gives how many rows it left out. */
export function* collapseTies(reading: Reading): Work<number> {
  const { feed, news } = reading;
  const answer = yield* byKey<{ spare: number; rows: number; columns: number[]; sample: string[] }>(sql`
    WITH together AS (
      DELETE FROM ${news} WHERE ctid = ANY (ARRAY(
        SELECT location FROM (
          SELECT ctid AS location, action, count(*) OVER (PARTITION BY key COLLATE "C", eff) AS peers FROM ${news}
        ) d WHERE peers > 1 OR action = 'gather'))
      RETURNING *
    ),
    collapsed AS MATERIALIZED (
      ${collapsed(reading, winners(sql`TABLE together`))}
    ),
    restored AS (
      INSERT INTO ${news} (${withSlots(NEWS_COLUMNS, feed.slots)})
      ${withActions(reading, sql`SELECT ${withSlots(sql`key, eff, rank`, feed.slots)} FROM collapsed`, { areSetsWhole: true })}
    ),
    tied AS (SELECT * FROM collapsed WHERE conflicts <> '{}')
    SELECT coalesce(sum(rows), 0)::integer AS rows,
      ${countOf(sql`together`)} - ${countOf(sql`collapsed`)} AS spare,
      ARRAY(SELECT DISTINCT unnest(conflicts) FROM tied ORDER BY 1) AS columns,
      ${sampleOf(sql`SELECT key FROM tied`)} AS sample
    FROM tied`);
  const found = onlyRow(answer);
  if (found.rows === 0) return found.spare;
  const slots = comparedSlots(feed).filter((_, index) => found.columns.includes(index));
  throw tieRefusal(reading, slots, found.rows, found.sample);
}

export function tieRefusal(
  { source, feed }: Pick<Reading, "source" | "feed">,
  slots: readonly string[],
  rows: number,
  keys: string[],
  /** The slot of a target that the rows share too. */
  target?: string,
) {
  const { table, terms, key } = source;
  const term = (name: string) => termNamed(terms, name)?.converted;
  const clock = term(clockTerm(feed));
  const rank = term("rank");
  const instant = join([sql`key`, when(clock, sql`eff`), when(rank, sql`rank`), when(target, sql`target`)]);
  const columns = [
    sql`${key} AS key`,
    clock ? sql`${clock} AS eff` : nothing,
    rank ? sql`${rank} AS rank` : nothing,
    target ? sql`${term(target) as Sql} AS target` : nothing,
    sql`ROW(${join(slots.map((slot) => term(slot) as Sql))}) AS value`,
  ];
  const names = slots.map((slot) => {
    const id = feed.values.find(({ column }) => column.slot === slot)?.column.id;
    return id === undefined ? "their end" : `'${id}'`;
  });
  const clockAdvice = clock
    ? ""
    : "All rows have the load's time. If a column says when each became true, make it the entity_effective_timestamp_expression. ";
  return refusalFor({
    place: termNamed(terms, slots[0] ?? "")?.place ?? placeOf(table),
    message: `${counted(rows, "row")} of ${table.label} share a key and a time but disagree on ${names.join(", ")}`,
    help: rank
      ? "Their tie_breaker is equal too. Use one that tells them apart, or remove the wrong rows."
      : `${clockAdvice}Give the table a tie_breaker (a number or a time; the highest wins), or remove the wrong rows.`,
    keys,
    query: sql`
      SELECT ${instant} FROM (
        ${selectFrom(table, columns)}
      ) r GROUP BY ${instant} HAVING count(DISTINCT value) > 1`,
  });
}
