// Every shortcut is chosen here. Each gives exactly what the general way would, and `tuning` can switch it off.
import type { EntityPlan, Feed, Run, TablePlan } from "./plan.ts";
import { tableStateOf } from "./state.ts";
import { type Fact, isContested, type Supplier } from "./suppliers.ts";

export const SHORTCUTS = [
  "first-load",
  "direct-store",
  "copy",
  "spans",
  "changed-rows",
  "unique-key",
  "own-keys",
  "hash-compare",
  "parallel",
  "whole-rows",
  "dated-snapshot",
  "ties-first",
  "key-counts",
  "sweep",
  "repeat",
  "advance",
  "new-keys",
  "append",
  "append-links",
  "resume",
  "timeline-diff",
  "idle-repeats",
] as const;

export type Shortcut = (typeof SHORTCUTS)[number];

const THRESHOLDS = {
  /** Below this many source rows, starting parallel workers costs more than it saves. */
  parallelRows: 20_000,
  /** One index lookup costs about as much as hashing a third of a page of observations. */
  lookupsPerPage: 3,
  /** A longer list of the rows that go by an alias is dearer than a join to all the aliases. */
  listedAliases: 50_000,
  /** Few enough that rewriting a row with its repeats each night stays cheap. */
  instantsPerRow: 32,
  /** A larger set of targets is compared once, and not with each of its rows. */
  setBytes: 1000,
  /** When more of a table's rows than this were written, picking them out saves nothing. */
  changedShare: 0.25,
  /** The keys of that many rows still fit in one value. */
  listedKeys: 200_000,
};

const LOW_THRESHOLDS = {
  ...THRESHOLDS,
  parallelRows: 1,
  lookupsPerPage: 0,
  listedAliases: 1,
  instantsPerRow: 3,
  setBytes: 30,
  changedShare: 1,
};

/** Above this share of the rows, settling all ties first costs less than fetching the tied keys again. */
const MANY_TIES = 0.05;

export function thresholds({ options }: Run): typeof THRESHOLDS {
  return options.tuning?.lowThresholds ? LOW_THRESHOLDS : THRESHOLDS;
}

/** For the shortcuts that are taken wherever they apply. */
export function allows({ options }: Run, shortcut: Shortcut): boolean {
  return !options.tuning?.off?.includes(shortcut);
}

/** An empty entity is filled in bulk, and gets its indexes afterwards. */
export function isFirstLoad({ run, stored }: EntityPlan): boolean {
  return !stored.hasRows && allows(run, "first-load");
}

/** Whether to find the newest observations of this many rows by hashing them all, and not by their index. */
export function hashes(plan: EntityPlan, rows: number): boolean {
  const isMany = rows > (plan.stored.pages + 1) * thresholds(plan.run).lookupsPerPage;
  return isFirstLoad(plan) || (isMany && allows(plan.run, "hash-compare"));
}

export function runsInParallel(run: Run, rows: number): boolean {
  return rows >= thresholds(run).parallelRows && allows(run, "parallel");
}

/** Whether to compare only the written rows. Without a unique key, their keys' other rows are found by a list. */
export function areFewChanges(run: Run, written: number, rowsRead: number, isKeyUnique: boolean): boolean {
  const { changedShare, listedKeys } = thresholds(run);
  return written <= rowsRead * changedShare && (isKeyUnique || written <= listedKeys);
}

/** Whether to list the rows whose first identifier is an alias, in place of joining all rows to the aliases. */
export function listsAliases({ run, state }: EntityPlan, { dataKey }: TablePlan): boolean {
  return !tableStateOf(state, dataKey).isKeyedByAlias && allows(run, "own-keys");
}

export function areManyAliases(run: Run, aliases: number, rowsRead: number): boolean {
  return aliases > Math.min(thresholds(run).listedAliases, rowsRead / 2);
}

export function areManyTies(tiedRows: number, rowsRead: number): boolean {
  return tiedRows > rowsRead * MANY_TIES;
}

export interface FeedShortcuts {
  /** The rows go straight into the empty entity, and are only checked if some turn out to be invalid. */
  readonly storesDirectly: boolean;
  /** Each row is another of the feed's keys, so that a sweep of as many rows as it has keys leaves none out. */
  readonly sweepsEachKey: boolean;
  /** The feed maps nothing but its keys, so only the first and last instant of each matter. */
  readonly keepsSpans: boolean;
  readonly hashes: boolean;
  readonly inParallel: boolean;
  readonly namesWholeRows: boolean;
  /** A snapshot has several dated rows for a key, whose older ones would otherwise be merged again every night. */
  readonly isDatedSnapshot: boolean;
  /** Ties are so many that their losers, and the parts of sets, would otherwise be news every night. */
  readonly settlesTiesFirst: boolean;
}

export interface FeedFacts {
  readonly rowsCompared: number;
  readonly hasOneRowPerKey: boolean;
  /** Whether a watermark hides some of the table's rows from the feed. */
  readonly isPartial: boolean;
  /** Whether the feed has every row that the run reads. */
  readonly hasAllRows: boolean;
}

export function chooseForFeed(plan: EntityPlan, table: TablePlan, feed: Feed, facts: FeedFacts): FeedShortcuts {
  const { run } = plan;
  const { policy, slots, setSlots } = feed;
  const { hasDatedRows = false, hasManyTies = false } = tableStateOf(plan.stored.state, table.dataKey);
  const isFirst = isFirstLoad(plan);
  const isHashed = hashes(plan, facts.rowsCompared);
  const inParallel = isHashed && runsInParallel(run, facts.rowsCompared);
  // A table's closings lie among the rows of its past, and the past's ends among its own. The next row reopens the key.
  const isInterleaved =
    table.pastOf !== undefined ||
    plan.mapped.some(({ pastOf, feeds }) => pastOf === table.dataKey && feeds[0].policy.ends === "key");
  const losersAreNews = policy.isRanked && !(policy.keepsRank && policy.clock);
  return {
    storesDirectly: isFirst && facts.hasOneRowPerKey && facts.hasAllRows && allows(run, "direct-store"),
    sweepsEachKey: facts.hasOneRowPerKey && facts.hasAllRows && allows(run, "key-counts"),
    keepsSpans: slots.length === 0 && !policy.keepsRank && !isInterleaved && allows(run, "spans"),
    hashes: isHashed,
    inParallel,
    namesWholeRows: inParallel && !isFirst && slots.length > 0 && allows(run, "whole-rows"),
    isDatedSnapshot:
      hasDatedRows && policy.withdrawsRowsAhead && !isFirst && !facts.hasOneRowPerKey && allows(run, "dated-snapshot"),
    settlesTiesFirst:
      hasManyTies && !facts.isPartial && (losersAreNews || setSlots.length > 0) && allows(run, "ties-first"),
  };
}

/** Whether to look for an instant that the feed's rows share. It pays at a first load, and once the feed was swept. */
export function looksForSweep(plan: EntityPlan, feed: Feed): boolean {
  return isFirstLoad(plan) || plan.sweeps.some(({ shape }) => shape === feed.shape);
}

/** The keys that a sweep leaves out must be written instead, so it pays only if it has most of the last one's. */
export function continuesSweeps(rows: number, rowsOfLast = 0): boolean {
  return rows * 2 > rowsOfLast;
}

/** Sweeps also start with a load whose news are mostly repeats, and enough to touch every page. */
export function startsSweeps({ stored }: EntityPlan, rows: number, repeats: number): boolean {
  return repeats * 2 > rows && repeats >= stored.pages;
}

/** Whether a first load's timelines are copies of its observations: one for each key and feed, with no end and no rival. */
export function copiesTimelines({ run, mapped, shapes }: EntityPlan, needsDeriving: boolean): boolean {
  const feeds = mapped.flatMap((table) => table.feeds);
  const isEachAlone = feeds.length === shapes.length && feeds.every(({ contestedUntil }) => !contestedUntil);
  return !needsDeriving && isEachAlone && allows(run, "copy");
}

/** For that, each relationship must have one table, and a set of targets must be its key's only one. */
export function copiesLinks(plan: EntityPlan, needsDeriving: boolean): boolean {
  const links = plan.mapped.flatMap((table) => table.links);
  const isShared = new Set(links.map(({ layout }) => layout.typeKey)).size < links.length;
  const hasOneSet = copiesTimelines(plan, needsDeriving) || links.every(({ mode }) => mode !== "set");
  return !isShared && hasOneSet && links.every(({ mode }) => mode !== "rows") && allows(plan.run, "copy");
}

/** Whether news can be added to the end of their timelines. Those are of no use when they are about to be derived again. */
export function appendsValues({ run, outdated, layout }: EntityPlan, table: TablePlan, feed: Feed): boolean {
  // One feed's ends hide and show the values of the table's others.
  const dependsOnOthers = layout.keepsEnds && table.feedIds.length > 1;
  return feed.contestedUntil !== "infinity" && !dependsOnOthers && !outdated.timelines && allows(run, "append");
}

/** Whether a row that says its key is gone, and the row after it, can be appended too: no other feed has any say. */
export function appendsDeletions({ shapes }: EntityPlan, feed: Feed): boolean {
  const isWithin = (covers: readonly number[]) => covers.every((key) => feed.covers.includes(key));
  return feed.endSlots.length > 0 && shapes.every((shape) => shape.feed === feed.id && isWithin(shape.covers));
}

export function appendsLinks({ run, outdated, mapped }: EntityPlan, feed: Feed): boolean {
  // A table that keeps the links one by one may be loaded next, and one run cannot take back a row that it has recorded.
  const isShared = mapped.some(({ links }) =>
    links.some(({ mode, layout }) => mode !== "set" && feed.covers.includes(layout.typeKey)),
  );
  return feed.contestedUntil !== "infinity" && !isShared && !outdated.links && allows(run, "append-links");
}

/** Whether a timeline can go on from its row before the first stale instant. It does not say who else has a value, or what ends when. */
export function resumesTimelines(
  { run, layout }: EntityPlan,
  facts: readonly Fact[],
  presence: readonly Supplier[],
): boolean {
  const isPresenceContested = presence.length > 1 && presence.some(({ hasClosed }) => hasClosed);
  return !facts.some(isContested) && !isPresenceContested && !layout.keepsEnds && allows(run, "resume");
}

/** Whether the old timeline can stand in for `_desc` and `_focal`, to tell which rows they lack. */
export function diffsTimelines({ run, outdated }: EntityPlan): boolean {
  return !outdated.record && allows(run, "timeline-diff");
}

/** Whether links can be derived without the repeats that nothing interrupts, of which a daily snapshot has ever more. */
export function skipsIdleRepeats({ run, sweeps, layout }: EntityPlan, facts: readonly Fact[]): boolean {
  return sweeps.length > 0 && !layout.keepsEnds && !facts.some(isContested) && allows(run, "idle-repeats");
}
