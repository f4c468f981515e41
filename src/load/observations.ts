// How stored observations are read. A newest row that follows sweeps also has their instants, though it is not written.
import { groupBy } from "../diagnostics/collections.ts";
import { join, nothing, type Sql, sql } from "../sql/fragment.ts";
import { timestamp } from "../sql/quote.ts";
import { metadataObject, type Schemas } from "../warehouse/relations.ts";
import { kindOf } from "../warehouse/slots.ts";
import { bare, inRow, named, only, type Row, withSlots } from "./columns.ts";
import { query, type Steps } from "./steps.ts";

/** A load in which a feed's clock moved to one instant for most of its keys. */
export interface Sweep {
  readonly entityKey: number;
  readonly shape: number;
  readonly eff: string;
  readonly ver: string;
  readonly rows: number;
}

export interface Observed {
  readonly run: { readonly schemas: Schemas };
  readonly tables: { readonly newest: Sql };
  readonly observedSlots: readonly string[];
  /** The last of each shape that has any. */
  readonly sweeps: readonly Sweep[];
}

export function observationColumns({ observedSlots }: Pick<Observed, "observedSlots">, row = bare): Sql {
  return withSlots(
    nothing,
    ["eff", "ver", "feed", "shape", "key", "rank", "repeat_effs", "repeat_vers", ...observedSlots],
    row,
  );
}

/** The first instant of the observation `o`. */
export const FIRST_EFF = sql`coalesce(o.repeat_effs[1], o.eff)`;

/**
 * A set of targets holds a NULL if one of its instant's rows had no target, so that a watermark can later show that row
 * alone without ending the others' links. This leaves the NULL out.
 */
export function withoutNullTarget(row: Row): Row {
  return (slot) => (kindOf(slot) === "targets" ? sql`array_remove(${row(slot)}, NULL)` : row(slot));
}

/** By entity key. */
export function* readSweeps(schemas: Schemas): Steps<Map<number, Sweep[]>> {
  const { rows } = yield* query<Sweep>(sql`
    SELECT DISTINCT ON (entity_key, shape) entity_key AS "entityKey", shape, eff::text, ver::text, to_json(rows) AS rows
    FROM ${metadataObject(schemas, "sweeps")} s ORDER BY entity_key, shape, s.eff DESC`);
  return groupBy(rows, ({ entityKey }) => entityKey);
}

const REPEATS = ["repeat_effs", "repeat_vers"];

/** The row's columns, with its arrays emptied where the condition holds. */
export function withoutRepeatsIf(condition: Sql): Row {
  return only(REPEATS, (name) => sql`CASE WHEN NOT ${condition} THEN ${bare(name)} END`, bare);
}

/** The row as it would be had its last instant not come. */
export const withoutLastInstant = only(
  ["eff", "ver"],
  (name) => sql`${bare(`repeat_${name}s`)}[cardinality(repeat_effs)]`,
  only(REPEATS, (name) => sql`nullif(trim_array(${bare(name)}, 1), '{}')`, bare),
);

/** The `FROM` and `WHERE` of this sweep and those before it. */
export function sweepsUpTo({ run }: Observed, { entityKey, shape }: Sweep): Sql {
  return sql`FROM ${metadataObject(run.schemas, "sweeps")} WHERE entity_key = ${entityKey} AND shape = ${shape}`;
}

/** The columns of the newest observation `o` as they would be had every sweep been written to it. */
export function caughtUp(observed: Observed): Row {
  const written = inRow(sql`o`);
  const before = (sweep: Sweep, column: Sql) =>
    sql`ARRAY(SELECT ${column} ${sweepsUpTo(observed, sweep)} AND eff < ${timestamp(sweep.eff)} ORDER BY eff)`;
  const missed = (sweep: Sweep, column: Sql) =>
    sql`(${before(sweep, column)})[width_bucket(o.eff, ${before(sweep, sql`eff`)}) + 1:]`;
  const changed: Record<string, (sweep: Sweep) => Sql> = {
    eff: ({ eff }) => timestamp(eff),
    ver: ({ ver }) => timestamp(ver),
    repeat_effs: (sweep) => sql`o.repeat_effs || o.eff || ${missed(sweep, sql`eff`)}`,
    repeat_vers: (sweep) => sql`o.repeat_vers || o.ver || ${missed(sweep, sql`ver`)}`,
  };
  return (column) => {
    const value = changed[column];
    if (!value || observed.sweeps.length === 0) return written(column);
    const cases = observed.sweeps.map(
      (sweep) =>
        sql`WHEN o.follows_sweeps AND o.shape = ${sweep.shape} AND o.eff < ${timestamp(sweep.eff)} THEN ${value(sweep)}`,
    );
    return sql`CASE ${join(cases, "\n")} ELSE ${written(column)} END`;
  };
}

/** Stands in for the table, with its `ctid`. */
export function newestObservations(observed: Observed): Sql {
  const { tables, sweeps } = observed;
  if (sweeps.length === 0) return tables.newest;
  return sql`(SELECT ctid, ${observationColumns(observed, named(caughtUp(observed)))} FROM ${tables.newest} o)`;
}
