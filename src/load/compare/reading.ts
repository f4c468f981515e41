import { type Sql, sql, when } from "../../sql/fragment.ts";
import { inRow, isNothing } from "../columns.ts";
import { type EntityPlan, type Feed, knownEntity } from "../plan/plan.ts";
import { chooseForFeed, continuesSweeps, type FeedShortcuts } from "../plan/shortcuts.ts";
import { isPartial } from "../read/rows.ts";
import { hasOneRowPerKey, type OfferedSweep, rowsCompared, type Source } from "../read/source.ts";
import { caughtUp } from "../store/encoding.ts";
import { lastSweep } from "../store/shared-instant.ts";
import { NEWS, NEWS_IN_PARALLEL } from "../work-tables.ts";

/** One feed of a source, as this load reads it. */
export interface Reading {
  readonly plan: EntityPlan;
  readonly source: Source;
  readonly feed: Feed;
  readonly shortcuts: FeedShortcuts;
  /** The work table for its news. */
  readonly news: Sql;
  /** Set when the load sweeps the feed. */
  readonly sweep?: OfferedSweep;
}

export function readingOf(plan: EntityPlan, source: Source, feed: Feed): Reading {
  const leavesRowsOut = feed.where || feed.policy.ends || knownEntity(plan.run, plan.entity.id).bars;
  const shortcuts = chooseForFeed(plan, source.table, feed, {
    rowsCompared: rowsCompared(source),
    hasOneRowPerKey: hasOneRowPerKey(source),
    isPartial: isPartial(source, feed),
    hasAllRows: !leavesRowsOut && !(isPartial(source, feed) && isNothing(source.filter)),
  });
  const offered = source.sweeps[feed.position];
  const sweep = offered && continuesSweeps(offered.rows, lastSweep(plan, feed)?.rows) ? offered : undefined;
  return { plan, source, feed, shortcuts, sweep, news: shortcuts.inParallel ? NEWS_IN_PARALLEL : NEWS };
}

/** A comparison calls the source's row `s`, and its key's newest observation `o`. */
export const delivered = inRow(sql`s`);
export const observed = inRow(sql`o`);

export function newestEff({ plan }: Reading): Sql {
  return caughtUp(plan)("eff");
}

/** Empty where ranks are not stored. */
export function hasSameRank({ feed }: Reading): Sql {
  return when(feed.policy.keepsRank, sql`s.rank = o.rank`);
}
