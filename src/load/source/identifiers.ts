// Gives every identifier that a table delivers its instance, before any of the table's rows is loaded.

import { counted } from "../../diagnostics/words.ts";
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { countOf, whereAll } from "../columns.ts";
import type { EntityLoad } from "../context.ts";
import { AUDIT_COLUMNS, auditValues } from "../derive/audit.ts";
import { refusalFor, sampleOf } from "../failure.ts";
import { placeOf } from "../feeds.ts";
import { MAX_KEY_BYTES, refuseBadKeys } from "../observe/validity.ts";
import { byIndex, onlyRow, query, queryRow, type Steps } from "../steps.ts";
import { refill, UNRESOLVED } from "../work-tables.ts";
import type { Source } from "./open.ts";
import { hasNoErasedIdentifier, identifiersOf, timeOf } from "./rows.ts";
import { selectFrom } from "./terms.ts";

export function* resolveIdentifiers(load: EntityLoad, source: Source): Steps {
  const columns = sql`ids text[], eff timestamp, rows bigint`;
  let { rowCount: left } = yield* query(
    refill(UNRESOLVED, columns, findUnresolved(load, source), source.summary.rowsRead),
  );
  if (left === 0) return;

  const bad = yield* queryRow<{ missing: number; long: number }>(sql`
    SELECT
      coalesce(sum(rows) FILTER (WHERE array_remove(ids, NULL) = '{}'), 0)::integer AS missing,
      coalesce(sum(rows) FILTER (
        WHERE EXISTS (SELECT FROM unnest(ids) id WHERE octet_length(id) > ${MAX_KEY_BYTES})), 0)::integer AS long
    FROM ${UNRESOLVED}`);
  yield* refuseBadKeys(load, source, bad, sql`SELECT unnest(ids) AS key FROM ${UNRESOLVED}`);

  while (left > 0) left -= (yield* settle(load, source, matches(load))) || (yield* settle(load, source, founders()));
}

function findUnresolved(load: EntityLoad, source: Source): Sql {
  const { run, tables } = load;
  const ids = identifiersOf(source).map((given, index) => ({ given, alias: identifier(`match_${index}`) }));
  const owner = sql`coalesce(${join(ids.map(({ alias }) => sql`${alias}.${tables.keyColumn}`))})`;
  const strays = ids.map(
    ({ given, alias }) => sql`(${given} IS NOT NULL AND ${alias}.${tables.keyColumn} IS DISTINCT FROM ${owner})`,
  );
  const joins = ids.map(
    ({ given, alias }) => sql`LEFT JOIN ${tables.idfr} ${alias} ON ${alias}.${tables.identifierColumn} = ${given}`,
  );
  const time = timeOf(run, source.plan.feeds[0]);
  return sql`
    SELECT ARRAY[${join(ids.map(({ given }) => given))}] AS ids, coalesce(min(${time}), ${run.now}) AS eff, count(*) AS rows
    FROM (
      ${source.rows}
    ) r
    ${join(joins, "\n")}
    ${whereAll(sql`(${join([sql`${owner} IS NULL`, ...strays], "\nOR ")})`, hasNoErasedIdentifier(load, source))}
    GROUP BY 1`;
}

/** Rows that have a known identifier, once for each instance that they match. */
function matches({ tables }: EntityLoad): Sql {
  return sql`
    SELECT u.ctid AS location, u.ids, u.eff, i.owner, i.known
    FROM ${UNRESOLVED} u CROSS JOIN LATERAL (
      SELECT ${tables.keyColumn}::text AS owner, array_agg(${tables.identifierColumn}::text) AS known
      FROM ${tables.idfr} WHERE ${tables.identifierColumn} = ANY (u.ids) GROUP BY 1
    ) i`;
}

/** Rows with an earlier identifier go first, so that a row with only a later one can join their instance. */
function founders(): Sql {
  return sql`
    SELECT location, ids, eff, ids[position] AS owner, '{}'::text[] AS known
    FROM (
      SELECT *, min(position) OVER () AS earliest
      FROM (SELECT ctid AS location, *, array_position(ids, (array_remove(ids, NULL))[1]) AS position FROM ${UNRESOLVED}) u
    ) u
    WHERE position = earliest`;
}

/** Records the new identifiers of the rows that `owners` gives an instance, and says how many rows those were. */
function* settle(load: EntityLoad, source: Source, owners: Sql): Steps<number> {
  const { run, tables } = load;
  const answer = yield* byIndex<{ settled: number; added: number; disputed: number; sample: string[] }>(sql`
    WITH owners AS MATERIALIZED (
      ${owners}
    ),
    claims AS MATERIALIZED (
      SELECT id, min(owner) AS owner, min(owner) <> max(owner) AS is_disputed, min(eff) AS eff,
        bool_or(id = ANY (known)) AS is_known
      FROM (SELECT unnest(array_remove(ids, NULL)) AS id, owner COLLATE "C", eff, known FROM owners) o
      GROUP BY id
    ),
    added AS (
      INSERT INTO ${tables.idfr} (${tables.identifierColumn}, ${tables.keyColumn}, eff_tmstp, row_st, ${AUDIT_COLUMNS})
      SELECT id, owner, eff, 'Y', ${auditValues(run, source.plan.dataKey)} FROM claims WHERE NOT is_known
      ORDER BY id COLLATE "C"
      RETURNING 1
    ),
    settled AS (DELETE FROM ${UNRESOLVED} WHERE ctid = ANY (ARRAY(SELECT location FROM owners)) RETURNING 1),
    disputed AS (SELECT id FROM claims WHERE is_disputed)
    SELECT ${countOf(sql`settled`)} AS settled, ${countOf(sql`added`)} AS added,
      ${countOf(sql`disputed`)} AS disputed, ${sampleOf(sql`TABLE disputed`)} AS sample`);
  const { settled, added, disputed, sample } = onlyRow(answer);
  if (disputed > 0) {
    const { plan, keyParts } = source;
    throw refusalFor(run.options, {
      place: placeOf(plan, "key"),
      message: `${plan.label} would join two instances of ${plan.entity}: ${counted(disputed, "identifier")} would belong to both`,
      help: "Correct the rows, or leave them out with the table's `where`. All identifiers share one namespace.",
      keys: sample,
      query: sql`
        SELECT id FROM (
          ${selectFrom(plan, [sql`ARRAY[${join(keyParts.map(({ converted }) => converted))}] AS ids`])}
        ) r, unnest(array_remove(ids, NULL)) id
        GROUP BY id HAVING count(DISTINCT ids) > 1`,
    });
  }
  load.summary.rowsWritten += added;
  return settled;
}
