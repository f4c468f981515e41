// A log keeps the rows in which an instance had the alias that was released from it. They must not claim it again.

import { sql } from "../../sql/fragment.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { byIndex, byNarrowScan } from "../planner.ts";
import { aliasesLostAt, aliasesOf } from "../record/aliases.ts";
import type { Work } from "../requests.ts";
import { refill } from "../work-tables.ts";
import { timeOf } from "./owners.ts";
import type { Source } from "./source.ts";
import { FIRST_ID, UNRESOLVED, withoutIdentifiers } from "./unresolved.ts";

/** Each released identifier with the first identifier of its former instance's rows, and the time of that one's `last` row. */
const RELEASED = sql`pg_temp.dmdl_released`;

export function* dropReleased({ run, entity, state }: EntityPlan, source: Source): Work {
  if (!state.releasedAt) return;
  const aliases = aliasesOf(run, entity.id);
  // The former instance may since have been merged into another, which then has its key as an alias.
  const pairs = sql`
    SELECT DISTINCT l.identifier, a.identifier, NULL::timestamp
    FROM ${UNRESOLVED} u, unnest(ids) id
    JOIN ${aliasesLostAt(run, entity.id, state.releasedAt)} l ON l.identifier = id
    JOIN ${aliases} former ON former.identifier = l.owner
    JOIN ${aliases} a ON a.owner = former.owner WHERE a.identifier = ${FIRST_ID} AND a.identifier <> l.identifier`;
  if ((yield* byIndex(refill(RELEASED, sql`identifier text, first text, last timestamp`, pairs))).rowCount === 0)
    return;
  yield* byNarrowScan(sql`
    UPDATE ${RELEASED} SET last = r.eff FROM (
      SELECT r.key, max(${timeOf(run, source.table.feeds[0])}) AS eff FROM (
        ${source.rows}
      ) r WHERE r.key IN (SELECT first FROM ${RELEASED}) GROUP BY r.key
    ) r WHERE first = r.key`);
  yield* byIndex(
    withoutIdentifiers(
      sql`EXISTS (SELECT FROM ${RELEASED} l WHERE identifier = id AND first = ${FIRST_ID} AND u.last < l.last)`,
    ),
  );
}
