// A derivation reads events: `key` in the C collation, `eff`, `ver`, `kind`, `origin` and the slots.
// `ver` only orders the events of one instant. The kinds are:
// - `row`: an observation, whose shape is its origin;
// - `close`: the table whose `data_key` is its origin no longer had the key;
// - `end`: a row, whose shape is its origin, said that the key was gone;
// - `seed`: the timeline's row from which the derivation resumes, which speaks for every column;
// - `link N`: the table whose `data_key` is its origin gives the key its first period of the relationship with `type_key` N;
// - `ask`: says nothing, and only asks for the state at its instant.
import { join, nothing, type Sql, sql } from "../../sql/fragment.ts";
import { literal } from "../../sql/quote.ts";
import { bare, named, nullOf, withSlots } from "../columns.ts";
import type { EntityPlan } from "../plan/plan.ts";
import type { Supplier } from "../plan/suppliers.ts";
import {
  EACH_INSTANT,
  FIRST_EFF,
  isOpen,
  liveObservations,
  originOf,
  withoutIdleRepeats,
  withoutNullTarget,
} from "../store/encoding.ts";
import { staleKeys } from "./scope.ts";

/** All of a first load's observations. Only spans have repeats yet, and a span's end changes nothing. */
export function firstEvents(plan: EntityPlan, slots: readonly string[]): Sql {
  return asEvents(liveObservations(plan, withSlots(sql`key, ${FIRST_EFF} AS eff, ver, shape`, slots)), slots);
}

/** Whether each of a first load's events is an instant of its own, and speaks for every slot. */
export function isOneToOne({ shapes, layout }: EntityPlan): boolean {
  return shapes.length === 1 && !layout.keepsEnds;
}

/** The stale keys' observations from `since` on, a row per instant. */
export function staleEvents(plan: EntityPlan, slots: readonly string[]): Sql {
  const columns = withSlots(sql`key, ${EACH_INSTANT}, shape, k.since`, slots);
  const rows = staleKeys((matches) => liveObservations(plan, columns, matches(sql`key`), sql`eff >= k.since`));
  return sql`${asEvents(rows, slots)} WHERE eff >= since`;
}

/** The stale keys' observations, less the repeats that cannot matter while each fact has one supplier. */
export function eventsWithoutIdleRepeats(plan: EntityPlan, slots: readonly string[]): Sql {
  return asEvents(
    staleKeys((matches) => withoutIdleRepeats(plan, slots, matches(sql`key`))),
    slots,
  );
}

function asEvents(rows: Sql, slots: readonly string[]): Sql {
  const kind = sql`CASE WHEN ${isOpen(sql`shape`)} THEN 'row' ELSE 'close' END`;
  const fixed = sql`key::text COLLATE "C" AS key, eff, ver, ${kind} AS kind, ${originOf(sql`shape`)} AS origin`;
  return sql`
    SELECT ${withSlots(fixed, slots, named(withoutNullTarget(bare)))} FROM (
      ${rows}
    ) o`;
}

/** Asks for the instants (`key`, `eff`) of some queries. Each such event is the last of its instant. */
export function askingEvents(instants: readonly Sql[], slots: readonly string[]): Sql {
  if (instants.length === 0) return nothing;
  const fixed = sql`key::text COLLATE "C", eff, 'infinity'::timestamp, 'ask', NULL::integer`;
  return sql`
    SELECT ${withSlots(fixed, slots, named(nullOf))} FROM (
      SELECT DISTINCT * FROM (
        ${join(instants, "\nUNION ALL\n")}
      ) i
    ) i`;
}

/** A retired supplier may give way at an instant for which a stale key has no observation. */
export function retirements(suppliers: readonly Supplier[]): Sql[] {
  const times = new Set(suppliers.flatMap(({ retired }) => retired ?? []));
  return [...times].map((time) => sql`SELECT key, ${literal(time)}::timestamp AS eff FROM stale`);
}
