// What is stored of one instance. Apart from the list of its aliases, all is found through an index on the key.
import { Refusal } from "../../diagnostics/refusal.ts";
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { literal } from "../../sql/quote.ts";
import type { ColumnLayout } from "../../warehouse/layout.ts";
import type { EntityTables } from "../../warehouse/relations.ts";
import { END_SLOT, shownValue } from "../../warehouse/slots.ts";
import { bare } from "../columns.ts";
import { byIndex } from "../planner.ts";
import { query, queryRow, type Work } from "../requests.ts";
import { type Observations, statedEnd } from "../store/encoding.ts";
import { everyInstant } from "../store/set-aside.ts";

export interface Dated {
  readonly eff: string;
  /** `eff` in seconds, since its text does not sort before the year 1. */
  readonly at: number;
  /** As text, in the order of the columns asked for. */
  readonly values: readonly (string | null)[];
}

export interface TimelineRow extends Dated {
  readonly present: boolean;
}

export interface Observation extends Dated {
  readonly key: string;
  /** The load times of the load that observed it, of the run that wrote this copy, and of the one that replaced that. */
  readonly ver: string;
  readonly written: string;
  readonly replaced: string | null;
  readonly isClosing: boolean;
  /** Its shape, or the `data_key` of the table that closed the key. */
  readonly origin: number;
  /** When the row says that it stops holding, in seconds. */
  readonly endsAt: number | null;
}

/** `_idfr` has no index by instance. Up to this size, four million identifiers or so, it is scanned in a moment. */
const MOST_SCANNED_BYTES = 512 * 1024 * 1024;

function heldAliases({ idfr, identifierColumn, keyColumn }: EntityTables, condition: Sql): Sql {
  return sql`
    SELECT ${identifierColumn} AS identifier, ${keyColumn} AS owner FROM ${idfr} WHERE ${condition}
    GROUP BY 1, 2 HAVING max(ver_tmstp) IS DISTINCT FROM max(ver_tmstp) FILTER (WHERE row_st = 'N') ORDER BY 1`;
}

export function* ownerOf(tables: EntityTables, name: string): Work<string | undefined> {
  const { rows } = yield* byIndex<{ owner: string }>(
    heldAliases(tables, sql`${tables.identifierColumn} = ${literal(name)}`),
  );
  return rows[0]?.owner;
}

/** Nothing when there are too many to look through. */
export function* otherNamesOf(tables: EntityTables, key: string): Work<string[] | undefined> {
  const { isSmall } = yield* queryRow<{ isSmall: boolean }>(
    sql`SELECT pg_relation_size(${literal(String(tables.idfr))}) <= ${MOST_SCANNED_BYTES} AS "isSmall"`,
  );
  if (!isSmall) return undefined;
  const { rows } = yield* query<{ identifier: string }>(
    heldAliases(tables, sql`${tables.keyColumn} = ${literal(key)}`),
  );
  return rows.map(({ identifier }) => identifier).filter((name) => name !== key);
}

function dated(columns: readonly ColumnLayout[]): Sql {
  const values = columns.map(({ type, slot }) => sql`${shownValue(type, bare(slot))}::text`);
  return sql`eff::text, extract(epoch FROM eff)::float8 AS at, to_json(ARRAY[${join(values)}]::text[]) AS values`;
}

/** What is believed now, oldest first. */
export function* readTimeline(
  { past, current }: EntityTables,
  columns: readonly ColumnLayout[],
  key: string,
): Work<readonly TimelineRow[]> {
  const from = (table: Sql) => sql`SELECT ${dated(columns)}, present FROM ${table} WHERE key = ${literal(key)}`;
  return (yield* byIndex<TimelineRow>(sql`${from(past)} AND replaced IS NULL UNION ALL ${from(current)} ORDER BY at`))
    .rows;
}

/** By business time, and then by load time. `names` starts with the instance's key. */
export function* readObservations(
  entity: Observations & { readonly id: string },
  columns: readonly ColumnLayout[],
  names: readonly string[],
): Work<readonly Observation[]> {
  const end = entity.observedSlots.includes(END_SLOT) ? statedEnd(sql`eff`, bare(END_SLOT)) : sql`NULL::timestamp`;
  const { rows } = yield* byIndex<Observation>(sql`
    SELECT ${dated(columns)}, key, ver::text, written::text, replaced::text, is_closing AS "isClosing", origin,
      extract(epoch FROM ${end})::float8 AS "endsAt"
    FROM (${everyInstant(entity, sql`key IN (${join(names.map(literal))})`)}) o ORDER BY o.eff, o.written`);
  if (rows.length > 0) return rows;
  throw new Refusal(`The warehouse has no ${entity.id} under that key`, {
    help: "Give a key as the views spell it, or an alias. Nothing is left of an instance that was erased.",
  });
}
