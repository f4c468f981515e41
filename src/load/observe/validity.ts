// Rows that cannot be placed. None of them matches a stored observation, so all are among the news.

import { counted } from "../../diagnostics/words.ts";
import { type Sql, sql, when } from "../../sql/fragment.ts";
import type { EntityLoad } from "../context.ts";
import { readSample, refusalFor } from "../failure.ts";
import { type Feed, placeOf } from "../feeds.ts";
import type { Source } from "../source/open.ts";
import { clockTerm, filterTerm, ofFeed, selectFrom, termNamed } from "../source/terms.ts";
import type { Steps } from "../steps.ts";

export const MAX_KEY_BYTES = 1000;

export const IS_VALID = sql`(key IS NOT NULL AND octet_length(key) <= ${MAX_KEY_BYTES} AND eff IS NOT NULL)`;

/** The source table's own rows for which a condition on `dmdl_value` holds. */
function rowsWhere({ plan, terms }: Source, value: Sql, condition: Sql, feed?: Feed): Sql {
  const filter = feed && termNamed(terms, filterTerm(feed))?.converted;
  const columns = [sql`${value} AS dmdl_value`, when(filter, sql`${filter as Sql} AS dmdl_passes`), sql`*`];
  return sql`
    SELECT * FROM (
      ${selectFrom(plan, columns)}
    ) r WHERE ${when(filter, sql`dmdl_passes AND`)} ${condition}`;
}

export function* refuseBadKeys(
  { run }: EntityLoad,
  source: Source,
  bad: { readonly missing: number; readonly long: number },
  keys: Sql,
): Steps {
  const { plan, key } = source;
  if (bad.missing > 0) {
    throw refusalFor(run.options, {
      place: placeOf(plan, "key"),
      message: `In ${counted(bad.missing, "row")} of ${plan.label}, the key of ${plan.entity} is NULL`,
      help: "Give those rows a key, or leave them out with the table's `where`.",
      query: rowsWhere(source, key, sql`dmdl_value IS NULL`),
    });
  }
  if (bad.long > 0) {
    throw refusalFor(run.options, {
      place: placeOf(plan, "key"),
      message: `In ${counted(bad.long, "row")} of ${plan.label}, the key of ${plan.entity} is over 1,000 bytes`,
      help: "Use a shorter key, such as md5() of this one.",
      keys: yield* readSample(sql`SELECT key FROM (${keys}) k WHERE octet_length(key) > ${MAX_KEY_BYTES}`),
      query: rowsWhere(source, key, sql`octet_length(dmdl_value) > ${MAX_KEY_BYTES}`),
    });
  }
}

export function* refuseUndated({ run }: EntityLoad, source: Source, feed: Feed, count: number, rows: Sql): Steps {
  if (count === 0) return;
  const { plan, terms } = source;
  const { place, label } = ofFeed(plan, feed, "clock");
  const clock = termNamed(terms, clockTerm(feed))?.converted as Sql;
  throw refusalFor(run.options, {
    place,
    message: `In ${counted(count, "row")} of ${plan.label}, ${label} is NULL`,
    help: "Give those rows a time, such as with coalesce(updated_at, created_at), or leave them out with `where`.",
    keys: yield* readSample(sql`SELECT key FROM ${rows} WHERE eff IS NULL`),
    query: rowsWhere(source, clock, sql`dmdl_value IS NULL`, feed),
  });
}
