// One entity's load, after its sources are open: store the observations, derive what they change, and test it.
import { join, sql } from "../sql/fragment.ts";
import type { EntityLoad } from "./context.ts";
import { runDataTests } from "./data-tests.ts";
import { refreshLinks } from "./derive/current-links.ts";
import { canCopyLinks, canCopyTimelines, copyLinks, copyTimelines } from "./derive/first-load.ts";
import { deriveLinks } from "./derive/links.ts";
import { deriveTimelines } from "./derive/timeline.ts";
import { derivationOf, isOutdated } from "./derive/tracks.ts";
import { analyzeAfterFirstLoad, ensureIndexes } from "./indexes.ts";
import { retirePairs } from "./observe/retired-pairs.ts";
import { saveShapes } from "./shapes.ts";
import { blaming } from "./source/diagnose.ts";
import type { Source } from "./source/open.ts";
import { saveState } from "./state.ts";
import { byIndex, query, type Steps } from "./steps.ts";
import { notePath } from "./summary.ts";
import { observeTable } from "./table.ts";
import { STALE_LINKS, STALE_TIMELINES } from "./work-tables.ts";

/** Below this, missing statistics cannot lead to a slow plan. */
const ANALYZE_ROWS = 1000;

export function* loadEntity(load: EntityLoad, sources: readonly Source[], indexes: Set<string>): Steps {
  const { run, stored, pending } = load;
  if (!stored.isEmpty) yield* ensureIndexes(load, indexes, "rows");
  yield* retirePairs(load);
  for (const source of sources) {
    yield { kind: "progress", ...load.progress, table: source.plan.label };
    yield* blaming(run.options, source, observeTable(load, source));
  }

  const derivation = derivationOf(load);
  if (!stored.isEmpty) {
    yield* markOutdated(load, derivation);
    if (pending.timeline) yield* ensureIndexes(load, indexes, "repairs");
    yield* deriveStale(load);
  } else if (pending.changed) {
    yield* deriveFirst(load);
    yield* ensureIndexes(load, indexes, "rows");
    if (load.summary.rowsWritten >= ANALYZE_ROWS) yield* query(analyzeAfterFirstLoad(load));
  }
  // A removed relationship's links go stale, and are derived again when it comes back.
  const removed = Object.keys(load.state.derivation).map((key) => [key, "removed"]);
  load.state.derivation = { ...Object.fromEntries(removed), ...derivation.values, ...derivation.links };

  yield* runDataTests(load, sources);
  const saving = join([saveShapes(run, load), saveState(load)], "\n");
  if (String(saving) !== "") yield* query(saving);
}

function* deriveFirst(load: EntityLoad): Steps {
  if (canCopyTimelines(load)) {
    notePath(load.summary, "first-load");
    yield* copyTimelines(load);
  } else {
    yield* deriveTimeline(load);
  }
  if (load.relationships.length === 0) return;
  load.pending.relinked = true;
  if (canCopyLinks(load)) yield* copyLinks(load);
  else yield* deriveLink(load);
}

function* markOutdated(load: EntityLoad, { values, links }: ReturnType<typeof derivationOf>): Steps {
  const { pending, tables } = load;
  if (isOutdated(load, values)) {
    notePath(load.summary, "derive-all");
    yield* query(sql`INSERT INTO ${STALE_TIMELINES} SELECT key, '-infinity' FROM ${tables.newest}`);
    pending.timeline = true;
    pending.changed = true;
  }
  if (isOutdated(load, links)) {
    yield* query(sql`INSERT INTO ${STALE_LINKS} SELECT key FROM ${tables.newest}`);
    pending.links = true;
  }
}

function* deriveStale(load: EntityLoad): Steps {
  const { timeline, links } = load.pending;
  if (timeline) yield* deriveTimeline(load);
  if (links && load.relationships.length > 0) yield* deriveLink(load);
  if (timeline || links) yield* query(sql`TRUNCATE ${STALE_TIMELINES}, ${STALE_LINKS}`);
}

function* deriveTimeline(load: EntityLoad): Steps {
  notePath(load.summary, "derive");
  const { rows } = yield* byIndex<{ written: number }>(deriveTimelines(load));
  load.summary.rowsWritten += rows[0]?.written ?? 0;
}

function* deriveLink(load: EntityLoad): Steps {
  const { rows } = yield* byIndex<{ written: number }>(deriveLinks(load));
  const written = rows[0]?.written ?? 0;
  load.summary.rowsWritten += written;
  load.pending.relinked ||= written > 0;
  if (written > 0) yield* byIndex(refreshLinks(load.run.schemas, load.relationships, load.stored.isEmpty));
}
