// The periods of tables that no longer keep a relationship's links that way. No snapshot will ever end them.
import { type Sql, sql } from "../../sql/fragment.ts";
import { combine, type Outcome } from "../outcome.ts";
import { isPast } from "../plan/lives.ts";
import { isSameSource, livePeriodSources } from "../plan/period-sources.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { type PeriodSource, tableStateOf } from "../plan/state.ts";
import { byKey, type Work } from "../requests.ts";
import { VANISHED } from "../work-tables.ts";
import { periodsToRows } from "./link-rows.ts";
import { endLinkRows } from "./merge-link-rows.ts";
import { endPeriods } from "./periods.ts";

/** The links of a table's past are left as they are, whether or not it is still mapped. */
function periodSources(plan: EntityPlan) {
  const links = plan.mapped
    .filter(({ pastOf }) => pastOf === undefined)
    .flatMap((table) => table.links.map(({ layout }) => layout));
  const live = livePeriodSources(plan.mapped);
  const before = plan.stored.state.pairSources;
  const gainedEnds = before.filter((old) => !old.asRows && keepsRows(plan, old));
  const retired = before.filter(
    (old) => !isPast(plan, old) && !live.some((source) => isSameSource(source, old) && (source.asRows || !old.asRows)),
  );
  const isReplaced = (old: PeriodSource) => links.some(({ typeKey }) => typeKey === old.typeKey);
  return { live, gainedEnds, replaced: retired.filter(isReplaced), waiting: retired.filter((old) => !isReplaced(old)) };
}

function keepsRows({ state }: EntityPlan, { dataKey, typeKey }: PeriodSource): boolean {
  return tableStateOf(state, dataKey).links?.[typeKey]?.mode === "rows";
}

function end(plan: EntityPlan, source: PeriodSource, keys: Sql): Work<Outcome> {
  return (source.asRows ? endLinkRows : endPeriods)(plan, source, keys);
}

/** Ends the periods whose relationship another mapping now feeds. Gives the tables that may still have open ones. */
export function* endReplacedPeriods(plan: EntityPlan): Work<{ pairSources: PeriodSource[]; outcome: Outcome }> {
  const { live, gainedEnds, replaced, waiting } = periodSources(plan);
  const outcomes: Outcome[] = [{ hasStaleLinks: gainedEnds.length > 0 }];
  for (const source of gainedEnds) yield* byKey(periodsToRows(plan, source));
  for (const old of replaced) {
    const ofSource = sql`type_key = ${old.typeKey} AND data_key = ${old.dataKey}`;
    outcomes.push(yield* end(plan, old, sql`SELECT DISTINCT key FROM ${plan.tables.linkPeriods} WHERE ${ofSource}`));
  }
  return { pairSources: [...live, ...waiting], outcome: combine(...outcomes) };
}

/** While no mapping feeds the relationship, a retired table's periods end when that table closes their key. */
export function* closeRetiredPeriods(plan: EntityPlan, dataKey: number): Work<Outcome> {
  const outcomes: Outcome[] = [];
  for (const old of periodSources(plan).waiting.filter((source) => source.dataKey === dataKey)) {
    outcomes.push(yield* end(plan, old, sql`SELECT key FROM ${VANISHED}`));
  }
  return combine(...outcomes);
}
