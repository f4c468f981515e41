// The only reader of a mapping's strategy and clock. The stages ask a feed's policy instead.
import type { MappedAttribute, MappedLink, MappedTable } from "../../language/definition.ts";
import type { Expression } from "../../sql/quote.ts";

export interface Policy {
  /** When a row became true. Absent on the load clock. */
  readonly clock?: Expression;
  /** The source is the truth about now: a key's newest row outdates all that is stored of it. */
  readonly isSnapshot: boolean;
  /** A row dated over a day ahead is withdrawn once the source has its key without it. */
  readonly withdrawsRowsAhead: boolean;
  /** Rows older than their key's newest observation come again and again, as in a log. */
  readonly repeatsOldRows: boolean;
  /** Only the rows past the table's mark are read. */
  readonly isWatermarked: boolean;
  /** A `tie_breaker` ranks the rows of one key and instant. */
  readonly isRanked: boolean;
  /** Ranks are stored, because they decide whether a later load corrects a row. */
  readonly keepsRank: boolean;
  /** A key that the table no longer has is closed. */
  readonly closesVanished: boolean;
}

export function policyOf(table: MappedTable, attribute?: MappedAttribute): Policy {
  const { clock = table.clock, strategy = table.strategy } = attribute ?? {};
  const isDated = clock !== "load";
  const isSnapshot = strategy === "FULL";
  const isRanked = table.tieBreaker !== undefined;
  return {
    clock: isDated ? clock.expression : undefined,
    isSnapshot,
    withdrawsRowsAhead: isSnapshot && isDated,
    repeatsOldRows: !isSnapshot && isDated,
    isWatermarked: strategy === "INCREMENTAL" || strategy === "TRANSACTIONAL",
    isRanked,
    keepsRank: isRanked && !isSnapshot,
    closesVanished: table.onMissing === "close",
  };
}

/**
 * "set": the row's targets are one more value of its observation. Otherwise each link is kept as a period, which a
 * "snapshot" starts and ends, and "add" only starts.
 */
export type LinkMode = "set" | "snapshot" | "add";

export function linkModeOf(table: MappedTable, link: MappedLink): LinkMode {
  if (policyOf(table).isSnapshot) return table.isLinkTable || link.many ? "snapshot" : "set";
  return link.many ? "add" : "set";
}
