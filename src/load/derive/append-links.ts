// The shortcut for a set of targets that is later than all of its key's link changes, from the relationship's only
// feed: the links that hold now become that set, and nothing before it can change.
import { type Sql, sql } from "../../sql/fragment.ts";
import type { RelationshipLayout } from "../../warehouse/layout.ts";
import { linkRecordTable } from "../../warehouse/relations.ts";
import { bare, countOf, cte, withCtes } from "../columns.ts";
import { withoutNullTarget } from "../observations.ts";
import { PLACED_EFF } from "../observe/advance.ts";
import { ADVANCES } from "../observe/compare.ts";
import type { Delivery } from "../observe/delivery.ts";
import { STALE_LINKS } from "../work-tables.ts";
import { insertPairRows } from "./links.ts";
import { returning } from "./record.ts";

/** Gives `written`, and `deferred`: the keys that it had to leave to the full derivation. */
export function appendToLinks({ load, source, table }: Delivery, relationship: RelationshipLayout): Sql {
  const { links, linkPeriods } = load.tables;
  const { typeKey, slot } = relationship;
  const pair = linkRecordTable(load.run.schemas, relationship.source, relationship.target);
  const none = (rows: Sql) => sql`(SELECT 1 FROM ${rows} AND type_key = ${typeKey} LIMIT 1) IS NULL`;
  const sets = sql`
    SELECT key, ${PLACED_EFF} AS eff, ${withoutNullTarget(bare)(slot)} AS targets,
      ${none(sql`${pair.table} WHERE ${pair.sourceColumn} = d.key AND eff_tmstp >= ${PLACED_EFF}`)}
        AND ${none(sql`${linkPeriods} WHERE key = d.key`)} AS appends
    FROM (SELECT * FROM ${table} WHERE ${ADVANCES} AND relinks ORDER BY key COLLATE "C") d`;
  const differing = sql`
    SELECT key, target, coalesce(n.eff, o.eff) AS eff, location, location IS NULL AS holds,
      ${typeKey} AS type_key, ${source.plan.dataKey} AS data_key
    FROM (SELECT key, eff, unnest(targets) AS target FROM sets WHERE appends) n
    FULL JOIN (
      SELECT s.key, s.eff, l.* FROM sets s CROSS JOIN LATERAL (
        SELECT ctid AS location, target::text FROM ${links} WHERE key = s.key AND type_key = ${typeKey} OFFSET 0
      ) l WHERE appends
    ) o USING (key, target)
    WHERE n.key IS NULL OR o.key IS NULL`;
  const start = sql`
    INSERT INTO ${links} (key, type_key, target, eff) SELECT key, type_key, target, eff FROM differing WHERE holds`;
  const end = sql`DELETE FROM ${links} WHERE ctid = ANY (ARRAY(SELECT location FROM differing WHERE NOT holds))`;
  return withCtes(
    [
      cte(sql`sets`, sets, true),
      cte(sql`deferred`, returning(sql`INSERT INTO ${STALE_LINKS} SELECT key FROM sets WHERE NOT appends`)),
      cte(sql`differing`, differing, true),
      cte(sql`started`, start),
      cte(sql`ended`, end),
      cte(sql`into_x`, returning(insertPairRows(load, pair, sql`differing`))),
    ],
    sql`SELECT ${countOf(sql`deferred`)} AS deferred, ${countOf(sql`into_x`)} AS written`,
  );
}
