// Rows that cannot be placed. None of them matches a stored observation, so all are among the news.

import { counted } from "../../diagnostics/words.ts";
import { nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { readSample, refusalFor } from "../fault.ts";
import { placeOf } from "../plan/mapping.ts";
import type { Feed } from "../plan/plan.ts";
import { firstAt } from "../read/file-rows.ts";
import type { Source } from "../read/source.ts";
import { clockTerm, filterTerm, ofFeed, selectFrom, termNamed } from "../read/terms.ts";
import type { Work } from "../requests.ts";

export const MAX_KEY_BYTES = 1000;

export const IS_VALID = sql`(key IS NOT NULL AND octet_length(key) <= ${MAX_KEY_BYTES} AND eff IS NOT NULL)`;

/** The source table's own rows for which a condition on `dmdl_value` holds. */
function rowsWhere({ table, terms }: Source, value: Sql, condition: Sql, feed?: Feed): Sql {
  const filter = feed && termNamed(terms, filterTerm(feed))?.converted;
  const columns = [sql`${value} AS dmdl_value`, filter ? sql`${filter} AS dmdl_passes` : nothing, sql`*`];
  return sql`
    SELECT * FROM (
      ${selectFrom(table, columns)}
    ) r WHERE ${when(filter, sql`dmdl_passes AND`)} ${condition}`;
}

export function* refuseBadKeys(
  source: Source,
  bad: { readonly missing: number; readonly long: number },
  keys: Sql,
): Work {
  const { table, key } = source;
  if (bad.missing > 0) {
    const query = rowsWhere(source, key, sql`dmdl_value IS NULL`);
    throw refusalFor({
      place: placeOf(table, "key"),
      message: `In ${counted(bad.missing, "row")} of ${table.label}, the key of ${table.entity} is NULL${yield* firstAt(query)}`,
      help: "Give those rows a key, or leave them out with the table's `where`.",
      query,
    });
  }
  if (bad.long > 0) {
    const query = rowsWhere(source, key, sql`octet_length(dmdl_value) > ${MAX_KEY_BYTES}`);
    throw refusalFor({
      place: placeOf(table, "key"),
      message: `In ${counted(bad.long, "row")} of ${table.label}, the key of ${table.entity} is over 1,000 bytes${yield* firstAt(query)}`,
      help: "Use a shorter key, such as md5() of this one.",
      keys: yield* readSample(sql`SELECT key FROM (${keys}) k WHERE octet_length(key) > ${MAX_KEY_BYTES}`),
      query,
    });
  }
}

export function* refuseUndated(source: Source, feed: Feed, count: number, rows: Sql): Work {
  if (count === 0) return;
  const { table, terms } = source;
  const { place, label } = ofFeed(table, feed, "clock");
  const clock = termNamed(terms, clockTerm(feed))?.converted as Sql;
  const query = rowsWhere(source, clock, sql`dmdl_value IS NULL`, feed);
  throw refusalFor({
    place,
    message: `In ${counted(count, "row")} of ${table.label}, ${label} is NULL${yield* firstAt(query)}`,
    help: "Give those rows a time, such as with coalesce(updated_at, created_at), or leave them out with `where`.",
    keys: yield* readSample(sql`SELECT key FROM ${rows} WHERE eff IS NULL`),
    query,
  });
}
