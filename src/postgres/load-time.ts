// The load time orders the runs, dates the rows that have no clock, and stamps all that a run writes.
import { Refusal } from "../diagnostics/refusal.ts";
import { onlyRow } from "../load/requests.ts";
import { hasRowsSince } from "../load/store/undo.ts";
import { sql } from "../sql/fragment.ts";
import { literal, timestamp } from "../sql/quote.ts";
import type { Layout } from "../warehouse/layout.ts";
import { metadataObject } from "../warehouse/relations.ts";
import type { Target } from "./database.ts";
import { perform } from "./perform.ts";

export const UTC_NOW = sql`(clock_timestamp() AT TIME ZONE 'UTC')`;

interface Reading {
  readonly clock: string;
  readonly time: string;
  readonly isLater: boolean;
  /** A day after the clock, if the last load is dated later still. */
  readonly overtaken: string | null;
}

/**
 * Each is later than the last, even if the server's clock has stepped back a little. `given` is a scenario's, and `after`
 * the time of a run that has just gone before this one in its transaction.
 */
export async function takeLoadTime(
  target: Target,
  layout: Layout,
  { given, after }: { given?: string; after?: string },
): Promise<string> {
  const { clock, time, isLater, overtaken } = await readClock(target, given);
  if (given !== undefined && after === undefined && !isLater)
    throw new Refusal(`The load time ${clock} is not later than that of the load before`);
  if (overtaken === null) return time;
  await redateRunsAhead(target, layout, clock, overtaken);
  return (await readClock(target)).time;
}

async function readClock({ database, schemas }: Target, given?: string): Promise<Reading> {
  // A time that is too late would date every later load too, while the next load makes up for one that is too early.
  const believed = sql`
    CASE WHEN abs(extract(epoch FROM server - runner)) > 86400
      THEN coalesce((SELECT min(one) FROM unnest(ARRAY[server, runner]) one WHERE one > last), least(server, runner))
      ELSE server
    END`;
  const answer = await database.query<Reading>(sql`
    SELECT clock::text, greatest(clock, last + interval '1 microsecond')::text AS time, clock > last AS "isLater",
      CASE WHEN last > clock + interval '1 day' THEN (clock + interval '1 day')::text END AS overtaken
    FROM (
      SELECT last, coalesce(${literal(given ?? null)}::timestamptz::timestamp, ${believed}) AS clock FROM (
        SELECT coalesce(max(loaded_at), '-infinity') AS last, ${UTC_NOW} AS server, ${timestamp(new Date().toISOString())} AS runner
        FROM ${metadataObject(schemas, "runs")} WHERE status = 'succeeded'
      ) clocks
    ) chosen`);
  return onlyRow(answer);
}

/** Runs that are dated far ahead keep their order, and move to just before now, unless they have stamped any row. */
async function redateRunsAhead(target: Target, layout: Layout, clock: string, limit: string): Promise<void> {
  const runs = metadataObject(target.schemas, "runs");
  const ahead = sql`${runs} WHERE status = 'succeeded' AND loaded_at > ${timestamp(limit)}`;
  if (await perform(target, hasRowsSince(target.schemas, layout, limit))) {
    const first = onlyRow(
      await target.database.query<{ run: string; time: string; count: number }>(sql`
        SELECT run, loaded_at::text AS time, (count(*) OVER ())::integer FROM ${ahead} ORDER BY loaded_at LIMIT 1`),
    );
    throw new Refusal(
      `Run ${first.run} has the load time ${first.time}, which is over a day ahead of the clock (${clock} UTC)`,
      {
        help: `If the clock is wrong now, set it. If it was wrong then, take back the last ${first.count === 1 ? "load" : `${first.count} loads`} with \`dmdl undo\`, and load again.`,
      },
    );
  }
  await target.database.query(sql`
    UPDATE ${runs} r SET loaded_at = moved.loaded_at FROM (
      SELECT run, row_number() OVER (ORDER BY loaded_at) * interval '1 microsecond' + (
        SELECT greatest(max(loaded_at), ${timestamp(clock)}) FROM ${runs}
        WHERE status = 'succeeded' AND loaded_at <= ${timestamp(limit)}) AS loaded_at
      FROM ${ahead}
    ) moved WHERE r.run = moved.run`);
}
