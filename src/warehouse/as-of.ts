// f_<e>: an entity as of a business time, as known at a system time. PostgreSQL inlines these functions, so a query on
// one is planned like a query on a view. For that they must not be STRICT or SECURITY DEFINER, or have a SET clause.
import { entityNames } from "../language/names.ts";
import { nothing, type Sql, sql } from "../sql/fragment.ts";
import { identifier } from "../sql/quote.ts";
import type { ModelEntity } from "./model.ts";
import { type DerivedObject, defineView, passedOn, qualifiedName, wrapped } from "./object.ts";
import { entityTables, isWhole, type Schemas } from "./relations.ts";
import { kindOf, shownValue } from "./slots.ts";

/** In the target schema, because an inlined function is resolved with its caller's rights. */
const TO_UTC = "dmdl_utc";

/** Turns whatever a caller gives for a time into UTC, and the last day of the year 9999 into infinity. */
export function utcFunctions({ target: schema }: Schemas): DerivedObject[] {
  const toUtc = identifier(schema, TO_UTC);
  const overload = (type: Sql, definition: Sql): DerivedObject => ({
    kind: "FUNCTION",
    identity: `utc ${type}`,
    schema,
    name: TO_UTC,
    signature: type,
    columns: [],
    body: sql`
      (instant ${type}) RETURNS timestamp LANGUAGE sql IMMUTABLE PARALLEL SAFE
      ${definition}`,
  });
  return [
    overload(sql`timestamp`, sql`AS $$ SELECT CASE WHEN instant >= '9999-12-31' THEN 'infinity' ELSE instant END $$`),
    overload(sql`date`, sql`AS $$ SELECT ${toUtc}(instant::timestamp) $$`),
    overload(sql`timestamptz`, sql`AS $$ SELECT ${toUtc}(instant AT TIME ZONE interval '0') $$`),
    overload(
      sql`text`,
      sql`SET TimeZone = 'UTC' SET DateStyle = 'ISO, MDY' AS $$ SELECT ${toUtc}(instant::timestamptz) $$`,
    ),
  ];
}

/** The two times that a function was asked for, in UTC. */
export interface Asked {
  readonly at: Sql;
  readonly known: Sql;
}

/** The timeline view, and the two functions that read it and return rows of `view`. */
export function asOfObjects(entity: ModelEntity, view: DerivedObject, schemas: Schemas): DerivedObject[] {
  const timeline = timelineView(entity, schemas);
  const values = wrapped(entity.shown.map(({ slot, type }) => shownValue(type, identifier(slot))));
  const functions = asOfFunctions(
    { role: "asOf", key: entity.key, name: entityNames(entity.id).asOfFunction },
    view,
    ({ at, known }) => sql`
      SELECT key, ${values}
      FROM ${qualifiedName(timeline)}, (SELECT ${at} AS at, ${known} AS known) AS asked
      WHERE present AND ${holdsAt({ at: sql`at`, known: sql`known` })}`,
    (asked) => sql`SELECT key, ${values} FROM ${qualifiedName(timeline)} WHERE present AND ${holdsAt(asked)}`,
  );
  return [timeline, ...functions];
}

/** Picks at most one row for each key of a timeline view, which `table` names where the query reads several. */
export function holdsAt({ at, known }: Asked, table?: Sql): Sql {
  const of = table ? sql`${table}.` : nothing;
  return sql`
    ${of}eff <= ${at} AND (${known} = 'infinity' OR ${of}ver <= ${known})
      AND (NOT ${of}is_past OR (${of}replaced IS NULL OR ${of}replaced > ${known}) AND (${of}eff_to > ${at} OR ${of}ended > ${known}))`;
}

/** A function of a business and a system time that returns rows of `view`, and its overload. */
export function asOfFunctions(
  { role, key, name }: { readonly role: string; readonly key: number; readonly name: string },
  view: DerivedObject,
  query: (asked: Asked) => Sql,
  queryOnCluster: (asked: Asked) => Sql,
): DerivedObject[] {
  const toUtc = identifier(view.schema, TO_UTC);
  const shared = { kind: "FUNCTION", schema: view.schema, name, columns: view.columns } as const;
  const returns = sql`RETURNS SETOF ${qualifiedName(view)} LANGUAGE sql STABLE PARALLEL SAFE`;
  // Citus can plan no query with parameters inside an SQL function. It sends them to its workers as text.
  const inBlock = (parameters: Sql, rows: Sql) => sql`
    ${parameters} RETURNS SETOF ${qualifiedName(view)} LANGUAGE plpgsql STABLE SET DateStyle = ISO AS $$
    DECLARE dmdl_at timestamp := ${toUtc}($1); dmdl_known timestamp := ${toUtc}($2);
    BEGIN RETURN QUERY
      ${rows};
    END $$`;
  const anyTimes = sql`
    (
      p_eff_tmstp anycompatible DEFAULT timestamp '9999-12-31', p_ver_tmstp anyelement DEFAULT timestamp '9999-12-31'
    )`;
  // A timestamptz parameter would read literals in the session's zone. Polymorphic ones take a literal as text, but
  // only anycompatible can do so alone, which is why the second time has an overload of its own.
  const general: DerivedObject = {
    ...shared,
    identity: `${role} ${key}`,
    signature: sql`anycompatible, anyelement`,
    body: sql`
      ${anyTimes} ${returns} AS $$
        ${query({ at: sql`${toUtc}($1)`, known: sql`${toUtc}($2)` })}
      $$`,
    bodyOnCluster: () => inBlock(anyTimes, queryOnCluster({ at: sql`dmdl_at`, known: sql`dmdl_known` })),
  };
  const forLiterals: DerivedObject = {
    ...shared,
    identity: `${role}Literal ${key}`,
    signature: sql`anycompatible, text`,
    body: sql`
      (p_eff_tmstp anycompatible, p_ver_tmstp text)
      ${returns}
      AS $$ SELECT * FROM ${qualifiedName(general)}($1, ${toUtc}($2)) $$`,
  };
  return [general, forLiterals];
}

function timelineView(entity: ModelEntity, schemas: Schemas): DerivedObject {
  const { current, past } = entityTables(schemas, entity.id);
  const slots = entity.shown.map(({ key, slot }) => ({
    identity: String(key),
    name: slot,
    type: kindOf(slot),
    value: identifier(slot),
  }));
  const values = wrapped(slots.map(({ value }) => value));
  return defineView(
    { identity: `timeline ${entity.key}`, schema: schemas.target, name: entityNames(entity.id).timelineView },
    [
      ...passedOn(sql`key`, sql`present`, sql`eff`, sql`ver`, sql`is_past`, sql`eff_to`, sql`ended`, sql`replaced`),
      ...slots,
    ],
    sql`
      FROM (
        SELECT key, present, eff, ver, false AS is_past,
          NULL::timestamp AS eff_to, NULL::timestamp AS ended, NULL::timestamp AS replaced, ${values}
        FROM ${current}
        UNION ALL
        SELECT key, present, eff, ver, true, eff_to, ended, replaced, ${values}
        FROM ${past}
      ) AS timeline
      WHERE ${isWhole(schemas, entity.id)}`,
  );
}
