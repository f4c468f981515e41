// How old a source is: the age of its newest watermark if that is a time, and otherwise of its newest clock.
import type { Refusal } from "../../diagnostics/refusal.ts";
import type { Definition, FreshnessLimits } from "../../language/definition.ts";
import { secondsIn } from "../../language/duration.ts";
import { join, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { isNothing } from "../columns.ts";
import { refusalFor } from "../fault.ts";
import type { EntityPlan, Run } from "../plan/plan.ts";
import { tableStateOf } from "../plan/state.ts";
import { type Source, withUnchangedRows } from "../read/source.ts";
import { clockTerm, termNamed } from "../read/terms.ts";
import { isTime } from "../read/watermark.ts";
import { queryRow, type Work } from "../requests.ts";
import type { LoadSummary, SourceAge } from "../summary.ts";

/** A load may leave rows out, so the newest time that earlier ones saw counts too where it does. */
export function* readNewest({ run, state }: EntityPlan, source: Source): Work<string | undefined> {
  const { table, terms, changes } = source;
  const mark = termNamed(terms, "mark");
  const byMark = mark !== undefined && isTime(mark);
  const columns = byMark ? ["mark"] : table.feeds.filter(({ policy }) => policy.clock).map(clockTerm);
  if (columns.length === 0) return undefined;
  const stored = tableStateOf(state, table.dataKey).newest ?? undefined;
  const found = yield* newestIn(run, source, columns);
  if (stored === undefined || (found !== undefined && found >= stored)) return found;
  if (changes?.hasLostRows) return (yield* newestIn(run, yield* withUnchangedRows(source), columns)) ?? stored;
  // The window of a watermark holds the newest of those, but not always the newest clock.
  const isPartial = changes || run.options.batch || table.staged?.isPartial || (!byMark && !isNothing(source.filter));
  return isPartial ? stored : (found ?? stored);
}

/** A time far in the future would hide for good that nothing else arrives. The text sorts as the times do. */
function* newestIn(run: Run, { rows }: Source, columns: readonly string[]): Work<string | undefined> {
  const highest = columns
    .map((name) => identifier(name))
    .map((column) => sql`max(${column}) FILTER (WHERE ${column} BETWEEN '0001-01-01' AND ${run.horizon})`);
  const { newest } = yield* queryRow<{ newest: string | null }>(sql`
    SELECT to_char(greatest(${join(highest)}), 'YYYY-MM-DD HH24:MI:SS') AS newest FROM (
      ${rows}
    ) r`);
  return newest ?? undefined;
}

/** Both times are UTC. A table without any time is past every limit. */
export function ageOf(
  { warnAfter, errorAfter }: FreshnessLimits,
  seen: string | null | undefined,
  now: string,
): SourceAge {
  const newest = seen ?? undefined;
  const instant = (time: string) => Date.parse(`${time.slice(0, 19).replace(" ", "T")}Z`) / 1000;
  const isPast = (limit?: string) =>
    limit !== undefined && (newest === undefined || instant(now) - instant(newest) > Number(secondsIn(limit)));
  if (isPast(errorAfter)) return { newest, past: "error_after", limit: errorAfter };
  return isPast(warnAfter) ? { newest, past: "warn_after", limit: warnAfter } : { newest };
}

/** A sentence without its full stop. */
export function describeAge(table: string, { newest, past, limit }: SourceAge): string {
  const seen = newest === undefined ? "has shown no row with a time" : `has no row newer than ${newest} UTC`;
  return past ? `${table} is stale: it ${seen}, and its ${past} is ${limit}` : `${table} ${seen}`;
}

/** An error for each table that is past its `error_after`. */
export function staleSources({ entities }: LoadSummary, definition: Definition): Refusal[] {
  return entities.flatMap(({ entity, tables }) =>
    tables.flatMap(({ table, age }) => {
      if (age?.past !== "error_after") return [];
      const mapped = definition.entities.find(({ id }) => id === entity)?.tables ?? [];
      const index = mapped.findIndex(({ name, freshness }) => freshness && name.join(".") === table);
      return refusalFor({
        place: { kind: "table", entity, table: index, field: "freshness" },
        message: describeAge(table, age),
        help: "It was loaded all the same. Look at the job that fills it.",
      });
    }),
  );
}
