// How observations are encoded. Code outside this folder reads them only through what this file exports.
//
// - A row stands for its instant `eff`, and for the earlier ones in `repeat_effs` at which the values were the same.
// - A newest row with `follows_sweeps` also stands for every later sweep of its shape, though it is not written again.
// - A row whose shape is negative says that the table with that `data_key` closed the key.
// - A row whose shape is 0 is no observation, but the mark of a run that mended its key: see set-aside.ts.
// - A row's stated end is one more slot. An end at the row's own clock is "-infinity", so that it moves with the row.
import { join, nothing, type Slot, type Sql, sql } from "../../sql/fragment.ts";
import { timestamp } from "../../sql/quote.ts";
import { metadataObject, type Schemas } from "../../warehouse/relations.ts";
import { END_SLOT, kindOf } from "../../warehouse/slots.ts";
import { bare, inRow, named, only, type Row, whereAll, withSlots } from "../columns.ts";
import type { Sweep } from "../plan/plan.ts";

/** What it takes to read an entity's observations. An entity's plan is one. */
export interface Observations {
  readonly run: { readonly schemas: Schemas };
  readonly layout: { readonly key: number };
  readonly tables: { readonly newest: Sql; readonly earlier: Sql };
  readonly observedSlots: readonly string[];
  /** The last of each shape that has any. */
  readonly sweeps: readonly Sweep[];
}

export function closingShape(dataKey: number): number {
  return -dataKey;
}

export function isClosing(shape: Sql): Sql {
  return sql`${shape} < 0`;
}

export function isOpen(shape: Sql): Sql {
  return sql`${shape} > 0`;
}

/** The shape of an open observation, or the `data_key` of the table that wrote a closing. */
export function originOf(shape: Sql): Sql {
  return sql`abs(${shape})`;
}

export const AT_ITS_CLOCK = sql`timestamp '-infinity'`;

/** The instants at which a row says that its key is gone, if its end is not after its clock. One may be NULL. */
export function goneInstants(eff: Sql, end: Sql): Sql {
  return sql`ARRAY[${eff}, nullif(nullif(${end}, ${AT_ITS_CLOCK}), ${eff})]`;
}

const REPEATS = ["repeat_effs", "repeat_vers"];
export const INSTANT_COLUMNS = ["eff", "ver", ...REPEATS];

export function observationColumns({ observedSlots }: Pick<Observations, "observedSlots">, row = bare): Sql {
  return withSlots(nothing, ["eff", "ver", "feed", "shape", "key", "rank", ...REPEATS, ...observedSlots], row);
}

/** The first instant of the observation `o`, and the load that wrote it. */
export const FIRST_EFF = sql`coalesce(o.repeat_effs[1], o.eff)`;
export const FIRST_VER = sql`coalesce(o.repeat_vers[1], o.ver)`;

/** Select-list items that give `eff` and `ver` for each instant of the observation `o`. */
export const EACH_INSTANT = sql`unnest(o.repeat_effs || o.eff) AS eff, unnest(o.repeat_vers || o.ver) AS ver`;

/** Whether one of these load times, an array, wrote any instant of the observation `o`. */
export function anyVer(times: Sql): Sql {
  return sql`(o.ver = ANY (${times}) OR o.repeat_vers && (${times}))`;
}

/** Whether the stored row with this alias was written for the instant, as its last or as a repeat. */
export function hasInstant(alias: Sql, eff: Sql): Sql {
  return sql`(${eff} = ${alias}.eff OR ${eff} = ANY (${alias}.repeat_effs))`;
}

/** Whether the newest observation `o` can take one more instant. */
export function hasRoomForRepeat(instantsPerRow: number): Sql {
  return sql`coalesce(cardinality(o.repeat_effs), 0) < ${instantsPerRow - 1} AND o.follows_sweeps IS NULL`;
}

/** The `SET` list that makes the last instant of the observation `o` a repeat, for a later one to take its place. */
export const KEEP_AS_REPEAT = sql`repeat_effs = o.repeat_effs || o.eff, repeat_vers = o.repeat_vers || o.ver`;

/** The row's columns, with its repeats emptied where the condition holds. */
export function withoutRepeatsIf(condition: Sql): Row {
  return only(REPEATS, (name) => sql`CASE WHEN NOT ${condition} THEN ${bare(name)} END`, bare);
}

/** The row's columns as they were when it had only this many instants. */
export function firstInstants(count: Sql): Row {
  return only(
    ["eff", "ver"],
    (name) => sql`${bare(`repeat_${name}s`)}[${count}]`,
    only(REPEATS, (name) => sql`nullif(${bare(name)}[:${count} - 1], '{}')`, bare),
  );
}

/**
 * A set of targets holds a NULL if one of its instant's rows had no target, so that a watermark can later show that row
 * alone without ending the others' links. This leaves the NULL out.
 */
export function withoutNullTarget(row: Row): Row {
  return (slot) => (kindOf(slot) === "targets" ? sql`array_remove(${row(slot)}, NULL)` : row(slot));
}

/** The last sweep of each of the entity's shapes, as JSON. */
export function lastSweeps(schemas: Schemas, entityKey: Slot): Sql {
  const sweeps = metadataObject(schemas, "sweeps");
  return sql`
    (SELECT coalesce(json_agg(s), '[]') FROM (
       SELECT shape, l.eff::text, l.ver::text, l.rows FROM ${metadataObject(schemas, "shapes")} h CROSS JOIN LATERAL (
         SELECT eff, ver, rows FROM ${sweeps} WHERE entity_key = h.entity_key AND shape = h.shape ORDER BY eff DESC LIMIT 1
       ) l WHERE entity_key = ${entityKey}) s)`;
}

/** The `FROM` and `WHERE` of a shape's sweeps. */
function sweepsOf({ run, layout }: Observations, shape: number): Sql {
  return sql`FROM ${metadataObject(run.schemas, "sweeps")} WHERE entity_key = ${layout.key} AND shape = ${shape}`;
}

/** Whether the newest observation `o` has this shape, and would be repeated by its next sweep. */
export function followsSweepsOf(shape: number): Sql {
  return sql`o.follows_sweeps AND o.shape = ${shape}`;
}

/** Whether one of the shape's sweeps repeated the newest observation `o` at the instant. Empty if it has none. */
export function wasSweptAt(observations: Observations, shape: number, eff: Sql): Sql {
  if (!observations.sweeps.some((sweep) => sweep.shape === shape)) return nothing;
  return sql`o.follows_sweeps AND ${eff} > o.eff AND ${eff} IN (SELECT eff ${sweepsOf(observations, shape)})`;
}

/** The columns of the newest observation `o` as they would be had every sweep been written to it. */
export function caughtUp(observations: Observations): Row {
  const written = inRow(sql`o`);
  const before = ({ shape, eff }: Sweep, column: Sql) =>
    sql`ARRAY(SELECT ${column} ${sweepsOf(observations, shape)} AND eff < ${timestamp(eff)} ORDER BY eff)`;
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
    if (!value || observations.sweeps.length === 0) return written(column);
    const cases = observations.sweeps.map(
      (sweep) => sql`WHEN ${followsSweepsOf(sweep.shape)} AND o.eff < ${timestamp(sweep.eff)} THEN ${value(sweep)}`,
    );
    return sql`CASE ${join(cases, "\n")} ELSE ${written(column)} END`;
  };
}

/** The observations that stand, newest and earlier, each called `o` in the columns and conditions. */
export function liveObservations(observations: Observations, columns: Sql, ...conditions: readonly Sql[]): Sql {
  return sql`
    SELECT ${columns} FROM ${newestObservations(observations)} o ${whereAll(...conditions)}
    UNION ALL
    SELECT ${columns} FROM ${observations.tables.earlier} o ${whereAll(...conditions, sql`replaced IS NULL`)}`;
}

/** Stands in for the table, with its `ctid`. */
export function newestObservations(observations: Observations): Sql {
  const { tables, sweeps } = observations;
  if (sweeps.length === 0) return tables.newest;
  return sql`(SELECT ctid, ${observationColumns(observations, named(caughtUp(observations)))} FROM ${tables.newest} o)`;
}

/** A row for each instant of a shape's earlier observations that stand. */
export function earlierInstants({ tables }: Observations, shape: number, slots: readonly string[]): Sql {
  const select = (eff: Sql, condition: Sql) => sql`
    SELECT ${withSlots(sql`key, ${eff} AS eff, rank`, slots)} FROM ${tables.earlier}
    ${whereAll(sql`shape = ${shape} AND replaced IS NULL`, condition)}`;
  return join(
    [select(sql`eff`, nothing), select(sql`unnest(repeat_effs)`, sql`repeat_effs IS NOT NULL`)],
    "\nUNION ALL\n",
  );
}

/** A key's observations by instant, less the repeats of each row among whose instants no other row of its feed lies. */
export function withoutIdleRepeats(observations: Observations, slots: readonly string[], ofKey: Sql): Sql {
  const columns = withSlots(sql`key, feed, shape, ${FIRST_EFF} AS first`, [...INSTANT_COLUMNS, ...slots]);
  const instants = (repeats: Sql, last: Sql) => sql`
    unnest(CASE WHEN is_interrupted THEN ${repeats} || ${last} ELSE ARRAY[coalesce(${repeats}[1], ${last})] END) AS ${last}`;
  const fixed = sql`key, shape, ${instants(sql`repeat_effs`, sql`eff`)}, ${instants(sql`repeat_vers`, sql`ver`)}`;
  return sql`
    SELECT ${withSlots(fixed, slots)} FROM (
      SELECT *, lead(first) OVER in_time <= eff OR max(eff) OVER in_time >= first AS is_interrupted FROM (
        ${liveObservations(observations, columns, ofKey)}
      ) o
      WINDOW in_time AS (PARTITION BY feed ORDER BY first ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
    ) o`;
}

/** Whether a row of `<e>_pairs` is a link's period. The others are a source's rows, and have an end or "infinity". */
export function isPeriod({ layout }: { readonly layout: { readonly keepsEnds?: boolean } }): Sql {
  return layout.keepsEnds ? sql`${bare(END_SLOT)} IS NULL` : sql`true`;
}

/** Whether a row of `<e>_pairs` says that a snapshot no longer had a link with ends. */
export function isLoss(plan: Parameters<typeof isPeriod>[0]): Sql {
  return sql`(NOT (${isPeriod(plan)}) AND ended IS NOT NULL)`;
}

/** When a row with a stated end stops holding. */
export function statedEnd(eff: Sql, end: Sql): Sql {
  return sql`CASE WHEN ${end} = ${AT_ITS_CLOCK} THEN ${eff} ELSE ${end} END`;
}
