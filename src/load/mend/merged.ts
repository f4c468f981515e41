// A merge changes only the rows that stand. One that comes back later must catch up with it.
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { outgoingOf } from "../../warehouse/layout.ts";
import { bare } from "../columns.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { mergedIdentifiers } from "../record/aliases.ts";
import type { Recall } from "../store/amendment.ts";

export function recallOf({ run, entity, state }: EntityPlan, repairedSlots: readonly string[]): Recall {
  const merges = sql`
    SELECT identifier AS key, owner, merges FROM (${mergedIdentifiers(run, entity.id)}) m WHERE was_key`;
  return { repairedSlots, merges: state.mergedAt && merges };
}

/** A slot's set of targets, with another in the place of each, in the order in which a load stores them. */
export function mappedSet(slot: string, mapped: (target: Sql) => Sql): Sql {
  const targets = sql`SELECT DISTINCT ${mapped(sql`one`)} COLLATE "C" FROM unnest(${bare(slot)}) one ORDER BY 1`;
  return sql`nullif(ARRAY(${targets}), '{}') COLLATE "default"`;
}

/** A row's `sets` of targets, by slot, and a period's `target`, with each merged instance's survivor in its place. */
export function afterMerges({ run, layout }: EntityPlan): { sets: Record<string, Sql>; target: Sql } {
  const affected = outgoingOf(run.layout, layout).filter(({ target }) => run.entities.get(target)?.state.mergedAt);
  const survivor = (entity: string) => (name: Sql) =>
    sql`coalesce((SELECT jsonb_object_agg(identifier, owner) FROM (${mergedIdentifiers(run, entity)}) m) ->> ${name}, ${name})`;
  const cases = affected.map(({ typeKey, target }) => sql`WHEN ${typeKey} THEN ${survivor(target)(sql`target`)}`);
  return {
    sets: Object.fromEntries(affected.map(({ slot, target }) => [slot, mappedSet(slot, survivor(target))])),
    target: cases.length > 0 ? sql`CASE type_key ${join(cases, "\n")} ELSE target END` : sql`target`,
  };
}
