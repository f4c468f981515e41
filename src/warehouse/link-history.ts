// Links as they were, read from the `_x` tables. At each instant the newest row counts, and it may only repeat the one
// before or cancel an older one.
//
// A caller's time may be a column of the caller's own table. PostgreSQL then merges a function into the query, and so
// can use the key's index, only if no outer join's condition names that time. So links and targets are read for one
// key at a time, in lateral subqueries.
import { entityNames, linkRecordNames, relationshipNames } from "../language/names.ts";
import { join, type Sql, sql } from "../sql/fragment.ts";
import { identifier } from "../sql/quote.ts";
import { type Asked, asOfFunctions, holdsAt } from "./as-of.ts";
import { withRelColumns, withRelView } from "./entity-views.ts";
import { bothKeys, relationshipView, since } from "./link-views.ts";
import { commentOf, type ModelEntity, type ModelRelationship } from "./model.ts";
import { type DerivedObject, defineView, wrapped } from "./object.ts";
import { linkRecordTable, type Schemas } from "./relations.ts";

const ASKED = { at: sql`asked.at`, known: sql`asked.known` };

export function linkHistoryView(relationship: ModelRelationship, name: string, schemas: Schemas): DerivedObject {
  const { typeKey, source, target, defined } = relationship;
  const { table, sourceColumn, targetColumn } = linkRecordTable(schemas, source, target);
  const rows = sql`
    SELECT ${sourceColumn} AS key, ${targetColumn} AS target, eff_tmstp, ver_tmstp, row_st
    FROM ${table} WHERE type_key = ${typeKey}`;
  return defineView(
    { identity: `linkHistory ${typeKey}`, schema: schemas.target, name, comment: commentOf(defined) },
    [...bothKeys(relationship), since(), { identity: "eff_to", name: "eff_to_tmstp", value: sql`eff_to` }],
    sql`
      FROM (
        ${turns(rows, sql`key, target`)}
      ) AS turns
      WHERE holds`,
  );
}

/** The periods do not depend on `at`, so a join can share them. */
export function linkFunctions(relationship: ModelRelationship, schemas: Schemas): DerivedObject[] {
  const { id, typeKey } = relationship;
  return asOfFunctions(
    { role: "linkAsOf", key: typeKey, name: relationshipNames(id).asOfFunction },
    relationshipView(relationship, schemas),
    ({ at, known }) => sql`
      SELECT own.key, link.target, link.eff
      FROM (
        ${linkedKeys(relationship, schemas)}
      ) AS own, (SELECT ${at} AS at, ${known} AS known) AS asked, LATERAL (
        ${turns(sql`SELECT ${rowsOfOwn(relationship, schemas)}`, sql`target`)}
      ) AS link
      WHERE link.holds AND link.eff <= at AND (link.eff_to IS NULL OR link.eff_to > at)`,
    ({ at, known }) => sql`
      SELECT key, target, eff FROM (
        ${turns(sql`SELECT ${rowsOfAll(relationship, schemas, known)}`, sql`key, target`)}
      ) AS link
      WHERE holds AND eff <= ${at} AND (eff_to IS NULL OR eff_to > ${at})`,
  );
}

/**
 * Each `key` that has ever had a link, even one that is no instance. DISTINCT would keep a join from the key's index, so
 * this takes each key's first row. In the order of a hash, any other row soon meets an earlier one, however they are stored.
 */
function linkedKeys({ id, source, target }: ModelRelationship, schemas: Schemas): Sql {
  const names = linkRecordNames(source, target);
  const [key, to] = [identifier(names.sourceColumn), identifier(names.targetColumn)];
  const rows = identifier(schemas.target, relationshipNames(id).rawView);
  const place = (row: Sql) => sql`
    (hashtext(${row}.${to}) # timestamp_hash(${row}.eff_tmstp), ${row}.${to}, ${row}.eff_tmstp, ${row}.ver_tmstp, ${row}.row_st)`;
  return sql`
    SELECT ${key} AS key FROM ${rows} AS one WHERE NOT EXISTS (
      SELECT FROM ${rows} AS other WHERE other.${key} = one.${key}
        AND ${place(sql`other`)}
          < ${place(sql`one`)})`;
}

export function withRelFunctions(entity: ModelEntity, schemas: Schemas): DerivedObject[] {
  const joins = entity.outgoing.map((relationship) => {
    const [link, target] = [sql`link_${relationship.typeKey}`, sql`target_${relationship.typeKey}`];
    return sql`
      LEFT JOIN LATERAL (
        SELECT DISTINCT ON (target) ${rowsOfOwn(relationship, schemas)} AND eff_tmstp <= asked.at
        ORDER BY target, eff_tmstp DESC, ver_tmstp DESC, row_st
      ) AS ${link} ON ${link}.row_st = 'Y'
      LEFT JOIN LATERAL (
        SELECT * FROM ${timelineOf(relationship.target, schemas)}
        WHERE key = ${link}.target AND present AND ${holdsAt(ASKED)} LIMIT 1
      ) AS ${target} ON true`;
  });
  return asOfFunctions(
    { role: "withRelAsOf", key: entity.key, name: entityNames(entity.id).withRelFunction },
    withRelView(entity, schemas),
    ({ at, known }) => sql`
      SELECT ${wrapped(withRelColumns(entity).map(({ value }) => value))}
      FROM (SELECT ${at} AS at, ${known} AS known) AS asked
      CROSS JOIN ${timelineOf(entity.id, schemas)} AS own
      ${join(joins, "\n")}
      WHERE own.present AND ${holdsAt(ASKED, sql`own`)}`,
    (asked) => sql`
      SELECT ${wrapped(withRelColumns(entity).map(({ value }) => value))}
      FROM ${timelineOf(entity.id, schemas)} AS own
      ${join(
        entity.outgoing.map((relationship) => joinsOnCluster(relationship, schemas, asked)),
        "\n",
      )}
      WHERE own.present AND ${holdsAt(asked, sql`own`)}`,
  );
}

/** A target lies in another shard. OFFSET has Citus read them all first, and send them to each worker. */
function joinsOnCluster(relationship: ModelRelationship, schemas: Schemas, asked: Asked): Sql {
  const [link, target] = [sql`link_${relationship.typeKey}`, sql`target_${relationship.typeKey}`];
  return sql`
    LEFT JOIN (
      SELECT DISTINCT ON (key, target) ${rowsOfAll(relationship, schemas, asked.known)} AND eff_tmstp <= ${asked.at}
      ORDER BY key, target, eff_tmstp DESC, ver_tmstp DESC, row_st
    ) AS ${link} ON ${link}.key = own.key AND ${link}.row_st = 'Y'
    LEFT JOIN (
      SELECT * FROM ${timelineOf(relationship.target, schemas)} WHERE present AND ${holdsAt(asked)} OFFSET 0
    ) AS ${target} ON ${target}.key = ${link}.target`;
}

/** The instants at which a link starts or stops holding, each with the next. `link` is the columns that tell links apart. */
function turns(rows: Sql, link: Sql): Sql {
  return sql`
    SELECT ${link}, holds, eff, lead(eff) OVER (PARTITION BY ${link} ORDER BY eff) AS eff_to FROM (
      SELECT *, lag(holds, 1, false) OVER (PARTITION BY ${link} ORDER BY eff) AS held FROM (
        SELECT DISTINCT ON (${link}, eff_tmstp) ${link}, eff_tmstp AS eff, row_st = 'Y' AS holds FROM (
          ${rows}
        ) AS stored ORDER BY ${link}, eff_tmstp, ver_tmstp DESC, row_st
      ) AS instants
    ) AS compared WHERE holds <> held`;
}

/** What follows SELECT for the rows that were known of `own.key`. A function has its caller's rights, so it reads a view. */
function rowsOfOwn({ id, source, target }: ModelRelationship, schemas: Schemas): Sql {
  const { sourceColumn, targetColumn } = linkRecordNames(source, target);
  return sql`
    ${identifier(targetColumn)} AS target, eff_tmstp, ver_tmstp, row_st FROM ${identifier(schemas.target, relationshipNames(id).rawView)}
    WHERE ${identifier(sourceColumn)} = own.key AND ver_tmstp <= asked.known`;
}

/** The same for all keys. */
function rowsOfAll({ id, source, target }: ModelRelationship, schemas: Schemas, known: Sql): Sql {
  const { sourceColumn, targetColumn } = linkRecordNames(source, target);
  return sql`
    ${identifier(sourceColumn)} AS key, ${identifier(targetColumn)} AS target, eff_tmstp, ver_tmstp, row_st
    FROM ${identifier(schemas.target, relationshipNames(id).rawView)} WHERE ver_tmstp <= ${known}`;
}

function timelineOf(entity: string, schemas: Schemas): Sql {
  return identifier(schemas.target, entityNames(entity).timelineView);
}
