// Takes the subjects out of one generation's tables.
import { join, type Sql, sql, when } from "../../../sql/fragment.ts";
import { identifier } from "../../../sql/quote.ts";
import { NO_TARGET } from "../../../warehouse/only-targets.ts";
import { END_SLOT } from "../../../warehouse/slots.ts";
import { query, type Work } from "../../requests.ts";
import type { Generation } from "./generations.ts";
import { lookUp } from "./instances.ts";
import { holdsAny, isAmong, type Place } from "./places.ts";
import type { Subject } from "./subjects.ts";

const END = identifier(END_SLOT);

/** Links keep a former key for as long as their own source does, so every name counts that is nobody else's here. */
export function* namesToErase(generation: Generation, subjects: readonly Subject[]) {
  const keys = new Set(subjects.flatMap(({ traces }) => traces.get(generation)?.instances ?? []).map(({ key }) => key));
  const names = subjects.flatMap(({ traces }) => [...traces.values()].flatMap((trace) => trace.names));
  const { byName, byKey } = yield* lookUp(generation, names);
  const isOthers = (name: string) => {
    const holder = byName.get(name) ?? byKey.get(name);
    return holder !== undefined && !keys.has(holder.key);
  };
  // Rows go by key, and an instance keeps its key even when another takes that as an alias.
  const isOthersKey = (name: string) => byKey.get(name)?.identifiers.length && !keys.has(name);
  return {
    erased: [...keys, ...names.filter((name) => !isOthers(name) && !isOthersKey(name))],
    others: new Set(names.filter(isOthers)),
  };
}

/** Gives the number of rows that were deleted or changed. */
export function* eraseFrom(place: Place, names: readonly string[]): Work<number> {
  const change = function* (statement: Sql, condition = sql`true`) {
    return (yield* query(sql`${statement} WHERE ${holdsAny(place, names)} AND ${condition}`)).rowCount;
  };
  // An end with no target would end all of its key's links.
  const hasEnds = place.holds === "period" && place.columns.includes(END_SLOT);
  const gone = hasEnds ? yield* change(sql`DELETE FROM ${place.table}`, sql`${END} <= eff`) : 0;
  // An instant has one row for each target, so a row that came without one keeps its place.
  const isTaken = sql`
    ${END} IS NOT NULL AND EXISTS (
      SELECT 1 FROM ${place.table} other
      WHERE other.key = erased.key AND (other.type_key, other.data_key, other.eff) = (erased.type_key, erased.data_key, erased.eff)
        AND other.target IS NULL AND other.${END} IS NOT NULL AND other.replaced IS NULL AND other.ver <= erased.ver)`;
  const displaced = hasEnds ? yield* change(sql`DELETE FROM ${place.table} erased`, isTaken) : 0;
  return (
    gone +
    displaced +
    (yield* change(
      join([
        changeOf(place, names),
        when(hasEnds, sql`${END} = CASE WHEN ${END} IS NOT NULL THEN timestamp 'infinity' END`),
      ]),
    ))
  );
}

/** A row that loses its target stays as one without a target, which is how later loads see it. */
function changeOf({ table, column, holds }: Place, names: readonly string[]): Sql {
  const held = identifier(column);
  switch (holds) {
    case "instance":
    case "link":
      return sql`DELETE FROM ${table}`;
    case "period":
      return sql`UPDATE ${table} SET ${held} = NULL`;
    case "only target":
      return sql`UPDATE ${table} SET ${held} = ${NO_TARGET}`;
    case "set": {
      const others = sql`ARRAY(SELECT one FROM unnest(${held}) one WHERE NOT ${isAmong(sql`one`, names)})`;
      return sql`UPDATE ${table} SET ${held} = nullif(${others} || NULL::text, '{NULL}')`;
    }
  }
}
