// Shortcuts for storing the rows of an entity that has none yet.
import { type Sql, sql } from "../../sql/fragment.ts";
import { feedRows, hasOneRowPerKey } from "../source/rows.ts";
import { query, type Steps } from "../steps.ts";
import { notePath } from "../summary.ts";
import { addNewest } from "./advance.ts";
import { news } from "./compare.ts";
import type { Delivery } from "./delivery.ts";
import { followsSweeps } from "./sweeps.ts";
import { IS_VALID } from "./validity.ts";

/** Whether each row that the run reads is the first of its key, and none is meant to be left out. */
export function canStoreUnseen({ load, source, feed }: Delivery): boolean {
  const { stored, run, entity } = load;
  const readsAll = !feed.where && String(source.filter) === String(source.window.filter);
  return stored.isEmpty && hasOneRowPerKey(source) && readsAll && !run.erasures.has(entity.id);
}

/** Skips the work table. Stores nothing if a row is invalid, and the usual checks must then say which. */
export function* storeUnseen(delivery: Delivery): Steps<boolean> {
  const { load, source, feed } = delivery;
  const valid = sql`
    (SELECT * FROM (
      ${news(delivery, feedRows(load, source, feed), "hash")}
      OFFSET 0
    ) n WHERE ${IS_VALID})`;
  const { rowCount } = yield* query(addNewest({ ...delivery, table: valid }));
  if (rowCount !== source.summary.rowsRead) {
    yield* query(sql`DELETE FROM ${load.tables.newest} WHERE feed = ${feed.id}`);
    return false;
  }
  notePath(load.summary, "unique-key");
  load.pending.changed = true;
  return true;
}

/** For a feed of presence only, with no row after the load time: each key's first and last instant, in one row. */
export function storeSpans(delivery: Delivery): Sql {
  const { load, feed, table } = delivery;
  const { now } = load.run;
  return sql`
    INSERT INTO ${load.tables.newest} (eff, ver, feed, shape, key, repeat_effs, repeat_vers, follows_sweeps)
    SELECT last, ${now}, ${feed.id}, ${feed.shape}, key,
      CASE WHEN first < last THEN ARRAY[first] END, CASE WHEN first < last THEN ARRAY[${now}] END,
      ${followsSweeps(delivery, sql`last`)}
    FROM (SELECT key, min(eff) AS first, max(eff) AS last FROM ${table} GROUP BY key) k`;
}
