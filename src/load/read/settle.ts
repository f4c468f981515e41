// Gives unresolved rows their instance, and records the identifiers that it gains by them.
import { counted } from "../../diagnostics/words.ts";
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { countOf } from "../columns.ts";
import { refusalFor, sampleOf } from "../fault.ts";
import { placeOf } from "../plan/mapping.ts";
import { type EntityPlan, knownEntity } from "../plan/plan.ts";
import { byIndex, byNarrowScan } from "../planner.ts";
import { aliasesOf, insertAliases, lostAliasesOf, ownerAt } from "../record/aliases.ts";
import { onlyRow, type Work } from "../requests.ts";
import { LISTED_ALIASES } from "./rows.ts";
import type { Source } from "./source.ts";
import { selectFrom } from "./terms.ts";
import { FIRST_ID, UNRESOLVED } from "./unresolved.ts";

export interface Settled {
  readonly rows: number;
  /** Identifiers that were recorded. */
  readonly added: number;
  /** Rows whose first identifier is not their instance's key. */
  readonly listed: number;
}

/** Nothing is settled while any identifier would belong to two instances. */
type Round = Settled & { readonly disputed: number; readonly sample: string[] };

/** Settles the rows that have a known identifier. `left` is the number of unresolved rows. */
export function* joinInstances(plan: EntityPlan, source: Source, left: number): Work<Settled> {
  const { run, entity } = plan;
  const owners = sql`
    SELECT u.ctid AS location, u.ids, u.eff, u.waits, a.*
    FROM ${UNRESOLVED} u CROSS JOIN LATERAL (
      SELECT owner, array_agg(identifier) AS known, array_agg(identifier) FILTER (WHERE owner <> holder) AS passed_on FROM (
        SELECT identifier, owner AS holder, ${ownerAt(run, entity.id, sql`a`, sql`u.last`, sql`u.ids`)} AS owner
        FROM ${aliasesOf(run, entity.id)} a WHERE identifier = ANY (u.ids)
      ) a GROUP BY owner
    ) a`;
  return unlessDisputed(source, yield* settle(plan, source, owners, left));
}

/**
 * Starts an instance for each of the rows `u` of which a condition holds. Rows with an earlier identifier go first, so
 * that a row with only a later one can join their instance.
 */
export function* foundInstances(plan: EntityPlan, source: Source, left: number, condition = sql`true`): Work<Settled> {
  const owners = (among: Sql) => sql`
    SELECT ctid AS location, ids, eff, false AS waits, ids[earliest] AS owner, '{}'::text[] AS known, NULL::text[] AS passed_on
    FROM ${UNRESOLVED} u, (SELECT min(array_position(ids, ${FIRST_ID})) AS earliest FROM ${UNRESOLVED} u WHERE ${among}) e
    WHERE ids[earliest] IS NOT NULL AND ${among}`;
  const all = yield* settle(plan, source, owners(condition), left);
  if (all.disputed === 0) return all;
  // In a log, the earlier of two rows with one identifier may have given it up before the later one took it.
  yield* byNarrowScan(sql`
    UPDATE ${UNRESOLVED} u SET waits = ids[1] IN (
      SELECT owner FROM (
        SELECT owner, min(eff) > min(min(eff)) OVER (PARTITION BY id) AS is_later
        FROM (SELECT ids[1] AS owner, unnest(ids[2:]) AS id, eff FROM ${UNRESOLVED} u WHERE ${condition}) c
        WHERE owner IS NOT NULL AND id IS NOT NULL GROUP BY id, owner
      ) c WHERE is_later
    ) IS TRUE WHERE ${condition}`);
  const first = yield* settle(plan, source, owners(sql`${condition} AND NOT waits`), left);
  return unlessDisputed(source, first.rows > 0 ? first : all);
}

function* settle(plan: EntityPlan, { table }: Source, owners: Sql, left: number): Work<Round> {
  const isAgreed = sql`NOT EXISTS (TABLE disputed)`;
  // A reader of `_idfr` takes the latest row, so an identifier that returns must not be dated before its loss.
  const lost = sql`
    SELECT max(eff) FROM ${lostAliasesOf(plan.run, plan.entity.id)} l
    WHERE l.identifier = c.identifier COLLATE "default" AND l.owner = c.owner`;
  const eff = knownEntity(plan.run, plan.entity.id).state.hasPassedAliases ? sql`greatest(eff, (${lost}))` : sql`eff`;
  const answer = yield* byIndex<Round>(sql`
    WITH owners AS MATERIALIZED (
      ${owners}
    ),
    claims AS MATERIALIZED (
      SELECT id AS identifier, min(owner) AS owner, min(eff) AS eff, bool_or(id = ANY (known)) AS is_known,
        min(owner) <> max(owner) OR bool_or(waits AND owner <> first AND (id = ANY (known) OR passed_on IS NOT NULL)) AS is_disputed
      FROM (
        SELECT unnest(array_remove(ids, NULL)) COLLATE "C" AS id, owner COLLATE "C", ids[1] AS first, eff, known, passed_on, waits
        FROM owners
      ) o WHERE (id = ANY (passed_on)) IS NOT TRUE GROUP BY id
    ),
    disputed AS MATERIALIZED (SELECT identifier FROM claims WHERE is_disputed),
    added AS (
      ${insertAliases(plan, table.dataKey, "gained", sql`(SELECT identifier, owner, ${eff} AS eff FROM claims c WHERE NOT is_known AND ${isAgreed} ORDER BY 1) c`)}
      RETURNING 1
    ),
    listed AS (
      INSERT INTO ${LISTED_ALIASES} SELECT ${table.dataKey}, ${FIRST_ID}, owner FROM owners
      WHERE owner <> ${FIRST_ID} AND ${isAgreed}
      RETURNING 1
    ),
    settled AS (
      DELETE FROM ${UNRESOLVED}
      WHERE ${isAgreed} AND ${countOf(sql`owners`)} < ${left} AND ctid = ANY (ARRAY(SELECT location FROM owners))
    )
    SELECT ${countOf(sql`owners`)} AS rows, ${countOf(sql`listed`)} AS listed, ${countOf(sql`added`)} AS added,
      ${countOf(sql`disputed`)} AS disputed, ${sampleOf(sql`TABLE disputed`)} AS sample`);
  return onlyRow(answer);
}

function unlessDisputed({ table, keyParts }: Source, round: Round): Settled {
  if (round.disputed === 0) return round;
  throw refusalFor({
    place: placeOf(table, "key"),
    message: `${table.label} would join two instances of ${table.entity}: ${counted(round.disputed, "identifier")} would belong to both`,
    help: `If the two are one, run \`dmdl identity merge ${table.entity} KEY --into KEY\`. If an alias is now someone else's, run \`dmdl identity release ${table.entity} IDENTIFIER\`. Otherwise correct the rows, or leave them out with the table's \`where\`. All identifiers share one namespace.`,
    keys: round.sample,
    query: sql`
      SELECT id FROM (
        ${selectFrom(table, [sql`ARRAY[${join(keyParts.map(({ converted }) => converted))}] AS ids`])}
      ) r, unnest(array_remove(ids, NULL)) id
      GROUP BY id HAVING count(DISTINCT ids) > 1`,
  });
}
