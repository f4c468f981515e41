// An identifier that its instance has given up passes to the new instance whose row now has it.

import { join, type Sql, sql } from "../../sql/fragment.ts";
import { timestamps } from "../../sql/quote.ts";
import { countOf } from "../columns.ts";
import { IS_LOAD, timesOfRuns } from "../mend/mending.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { byIndex, byNarrowScan } from "../planner.ts";
import { aliasesOf, insertAliases } from "../record/aliases.ts";
import { onlyRow, queryRow, type Work } from "../requests.ts";
import { refill } from "../work-tables.ts";
import { identifiersOfAllRows } from "./open.ts";
import { timeOf } from "./owners.ts";
import { identifiersOf, type Source } from "./source.ts";
import { UNRESOLVED } from "./unresolved.ts";

/** The known identifiers of the rows whose first identifier is new, and `since` when each has been given up. */
const CLAIMS = sql`pg_temp.dmdl_claims`;
const CLAIM_COLUMNS = sql`
  claim text[], claimed timestamp,
  identifier text, owner text, eff timestamp, ver timestamp, data_key bigint, since timestamp`;

/** Whether the unresolved row `u` has taken all its known identifiers from their instances. */
export const HAS_TAKEN = sql`u.ids IN (SELECT claim FROM ${CLAIMS})`;

/** Records that instances have lost the identifiers that new ones take, and gives how many those are. */
export function* passIdentifiersOn(plan: EntityPlan, source: Source, all: readonly Source[]): Work<number> {
  const aliases = aliasesOf(plan.run, plan.entity.id);
  const claims = sql`
    SELECT ids, u.eff, a.*, NULL::timestamp FROM ${UNRESOLVED} u
    CROSS JOIN LATERAL (SELECT * FROM ${aliases} a WHERE identifier = ANY (u.ids[2:]) OFFSET 0) a
    WHERE ids[1] IS NOT NULL AND (SELECT 1 FROM ${aliases} a WHERE identifier = u.ids[1] LIMIT 1) IS NULL`;
  if ((yield* byIndex(refill(CLAIMS, CLAIM_COLUMNS, claims))).rowCount === 0) return 0;
  const { givers } = yield* queryRow<{ givers: number[] }>(
    sql`SELECT ARRAY(SELECT DISTINCT data_key::integer FROM ${CLAIMS} WHERE identifier <> owner) AS givers`,
  );
  const mends = givers.length > 0 ? yield* timesOfRuns(plan.run, sql`NOT (${IS_LOAD})`) : [];
  for (const giver of all.filter(({ table }) => givers.includes(table.dataKey))) {
    yield* byNarrowScan(dateGivingUp(plan, giver, yield* identifiersOfAllRows(plan.run, giver), mends));
  }
  // A loss must be the newer of the two rows, also when the gain is this run's.
  const gained = sql`eff + CASE WHEN ver = ${plan.run.now} THEN interval '1 microsecond' ELSE '0' END`;
  const lost = sql`
    (SELECT identifier, owner, greatest(min(claimed), min(${gained})) AS eff FROM ${CLAIMS} GROUP BY identifier, owner) l`;
  const answer = yield* byNarrowScan<{ passed: number }>(sql`
    DELETE FROM ${CLAIMS} WHERE claim IN (SELECT claim FROM ${CLAIMS} WHERE (since <= claimed) IS NOT TRUE);
    WITH lost AS (
      ${insertAliases(plan, source.table.dataKey, "lost", lost)}
      RETURNING 1
    )
    SELECT ${countOf(sql`lost`)} AS passed`);
  return onlyRow(answer).passed;
}

/** What the runs at the times of `mends` have moved or given back, no table delivered then. */
function dateGivingUp({ run, entity }: EntityPlan, giver: Source, rows: Sql, mends: readonly string[]): Sql {
  const { dataKey, feeds } = giver.table;
  const gainedLater = sql`
    SELECT owner, max(ver) AS last_gain FROM ${aliasesOf(run, entity.id)} a
    WHERE data_key = ${dataKey} AND ver <> ALL (${timestamps(mends)})
      AND owner IN (SELECT owner FROM ${CLAIMS}) GROUP BY owner`;
  return sql`
    UPDATE ${CLAIMS} c SET since = g.since FROM (
      SELECT identifier, owner, CASE
          WHEN count(at) = 0 THEN CASE WHEN bool_or(last_gain > ver) THEN timestamp '-infinity' END
          WHEN count(last_had) = 0 THEN '-infinity'
          ELSE min(at) FILTER (WHERE at > last_had)
        END AS since
      FROM (
        SELECT c.*, at, max(at) FILTER (WHERE c.identifier = ANY (ids)) OVER (PARTITION BY c.identifier) AS last_had
        FROM (SELECT DISTINCT identifier, owner, ver FROM ${CLAIMS} WHERE data_key = ${dataKey} AND identifier <> owner) c
        LEFT JOIN (
          SELECT owner, ARRAY[${join(identifiersOf(giver))}] AS ids, ${timeOf(run, feeds[0])} AS at FROM (
            ${rows}
          ) r JOIN ${aliasesOf(run, entity.id)} a ON a.identifier = r.key
        ) r USING (owner)
      ) c LEFT JOIN (${gainedLater}) l USING (owner)
      GROUP BY identifier, owner
    ) g WHERE c.identifier = g.identifier`;
}
