// Stores what one mapped table delivers.
import { sql } from "../sql/fragment.ts";
import type { EntityLoad } from "./context.ts";
import { appendToTimelines } from "./derive/append.ts";
import { appendToLinks } from "./derive/append-links.ts";
import { derivationOf, isOutdated } from "./derive/tracks.ts";
import { advanceNewest, PLACED_EFF, repeatNewest } from "./observe/advance.ts";
import { ADVANCES } from "./observe/compare.ts";
import { type Delivered, deliver } from "./observe/deliver.ts";
import { joinFor } from "./observe/delivery.ts";
import { mergeDelivered } from "./observe/merge.ts";
import { observePairs } from "./observe/pairs.ts";
import { recordSweep } from "./observe/sweeps.ts";
import { countOpenKeys, handleVanished, withdrawRejected } from "./observe/vanished.ts";
import { isContested } from "./shapes.ts";
import type { Source } from "./source/open.ts";
import { acceptKey } from "./source/rekey.ts";
import { tableState } from "./state.ts";
import { byIndex, byScan, onlyRow, query, type Steps } from "./steps.ts";
import { notePath } from "./summary.ts";
import { STALE_LINKS, STALE_TIMELINES } from "./work-tables.ts";

export function* observeTable(load: EntityLoad, source: Source): Steps {
  const { dataKey, table, feeds, links } = source.plan;
  yield* acceptKey(load, source);
  tableState(load, dataKey).tieBreaker = table.tieBreaker;

  const isSnapshot = table.strategy === "FULL";
  const { [dataKey]: counted, ...otherCounts } = load.state.keyCounts ?? {};
  const before = isSnapshot && !load.stored.isEmpty ? (counted ?? (yield* countOpenKeys(load, source))) : 0;
  let after = before;
  for (const feed of feeds) {
    if (feed.where && feed.strategy === "FULL" && !load.stored.isEmpty) yield* withdrawRejected(load, source, feed);
    const delivered = yield* deliver(load, source, feed);
    if (!delivered) continue;
    yield* store(delivered);
    if (delivered.sweep) yield* recordSweep(delivered, delivered.sweep);
    // Noted only beside a change, because a repeated load must write nothing.
    if (load.pending.changed) {
      if (delivered.hasSeveralInstants && feed.strategy === "FULL") tableState(load, dataKey).hasDatedRows = true;
      if (delivered.hasManyTies) tableState(load, dataKey).hasManyTies = true;
    }
    if (!isSnapshot || feed.position > 0) continue;
    const isMerged = delivered.hasSeveralInstants || delivered.merges > 0;
    after = isMerged ? yield* countOpenKeys(load, source) : before + delivered.additions;
  }
  const left = isSnapshot ? { [dataKey]: yield* handleVanished(load, source, { before, after }) } : {};
  load.state.keyCounts = { ...otherCounts, ...left };

  for (const link of links) if (link.mode !== "set") yield* observePairs(load, source, link);
}

function* store(delivered: Delivered): Steps {
  const { load, source, hasSeveralInstants } = delivered;
  if (!hasSeveralInstants) {
    if (delivered.repeats > 0) {
      notePath(load.summary, "repeat");
      const planned = joinFor(load, delivered.repeats) === "hash" ? byScan : byIndex;
      yield* planned(repeatNewest(delivered));
    }
    if (delivered.advances > 0) {
      notePath(load.summary, "advance");
      yield* byIndex(advanceNewest(delivered));
      source.summary.corrections += delivered.corrections;
      load.pending.changed = true;
    }
    if (!load.stored.isEmpty) yield* followUp(delivered);
  }
  if (hasSeveralInstants || delivered.merges > 0) yield* mergeDelivered(delivered);
}

/** Brings the timelines and links up to date with the shortcuts' rows, or marks their keys as stale. */
function* followUp(delivered: Delivered): Steps {
  const { load, feed, table, advances, changes, repeats, relinks } = delivered;
  const { pending } = load;
  if (advances + repeats === 0) return;
  if (!isContested(load, feed)) {
    if (changes > 0) yield* appendValues(delivered);
    if (relinks > 0) yield* appendSets(delivered);
    return;
  }
  // Where feeds share a column, even a repeat can take it back from another.
  const stored = sql`${table} d WHERE ${ADVANCES} OR step = 'repeat'`;
  yield* query(sql`INSERT INTO ${STALE_TIMELINES} SELECT key, ${PLACED_EFF} FROM ${stored}`);
  pending.timeline = true;
  pending.changed = true;
  if (feed.setSlots.length === 0) return;
  yield* query(sql`INSERT INTO ${STALE_LINKS} SELECT key FROM ${stored}`);
  pending.links = true;
}

type Appended = Record<"deferred" | "written", number>;

function* appendValues(delivered: Delivered): Steps {
  const { pending, summary } = delivered.load;
  const { deferred, written } = onlyRow(yield* byIndex<Appended>(appendToTimelines(delivered)));
  if (deferred < delivered.changes) notePath(summary, "append");
  pending.timeline ||= deferred > 0;
  summary.rowsWritten += written;
}

function* appendSets(delivered: Delivered): Steps {
  const { load, source } = delivered;
  const { pending, summary } = load;
  // Then every key's links are about to be derived again.
  if (isOutdated(load, derivationOf(load).links)) return;
  for (const { layout, mode } of source.plan.links) {
    if (mode !== "set") continue;
    const { deferred, written } = onlyRow(yield* byIndex<Appended>(appendToLinks(delivered, layout)));
    if (written > 0) notePath(summary, "append-links");
    pending.links ||= deferred > 0;
    pending.relinked ||= written > 0;
    summary.rowsWritten += written;
  }
}
