// One entity's load, after its sources are open: store the observations, derive what they change, and test it.
import { isNothing } from "./columns.ts";
import { runDataTests } from "./data-tests.ts";
import { engineFor } from "./engine.ts";
import { combine, type Outcome } from "./outcome.ts";
import type { EntityPlan } from "./plan/plan.ts";
import { blaming } from "./read/diagnose.ts";
import { dropLanded } from "./read/landing.ts";
import type { Source } from "./read/source.ts";
import { type Progress, query, type Work } from "./requests.ts";
import { endReplacedPeriods } from "./store/retired-periods.ts";
import { saveState } from "./store/state.ts";
import type { TableSummary } from "./summary.ts";
import { loadTable } from "./table.ts";

export interface Loaded {
  readonly plan: EntityPlan;
  readonly tables: readonly TableSummary[];
  readonly outcome: Required<Outcome>;
}

export function* loadEntity(start: EntityPlan, sources: readonly Source[], progress: Progress): Work<Loaded> {
  const engine = engineFor(start);
  yield* engine.prepare(start);
  const { pairSources, outcome: ended } = yield* endReplacedPeriods(start);
  const outcomes = [ended];
  const tables: TableSummary[] = [];
  let plan = start;
  for (const source of sources) {
    const { label, profile } = source.table;
    yield { kind: "progress", ...progress, table: label };
    const loaded = yield* blaming(plan.run.options, source, loadTable(plan, source, engine));
    const { rowsRead, corrections, vanished, closed, skipped } = combine(loaded.outcome);
    tables.push({ table: label, profile, rowsRead, corrections, vanished, closed, skipped });
    outcomes.push(loaded.outcome);
    plan = loaded.plan;
  }

  const outcome = combine(...outcomes, yield* engine.derive(plan, combine(...outcomes)));
  const tests = yield* runDataTests(plan, sources, outcome.hasChanged);
  const saving = saveState({ ...plan, state: { ...plan.state, pairSources, tests } });
  if (!isNothing(saving)) yield* query(saving);
  yield* dropLanded(plan);
  return { plan, tables, outcome };
}
