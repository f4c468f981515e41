// Gives every identifier that a table delivers its instance, before any of the table's rows is loaded.

import { counted } from "../../diagnostics/words.ts";
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { countOf } from "../columns.ts";
import type { EntityLoad } from "../context.ts";
import { AUDIT_COLUMNS, auditValues } from "../derive/audit.ts";
import { refusalFor, sampleOf } from "../failure.ts";
import { placeOf } from "../feeds.ts";
import { ensureIndexes } from "../indexes.ts";
import { planFor } from "../observe/delivery.ts";
import { MAX_KEY_BYTES, refuseBadKeys } from "../observe/validity.ts";
import { tableState } from "../state.ts";
import { byIndex, onlyRow, queryRow, type Steps } from "../steps.ts";
import { notePath } from "../summary.ts";
import { refill, STRAYS, UNRESOLVED } from "../work-tables.ts";
import type { Source } from "./open.ts";
import { identifiersOf } from "./rows.ts";
import { selectFrom } from "./terms.ts";
import { notUnderOwnKey, unresolved } from "./unresolved.ts";

/** A list of more strays than this is dearer than a join to all the aliases. */
const MAX_STRAYS = 50_000;

const FIRST_ID = sql`(array_remove(ids, NULL))[1]`;

/** Gives the table's `strays`. */
export function* resolveIdentifiers(load: EntityLoad, source: Source, indexes: Set<string>): Steps<number | undefined> {
  const { plan, summary } = source;
  const written = load.summary.rowsWritten;
  const isMany = (rows: number) => rows > Math.min(MAX_STRAYS, summary.rowsRead / 2);
  const find = (rows: Sql) =>
    planFor(load, source)(refill(UNRESOLVED, sql`ids text[], eff timestamp, rows bigint`, rows, summary.rowsRead));
  const { isEmpty } = yield* queryRow<{ isEmpty: boolean }>(sql`
    CREATE TABLE IF NOT EXISTS ${STRAYS} (data_key integer, id text, owner text) ON COMMIT DROP;
    SELECT NOT EXISTS (SELECT FROM ${load.tables.idfr}) AS "isEmpty"`);

  let listsStrays = !tableState(load, plan.dataKey).isKeyedByAlias;
  let left = listsStrays ? (yield* find(notUnderOwnKey(load, source))).rowCount : 0;
  if (!listsStrays || (isMany(left) && !isEmpty)) {
    const unproven = left;
    left = (yield* find(unresolved(load, source))).rowCount;
    listsStrays &&= left === unproven;
  }
  const strays = left > 0 ? yield* settleAll(load, source, indexes, { left, isEmpty }) : 0;
  if (listsStrays && !isMany(strays)) {
    notePath(load.summary, "own-keys");
    return strays;
  }
  // Noted only beside a change, because a repeated load must write nothing.
  if (load.summary.rowsWritten > written) tableState(load, plan.dataKey).isKeyedByAlias = true;
  return undefined;
}

/** Gives how many of the rows were strays. */
function* settleAll(
  load: EntityLoad,
  source: Source,
  indexes: Set<string>,
  { left, isEmpty }: { left: number; isEmpty: boolean },
): Steps<number> {
  const bad = yield* queryRow<{ missing: number; long: number }>(sql`
    SELECT
      coalesce(sum(rows) FILTER (WHERE array_remove(ids, NULL) = '{}'), 0)::integer AS missing,
      coalesce(sum(rows) FILTER (WHERE ${join(
        identifiersOf(source).map((_, index) => sql`octet_length(ids[${index + 1}]) > ${MAX_KEY_BYTES}`),
        " OR ",
      )}), 0)::integer AS long
    FROM ${UNRESOLVED}`);
  yield* refuseBadKeys(load, source, bad, sql`SELECT unnest(ids) AS key FROM ${UNRESOLVED}`);

  let strays = 0;
  let founds = isEmpty;
  while (left > 0) {
    if (!founds) yield* ensureIndexes(load, indexes, "aliases");
    const outcome = yield* settle(load, source, founds ? founders() : matches(load), left);
    founds = outcome.settled === 0;
    left -= outcome.settled;
    strays += outcome.strays;
  }
  yield* ensureIndexes(load, indexes, "aliases");
  return strays;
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
    SELECT ctid AS location, ids, eff, ids[earliest] AS owner, '{}'::text[] AS known
    FROM ${UNRESOLVED}, (SELECT min(array_position(ids, ${FIRST_ID})) AS earliest FROM ${UNRESOLVED}) e
    WHERE ids[earliest] IS NOT NULL`;
}

type Settled = Record<"settled" | "strays", number>;

/** Records the new identifiers of the rows that `owners` gives an instance, and says how many rows those were. */
function* settle(load: EntityLoad, source: Source, owners: Sql, left: number): Steps<Settled> {
  const { run, tables } = load;
  const answer = yield* byIndex<Settled & { added: number; disputed: number; sample: string[] }>(sql`
    WITH owners AS MATERIALIZED (
      ${owners}
    ),
    claims AS MATERIALIZED (
      SELECT id, min(owner) AS owner, min(owner) <> max(owner) AS is_disputed, min(eff) AS eff,
        bool_or(id = ANY (known)) AS is_known
      FROM (SELECT unnest(array_remove(ids, NULL)) COLLATE "C" AS id, owner COLLATE "C", eff, known FROM owners) o
      GROUP BY id
    ),
    added AS (
      INSERT INTO ${tables.idfr} (${tables.identifierColumn}, ${tables.keyColumn}, eff_tmstp, row_st, ${AUDIT_COLUMNS})
      SELECT id, owner, eff, 'Y', ${auditValues(run, source.plan.dataKey)} FROM claims WHERE NOT is_known
      ORDER BY id
      RETURNING 1
    ),
    strays AS (
      INSERT INTO ${STRAYS} SELECT ${source.plan.dataKey}, ${FIRST_ID}, owner FROM owners WHERE owner <> ${FIRST_ID}
      RETURNING 1
    ),
    settled AS (
      DELETE FROM ${UNRESOLVED} WHERE ${countOf(sql`owners`)} < ${left} AND ctid = ANY (ARRAY(SELECT location FROM owners))
    ),
    disputed AS (SELECT id FROM claims WHERE is_disputed)
    SELECT ${countOf(sql`owners`)} AS settled, ${countOf(sql`strays`)} AS strays, ${countOf(sql`added`)} AS added,
      ${countOf(sql`disputed`)} AS disputed, ${sampleOf(sql`TABLE disputed`)} AS sample`);
  const { settled, strays, added, disputed, sample } = onlyRow(answer);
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
  return { settled, strays };
}
