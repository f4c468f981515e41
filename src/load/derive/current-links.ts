// The links that hold now, as a reader of the `_x` tables would find them. Loads and undo both refresh them this way.
import { join, type Sql, sql } from "../../sql/fragment.ts";
import type { RelationshipLayout } from "../../warehouse/layout.ts";
import { entityTables, type Schemas } from "../../warehouse/relations.ts";
import { cte, isIn, whereAll, withCtes } from "../columns.ts";
import { ofStaleKeys } from "./events.ts";
import { pairTablesOf, STALE_LINK_KEYS } from "./links.ts";

/** For the stale keys, or for all when there are no links yet. The relationships have one source. */
export function refreshLinks(schemas: Schemas, relationships: readonly RelationshipLayout[], isEmpty: boolean): Sql {
  const { links } = entityTables(schemas, relationships[0]?.source ?? "");
  const scope = { stored: { isEmpty } };
  const rows = pairTablesOf(schemas, relationships).map(({ table, sourceColumn, targetColumn, typeKeys }) =>
    ofStaleKeys(
      scope,
      (matches) => sql`
        SELECT ${sourceColumn} COLLATE "C" AS key, type_key::integer, ${targetColumn} COLLATE "C" AS target,
          eff_tmstp AS eff, ver_tmstp AS ver, row_st = 'Y' AS holds
        FROM ${table} ${whereAll(matches(sourceColumn), isIn(sql`type_key`, typeKeys))}`,
    ),
  );
  const holding = sql`
    SELECT key, type_key, target, min(eff) AS eff FROM (
      SELECT *, max(eff) FILTER (WHERE NOT holds) OVER (PARTITION BY key, type_key, target) AS last_break
      FROM (
        SELECT DISTINCT ON (key, type_key, target, eff) * FROM (
          ${join(rows, "\nUNION ALL\n")}
        ) x ORDER BY key, type_key, target, eff, ver DESC
      ) x
    ) x
    WHERE last_break IS NULL OR eff > last_break
    GROUP BY key, type_key, target`;
  const insert = (from: Sql) => sql`
    INSERT INTO ${links} (key, type_key, target, eff)
    SELECT key, type_key, target, eff FROM ${from}`;
  if (isEmpty) return withCtes([cte(sql`holding`, holding)], insert(sql`holding`));

  const ours = isIn(
    sql`type_key`,
    relationships.map(({ typeKey }) => typeKey),
  );
  const held = ofStaleKeys(
    scope,
    (matches) => sql`SELECT ctid AS location, * FROM ${links} WHERE ${matches(sql`key`)} AND ${ours}`,
  );
  const differing = sql`
    SELECT n.*, o.location FROM holding n FULL JOIN (
      ${held}
    ) o ON o.key = n.key AND o.type_key = n.type_key AND o.target = n.target AND o.eff = n.eff
    WHERE n.key IS NULL OR o.key IS NULL`;
  return withCtes(
    [
      cte(sql`stale`, STALE_LINK_KEYS, true),
      cte(sql`holding`, holding),
      cte(sql`differing`, differing, true),
      cte(
        sql`removed`,
        sql`DELETE FROM ${links} WHERE ctid = ANY (ARRAY(SELECT location FROM differing WHERE key IS NULL))`,
      ),
    ],
    insert(sql`differing WHERE location IS NULL`),
  );
}

export function countDangling(schemas: Schemas, { source, target, typeKey }: RelationshipLayout): Sql {
  return sql`
    SELECT count(*)::integer AS links FROM ${entityTables(schemas, source).links} l
    WHERE type_key = ${typeKey}
      AND NOT EXISTS (SELECT FROM ${entityTables(schemas, target).current} t WHERE t.key = l.target AND t.present)`;
}
