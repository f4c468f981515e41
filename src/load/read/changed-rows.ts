// Reads only what was written since the last load. Loading a row again changes nothing, so the rest can be left out.

import { type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import type { EntityPlan, TablePlan } from "../plan/plan.ts";
import { areFewChanges } from "../plan/shortcuts.ts";
import type { Bookmark } from "../plan/state.ts";
import { onlyRow, type Work } from "../requests.ts";
import { independentQuery } from "../together.ts";
import type { Changes, Described, Source } from "./source.ts";
import { clockTerm, selectFrom } from "./terms.ts";

/** A row has 32 bits of its transaction's number, and only half of that range is told from the rest. */
const MAX_TRANSACTIONS = 2_000_000_000n;

/** Gives nothing without a bookmark that holds, and no `changes` when comparing all rows is needed or as quick. */
export function* findChanges(
  { run, stored, restated }: EntityPlan,
  source: Described,
): Work<{ rowsRead: number; changes?: Changes } | undefined> {
  const { table, version } = source;
  const bookmark = run.bookmarks[table.dataKey];
  if (!version || bookmark?.version !== version.digest || run.options.full || !stored.hasRows || restated)
    return undefined;
  const since = BigInt(bookmark.since);
  if (since > BigInt(version.xmin) || BigInt(version.xmax) - since > MAX_TRANSACTIONS) return undefined;

  const ageOf = (transaction: string) => sql`(SELECT age(${literal(transaction)}::xid8::xid))`;
  const isWritten = sql`age(xmin) <= ${ageOf(bookmark.since)} AND age(xmin) > ${ageOf(version.xmax)}`;
  const counting = selectFrom(table, [sql`count(*) AS total`, sql`count(*) FILTER (WHERE ${isWritten}) AS written`]);
  const counts = onlyRow(yield* independentQuery<{ total: string; written: string }>(counting, table.profile));
  const [rowsRead, rows] = [Number(counts.total), Number(counts.written)];
  const hasLostRows = rowsRead - rows !== bookmark.rows;
  // Nothing tells whose row was lost, and that key's other rows may count differently now.
  const isExact = !hasLostRows || source.isKeyUnique || (isLog(table) && table.feeds[0].setSlots.length === 0);
  const isWorthIt = areFewChanges(run, rows, rowsRead, source.isKeyUnique);
  return { rowsRead, changes: isExact && isWorthIt ? { rows, isWritten, hasLostRows } : undefined };
}

/** Whether each instant of a key is judged by itself. */
function isLog({ feeds }: TablePlan): boolean {
  return feeds.length === 1 && feeds[0].policy.repeatsOldRows;
}

/**
 * The written rows, and those that they must be judged with. `rowsWhere` gives the converted rows of which a condition on
 * the table's own columns holds. The keys are gathered in one value, because a join could be planned as a nested loop.
 */
export function changedRows(source: Described, changes: Changes, rowsWhere: (condition?: Sql) => Sql): Sql {
  if (changes.rows === 0) return rowsWhere(sql`false`);
  const written = rowsWhere(changes.isWritten);
  if (source.isKeyUnique) return written;
  const eff = identifier(clockTerm(source.table.feeds[0]));
  const keys = sql`(SELECT jsonb_object_agg(key, true) FILTER (WHERE key IS NOT NULL) FROM dmdl_written)`;
  const isLate = when(isLog(source.table), sql`(${eff} >= (SELECT min(${eff}) FROM dmdl_written)) IS NOT FALSE AND`);
  return sql`
    WITH dmdl_written AS MATERIALIZED (
      ${written}
    )
    SELECT * FROM (
      ${rowsWhere()}
    ) r WHERE ${isLate} (${keys} ? key) IS NOT FALSE`;
}

/** Rows of erased instances are counted by every load that meets them, so a table that has any gets no bookmark. */
export function bookmarkAfter({ version, rowsRead }: Source, skipped = 0): Bookmark | undefined {
  return version && skipped === 0 ? { version: version.digest, since: version.xmin, rows: rowsRead } : undefined;
}
