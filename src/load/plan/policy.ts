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
  /** What the ends that the table's rows state concern. Absent if they state none. */
  readonly ends?: "key" | "links";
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
    ends: hasEnds(table) ? (table.isLinkTable || table.links.some(({ many }) => many) ? "links" : "key") : undefined,
  };
}

function hasEnds({ validTo, deletedWhen }: MappedTable): boolean {
  return validTo !== undefined || deletedWhen !== undefined;
}

export interface LinkPolicy {
  /**
   * "set": the row's targets are one more value of its observation. "rows": each row is stored with its end. Otherwise
   * each link is kept as a period, which a "snapshot" starts and ends, and "add" only starts.
   */
  readonly mode: "set" | "snapshot" | "add" | "rows";
  /** Whether the targets of a later instant replace those before, although they are kept as rows. */
  readonly replaces?: boolean;
}

/** `present` is the table that this one is the past of. */
export function linkPolicyOf(table: MappedTable, link: MappedLink, present?: MappedTable): LinkPolicy {
  const { isSnapshot, clock, ends } = policyOf(table);
  const periods = isSnapshot ? "snapshot" : "add";
  const mode = link.many || (isSnapshot && table.isLinkTable) ? periods : "set";
  const presentLink = present?.links.find(({ relationship }) => relationship === link.relationship);
  const isSet = mode === "set" && !(present && presentLink && linkPolicyOf(present, presentLink).mode !== "set");
  if (ends !== "links" && (isSet || !present)) return { mode };
  // Beside links that end one by one, a table's other relationships stay sets.
  if (isSet && !table.isLinkTable) return { mode };
  return { mode: "rows", replaces: isSet && clock !== undefined };
}
