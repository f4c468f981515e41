import { type Sql, sql, when } from "../../sql/fragment.ts";
import { inRow } from "../columns.ts";
import type { EntityLoad, LiveFeed } from "../context.ts";
import { caughtUp } from "../observations.ts";
import type { Source } from "../source/open.ts";
import { hasOneRowPerKey } from "../source/rows.ts";
import { byNarrowScan, query } from "../steps.ts";
import type { NewSweep } from "./sweeps.ts";

/** One feed's rows on their way in. */
export interface Delivery {
  readonly load: EntityLoad;
  readonly source: Source;
  readonly feed: LiveFeed;
  /** The work table that holds them. */
  readonly table: Sql;
  /** Set when the load sweeps the feed. */
  readonly sweep?: NewSweep;
}

/** A comparison calls the source's row `s`, and its key's newest observation `o`. */
export const delivered = inRow(sql`s`);
export const observed = inRow(sql`o`);

/** Outside FULL, ranks outlive their delivery: they say whether a later one corrects it. */
export function keepsRank({ source, feed }: Delivery): boolean {
  return source.plan.table.tieBreaker !== undefined && feed.strategy !== "FULL";
}

/** Such a feed only says since and until when it has had a key, so the instants in between change nothing. */
export function isPresenceOnly(delivery: Delivery): boolean {
  return delivery.feed.slots.length === 0 && !keepsRank(delivery);
}

export function newestEff({ load }: Delivery): Sql {
  return caughtUp(load)("eff");
}

export function hasSameRank(delivery: Delivery): Sql {
  return when(keepsRank(delivery), sql`s.rank = o.rank`);
}

/** A FULL table with several dated rows per key, whose older rows would otherwise be merged again every night. */
export function isDatedSnapshot({ load, source, feed }: Delivery): boolean {
  const wasSeenSo = load.stored.state.tables[source.plan.dataKey]?.hasDatedRows ?? false;
  const isDated = feed.strategy === "FULL" && feed.clock !== "load";
  return wasSeenSo && isDated && !load.stored.isEmpty && !hasOneRowPerKey(source);
}

export type Join = "index" | "hash";

/** One index lookup costs about as much as hashing a third of a page of observations. */
const LOOKUPS_PER_PAGE = 3;

/** For a narrow join of the source's rows to one of the entity's tables. A small read is left to the planner. */
export function planFor(load: EntityLoad, { summary }: Source): typeof byNarrowScan {
  return joinFor(load, summary.rowsRead) === "hash" ? byNarrowScan : query;
}

/** The cheaper way to find the newest observations of this many rows. */
export function joinFor({ stored }: EntityLoad, rows: number): Join {
  return rows > (stored.pages + 1) * LOOKUPS_PER_PAGE ? "hash" : "index";
}
