// Keeps the only targets in `<e>_current` as the links have them. Whatever changes a key's links must refresh them.
import { join, type Sql, sql } from "../../sql/fragment.ts";
import type { RelationshipLayout } from "../../warehouse/layout.ts";
import {
  keepingOnlyTarget,
  NO_TARGET,
  onlyTargetColumn,
  onlyTargetColumns,
  onlyTargetsOfLinks,
} from "../../warehouse/only-targets.ts";
import type { EntityTables } from "../../warehouse/relations.ts";
import { byIndex } from "../planner.ts";
import type { Work } from "../requests.ts";
import { STALE_LINKS, STALE_TIMELINES } from "../work-tables.ts";

interface Linking {
  readonly tables: EntityTables;
  readonly relationships: readonly RelationshipLayout[];
}

/** A stale timeline may have got a new current row, which has none yet. */
export const STALE_KEYS = sql`SELECT key FROM ${STALE_TIMELINES} UNION ALL SELECT key FROM ${STALE_LINKS}`;

/** `keys` is a query of `key`. */
export function* refreshOnlyTargets({ tables, relationships }: Linking, keys: Sql): Work {
  const kept = keepingOnlyTarget(relationships);
  if (kept.length === 0) return;
  const [held, wanted] = [onlyTargetColumns(kept, sql`c`), onlyTargetColumns(kept, sql`l`)];
  yield* byIndex(sql`
    WITH differing AS MATERIALIZED (
      SELECT c.location, l.* FROM (SELECT key FROM (${keys}) k GROUP BY key ORDER BY key COLLATE "C") k
      CROSS JOIN LATERAL (SELECT ctid AS location, * FROM ${tables.current} WHERE key = k.key OFFSET 0) c
      CROSS JOIN LATERAL (SELECT ${onlyTargetsOfLinks(kept)} FROM ${tables.links} WHERE key = k.key) l
      WHERE ROW(${held}) IS DISTINCT FROM ROW(${wanted})
    )
    UPDATE ${tables.current} c SET (${onlyTargetColumns(kept)}) = ROW(${wanted}) FROM differing l WHERE c.ctid = l.location`);
}

/** For a first load, whose links are filled by now. `rows` is a query of the `columns`, and has a `key`. */
export function insertFirstCurrent({ tables, relationships }: Linking, columns: Sql, rows: Sql): Sql {
  const kept = keepingOnlyTarget(relationships);
  if (kept.length === 0) {
    return sql`
      INSERT INTO ${tables.current} (${columns})
      ${rows}`;
  }
  const targets = kept.map((one) => sql`CASE WHEN l.key IS NULL THEN ${NO_TARGET} ELSE l.${onlyTargetColumn(one)} END`);
  // The full join keeps the planner from a nested loop, and a plainer condition would let it make that a left join.
  return sql`
    INSERT INTO ${tables.current} (${columns}, ${onlyTargetColumns(kept)})
    SELECT r.*, ${join(targets)} FROM (
      ${rows}
    ) r FULL JOIN (
      SELECT key COLLATE "C" AS key, ${onlyTargetsOfLinks(kept)} FROM ${tables.links} GROUP BY 1
    ) l ON l.key = r.key
    WHERE (r.key IS NULL) IS FALSE`;
}
