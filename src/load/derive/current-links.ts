// The links that hold now, as a reader of the `_x` tables would find them. Loads and undo both refresh them this way.
import { join, type Sql, sql } from "../../sql/fragment.ts";
import type { RelationshipLayout } from "../../warehouse/layout.ts";
import type { Schemas } from "../../warehouse/relations.ts";
import { cte, isIn, whereAll, withCtes } from "../columns.ts";
import { linkRecordsOf } from "../record/links.ts";
import { STALE_LINK_KEYS } from "./links.ts";
import { allKeys, type Scope, staleKeys } from "./scope.ts";

function holding(schemas: Schemas, relationships: readonly RelationshipLayout[], scope: Scope): Sql {
  const rows = linkRecordsOf(schemas, relationships).map(({ table, sourceColumn, targetColumn, typeKeys }) =>
    scope(
      (matches) => sql`
        SELECT ${sourceColumn} COLLATE "C" AS key, type_key::integer, ${targetColumn} COLLATE "C" AS target,
          eff_tmstp AS eff, ver_tmstp AS ver, row_st = 'Y' AS holds
        FROM ${table} ${whereAll(matches(sourceColumn), isIn(sql`type_key`, typeKeys))}`,
    ),
  );
  return sql`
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
}

/** `rows` is a `FROM` clause with these columns. */
export function insertCurrentLinks(links: Sql, rows: Sql): Sql {
  return sql`
    INSERT INTO ${links} (key, type_key, target, eff)
    SELECT key, type_key, target, eff FROM ${rows}`;
}

/** `links` is the table of the relationships' source. */
export function fillLinks(schemas: Schemas, links: Sql, relationships: readonly RelationshipLayout[]): Sql {
  return withCtes(
    [cte(sql`holding`, holding(schemas, relationships, allKeys))],
    insertCurrentLinks(links, sql`holding`),
  );
}

/** Brings the stale keys' rows of that table up to date. */
export function refreshLinks(schemas: Schemas, links: Sql, relationships: readonly RelationshipLayout[]): Sql {
  const typeKeys = relationships.map(({ typeKey }) => typeKey);
  const held = staleKeys(
    (matches) =>
      sql`SELECT ctid AS location, * FROM ${links} WHERE ${matches(sql`key`)} AND ${isIn(sql`type_key`, typeKeys)}`,
  );
  const differing = sql`
    SELECT n.*, o.location FROM holding n FULL JOIN (
      ${held}
    ) o ON o.key = n.key AND o.type_key = n.type_key AND o.target = n.target AND o.eff = n.eff
    WHERE n.key IS NULL OR o.key IS NULL`;
  const remove = sql`DELETE FROM ${links} WHERE ctid = ANY (ARRAY(SELECT location FROM differing WHERE key IS NULL))`;
  return withCtes(
    [
      cte(sql`stale`, STALE_LINK_KEYS, true),
      cte(sql`holding`, holding(schemas, relationships, staleKeys)),
      cte(sql`differing`, differing, true),
      cte(sql`removed`, remove),
    ],
    insertCurrentLinks(links, sql`differing WHERE location IS NULL`),
  );
}
