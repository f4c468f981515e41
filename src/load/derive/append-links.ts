// The shortcut for a set of targets that is later than all of its key's link changes, from a feed that no
// other competes with: the links that hold now become that set, and nothing before it can change.
import { type Sql, sql } from "../../sql/fragment.ts";
import type { RelationshipLayout } from "../../warehouse/layout.ts";
import { linkRecordTable } from "../../warehouse/relations.ts";
import { bare, countOf, cte, returning, withCtes } from "../columns.ts";
import { ADVANCES } from "../compare/actions.ts";
import type { Reading } from "../compare/reading.ts";
import { insertLinkRecords } from "../record/links.ts";
import { PLACED_EFF } from "../store/advance.ts";
import { withoutNullTarget } from "../store/encoding.ts";
import { STALE_LINKS } from "../work-tables.ts";
import { insertCurrentLinks } from "./current-links.ts";

/** `rows` is a `FROM` and `WHERE` of news. Gives `rowsWritten`, and `deferred`: the keys left to the general derivation. */
export function appendToLinks({ plan, source }: Reading, rows: Sql, relationship: RelationshipLayout): Sql {
  const { links, linkPeriods } = plan.tables;
  const { typeKey, slot } = relationship;
  const record = linkRecordTable(plan.run.schemas, relationship.source, relationship.target);
  const none = (found: Sql) => sql`(SELECT 1 FROM ${found} AND type_key = ${typeKey} LIMIT 1) IS NULL`;
  const sets = sql`
    SELECT key, ${PLACED_EFF} AS eff, ${withoutNullTarget(bare)(slot)} AS targets,
      ${none(sql`${record.table} WHERE ${record.sourceColumn} = d.key AND eff_tmstp >= ${PLACED_EFF}`)}
        AND ${none(sql`${linkPeriods} WHERE key = d.key`)} AS appends
    FROM (SELECT * FROM ${rows} AND ${ADVANCES} AND relinks ORDER BY key COLLATE "C") d`;
  const differing = sql`
    SELECT key, target, coalesce(n.eff, o.eff) AS eff, location, location IS NULL AS holds,
      ${typeKey} AS type_key, ${source.table.dataKey} AS data_key
    FROM (SELECT key, eff, unnest(targets) AS target FROM sets WHERE appends) n
    FULL JOIN (
      SELECT s.key, s.eff, l.* FROM sets s CROSS JOIN LATERAL (
        SELECT ctid AS location, target::text FROM ${links} WHERE key = s.key AND type_key = ${typeKey} OFFSET 0
      ) l WHERE appends
    ) o USING (key, target)
    WHERE n.key IS NULL OR o.key IS NULL`;
  const start = insertCurrentLinks(links, sql`differing WHERE holds`);
  const end = sql`DELETE FROM ${links} WHERE ctid = ANY (ARRAY(SELECT location FROM differing WHERE NOT holds))`;
  return withCtes(
    [
      cte(sql`sets`, sets, true),
      cte(sql`deferred`, returning(sql`INSERT INTO ${STALE_LINKS} SELECT key FROM sets WHERE NOT appends`)),
      cte(sql`differing`, differing, true),
      cte(sql`started`, start),
      cte(sql`ended`, end),
      cte(sql`into_x`, returning(insertLinkRecords(plan.run, record, sql`differing`))),
    ],
    sql`SELECT ${countOf(sql`deferred`)} AS deferred, ${countOf(sql`into_x`)} AS "rowsWritten"`,
  );
}
