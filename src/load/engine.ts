import type { News } from "./compare/news.ts";
import type { Reading } from "./compare/reading.ts";
import { deriveFirst } from "./derive/first.ts";
import { deriveStale, followNews } from "./derive/later.ts";
import { combine, type Outcome, took } from "./outcome.ts";
import type { LinkMapping } from "./plan/mapping.ts";
import type { EntityPlan } from "./plan/plan.ts";
import { isFirstLoad } from "./plan/shortcuts.ts";
import type { Source } from "./read/source.ts";
import type { Work } from "./requests.ts";
import { storeFirstPeriods, storeFirstRows } from "./store/first.ts";
import { analyzeAfterFirstLoad, ensureIndexes } from "./store/indexes.ts";
import { storeLaterRows } from "./store/later.ts";
import { storeLaterPeriods } from "./store/periods.ts";

/** How an entity's rows are stored and derived. The general engine takes any entity, and the first only an empty one. */
export interface Engine {
  prepare(plan: EntityPlan): Work;
  storeRows(reading: Reading): Work<News>;
  storePeriods(plan: EntityPlan, source: Source, link: LinkMapping): Work<Outcome>;
  /** Runs once all tables are stored, and is told what that did. */
  derive(plan: EntityPlan, stored: Outcome): Work<Outcome>;
}

const general: Engine = {
  prepare: (plan) => ensureIndexes(plan, "rows"),
  *storeRows(reading) {
    const news = yield* storeLaterRows(reading);
    return { ...news, outcome: combine(news.outcome, yield* followNews(news)) };
  },
  storePeriods: storeLaterPeriods,
  derive: deriveStale,
};

/** Below this many rows, missing statistics cannot lead to a slow plan. */
const ANALYZE_ROWS = 1000;

const first: Engine = {
  *prepare() {},
  storeRows: storeFirstRows,
  storePeriods: storeFirstPeriods,
  *derive(plan, stored) {
    if (!stored.hasChanged && !stored.hasStaleLinks) return {};
    const derived = combine(took("first-load"), yield* deriveFirst(plan, stored));
    if (!plan.run.options.isThrowaway) yield* ensureIndexes(plan, "rows");
    if (Math.max(derived.rowsWritten, stored.rowsRead ?? 0) >= ANALYZE_ROWS) yield* analyzeAfterFirstLoad(plan);
    return derived;
  },
};

export function engineFor(plan: EntityPlan): Engine {
  return isFirstLoad(plan) ? first : general;
}
