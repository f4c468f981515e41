// Where the rows of two instances that were merged share an instant, the survivor's counts.
import { nothing, type Sql, sql } from "../../sql/fragment.ts";
import { knownEntity, type Run } from "../plan/plan.ts";
import { mergedIdentifiers } from "../record/aliases.ts";

/** The `name` by which a row refers to an instance of an entity, that `owner`, and what else tied rows are `sharing`. */
export interface Naming {
  readonly entity: string;
  readonly name: Sql;
  readonly owner: Sql;
  readonly sharing?: Sql;
}

/** A condition on a row, which is empty if nothing was merged. `select` gives all rows' `eff` and further columns. */
export function unlessTiedWithSurvivor(run: Run, naming: Naming, eff: Sql, select: (columns: Sql) => Sql): Sql {
  const { entity, name, owner, sharing = sql`NULL` } = naming;
  if (!knownEntity(run, entity).state.mergedAt) return nothing;
  const shared = sql`coalesce(${sharing}, '')`;
  // A name's merges, the last first, sort as it ranks: one that was never merged comes before all others.
  const losers = sql`
    WITH merged AS MATERIALIZED (${mergedIdentifiers(run, entity)})
    SELECT name, eff, shared FROM (
      SELECT name, eff, shared, merges, min(coalesce(merges, '{}')) OVER (PARTITION BY s.owner, eff, shared) AS best FROM (
        ${select(sql`${name} AS name, ${owner} AS owner, ${shared} AS shared`)}
      ) s LEFT JOIN merged ON identifier = name WHERE s.owner IN (SELECT owner FROM merged)
    ) s WHERE merges > best`;
  return sql`((${name}, ${eff}, ${shared}) IN (${losers})) IS NOT TRUE`;
}
