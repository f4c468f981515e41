// The periods of tables that no longer keep a relationship's links that way. No snapshot will ever end them.
import { sql } from "../../sql/fragment.ts";
import { combine, type Outcome } from "../outcome.ts";
import type { EntityPlan } from "../plan/plan.ts";
import type { PeriodSource } from "../plan/state.ts";
import type { Work } from "../requests.ts";
import { VANISHED } from "../work-tables.ts";
import { endPeriods } from "./periods.ts";

function periodSources({ mapped, stored }: EntityPlan) {
  const links = mapped.flatMap(({ dataKey, links }) =>
    links.map(({ layout, mode }) => ({ dataKey, typeKey: layout.typeKey, mode })),
  );
  const live = links.flatMap(({ mode, ...source }): PeriodSource[] => (mode === "set" ? [] : [source]));
  const retired = stored.state.pairSources.filter(
    (old) => !live.some(({ dataKey, typeKey }) => dataKey === old.dataKey && typeKey === old.typeKey),
  );
  const isReplaced = (old: PeriodSource) => links.some(({ typeKey }) => typeKey === old.typeKey);
  return { live, replaced: retired.filter(isReplaced), waiting: retired.filter((old) => !isReplaced(old)) };
}

/** Ends the periods whose relationship another mapping now feeds. Gives the tables that may still have open ones. */
export function* endReplacedPeriods(plan: EntityPlan): Work<{ pairSources: PeriodSource[]; outcome: Outcome }> {
  const { live, replaced, waiting } = periodSources(plan);
  const outcomes: Outcome[] = [];
  for (const old of replaced) {
    const ofSource = sql`type_key = ${old.typeKey} AND data_key = ${old.dataKey}`;
    outcomes.push(
      yield* endPeriods(plan, old, sql`SELECT DISTINCT key FROM ${plan.tables.linkPeriods} WHERE ${ofSource}`),
    );
  }
  return { pairSources: [...live, ...waiting], outcome: combine(...outcomes) };
}

/** While no mapping feeds the relationship, a retired table's periods end when that table closes their key. */
export function* closeRetiredPeriods(plan: EntityPlan, dataKey: number): Work<Outcome> {
  const outcomes: Outcome[] = [];
  for (const old of periodSources(plan).waiting.filter((source) => source.dataKey === dataKey)) {
    outcomes.push(yield* endPeriods(plan, old, sql`SELECT key FROM ${VANISHED}`));
  }
  return combine(...outcomes);
}
