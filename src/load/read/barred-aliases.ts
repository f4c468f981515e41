// An erased instance stays out under the identifiers that it gains, and keeps nobody out by those that it has given up.
import { join, sql } from "../../sql/fragment.ts";
import { type EntityPlan, knownEntity } from "../plan/plan.ts";
import { byNarrowScan } from "../planner.ts";
import type { Work } from "../requests.ts";
import { barNames, barsOf, hashOf, setBarsAside } from "../store/bars.ts";
import { refill } from "../work-tables.ts";
import { identifiersOf, type Source } from "./source.ts";
import { lookUp } from "./unresolved.ts";

/** The rows whose first identifier names no instance, each with all of its identifiers that name none. */
const STRANGERS = sql`pg_temp.dmdl_strangers`;

export function* extendBars(plan: EntityPlan, sources: readonly Source[]): Work {
  const { run } = plan;
  const known = knownEntity(run, plan.entity.id);
  if (!known.bars) return;
  const strangers = sources.map((source) => {
    const ids = lookUp(plan, identifiersOf(source));
    const unknown = ids.map(({ given, owner }) => sql`CASE WHEN ${owner} IS NULL THEN ${given} END`);
    return sql`
      SELECT r.key, ${ids[0]?.given ?? sql`NULL`} IS NOT NULL AS can_found, array_remove(ARRAY[${join(unknown)}], NULL) AS names
      FROM (
        ${source.rows}
      ) r
      ${join(
        ids.map(({ joined }) => joined),
        "\n",
      )}
      WHERE r.key IN (${join(unknown)})`;
  });
  const columns = sql`key text, can_found boolean, names text[]`;
  if ((yield* byNarrowScan(refill(STRANGERS, columns, join(strangers, "\nUNION\n")))).rowCount === 0) return;

  const barred = sql`
    SELECT s.ctid AS location, s.*, hash, name = s.key AS is_first,
      keyed_by ->> 'instance' AS instance, keyed_by ? 'givenUp' AS was_given_up
    FROM ${STRANGERS} s CROSS JOIN unnest(names) name JOIN ${barsOf(run, known)} ON hash = ${hashOf(known, sql`name`)}`;
  const passing = sql`
    SELECT hash FROM (
      SELECT hash, bool_and(is_given_up IS TRUE AND can_found) OVER (PARTITION BY location) AS passes FROM (
        SELECT *, instance <> encode(hash, 'hex') AND NOT bool_or(is_erased_row) OVER (PARTITION BY hash)
          AND (was_given_up OR bool_or(is_first) OVER (PARTITION BY instance)) AS is_given_up
        FROM (SELECT *, bool_or(is_first) OVER (PARTITION BY location) AS is_erased_row FROM (${barred}) b) b
      ) b
    ) b WHERE passes`;
  // An alias passes only once the bars have spread, since they may reach the row that wants it.
  const spreading = sql`
    SELECT unnest(names) AS name, instance FROM (${barred}) b WHERE NOT EXISTS (SELECT FROM (${passing}) p WHERE p.hash = b.hash)`;
  while ((yield* byNarrowScan(barNames(run, known, spreading, true))).rowCount > 0);
  yield* byNarrowScan(setBarsAside(run, known, "passedAt", passing));
}
