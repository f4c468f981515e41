// What a repair asks to have changed in the stored rows, and how those are judged by it.
import { type Sql, sql } from "../../sql/fragment.ts";
import { bare, prefixed, type Row } from "../columns.ts";
import { IS_MARK } from "./set-aside.ts";

/** The keys under which rows are read, each with the instance that they are of, and the times of the `merges` that moved it. */
export const AMENDED = sql`pg_temp.dmdl_amended`;
export const AMENDED_KEYS = sql`SELECT key FROM ${AMENDED} WHERE key = owner`;

/** Conditions on each stored instant. They may use its columns, window functions and, in `copies`, `is_withdrawn`. */
export interface Edit {
  readonly withdraws: Sql;
  /** A copy stands, whether or not its original did. */
  readonly copies: Sql;
  /** What differs in a copy. */
  readonly changes?: Readonly<Record<string, Sql>>;
}

/**
 * Has the edits see the replaced instants too, and those of merged instances under their survivor's key. They then have
 * `retracted`, the load times retracted for this key alone. An observation has `is_own` if it is stored under that key.
 */
export interface Recall {
  /** A query of each merged instance's `key`, its `owner`, and the times of the `merges` that moved it. */
  readonly merges?: Sql;
  /** The slots whose value before any repair is wanted, as `asLoaded`. */
  readonly repairedSlots: readonly string[];
}

export const asLoaded: Row = prefixed("loaded");

export interface Amendment {
  readonly keys: Sql;
  /** The load times that are retracted for these keys alone, as an array. */
  readonly retracted?: Sql;
  readonly recall?: Recall;
  readonly observations: Edit;
  readonly periods?: Edit;
}

/** Aggregates an instance's marks, which have their key's `merges`, into the array `marks`. It is NULL if none retracts. */
export function retractingMarks(window: Sql): Sql {
  return sql`jsonb_agg(jsonb_build_array(eff, ver, ${nextMerge(sql`ver`)})) FILTER (WHERE ${IS_MARK} AND eff < ver) OVER ${window} AS marks`;
}

function nextMerge(after: Sql): Sql {
  return sql`(SELECT min(time) FROM unnest(merges) time WHERE time > ${after})`;
}

/**
 * The load times that `marks` retract for a row which has been as it is `since` some time. A retraction does not reach what
 * a merge brings later. Two keys were one instance at a time if their next merge is the same, or neither has one.
 */
export function retractedFor(since: Sql): Sql {
  const at = sql`(mark ->> 1)::timestamp`;
  return sql`
    CASE WHEN marks IS NULL THEN '{}' ELSE ARRAY(
      SELECT (mark ->> 0)::timestamp FROM jsonb_array_elements(marks) mark
      WHERE (${at} >= ${since}) IS NOT FALSE AND (mark ->> 2)::timestamp IS NOT DISTINCT FROM ${nextMerge(at)}
    ) END`;
}

export function judged(rows: Sql, { withdraws, copies }: Edit): Sql {
  return sql`
    SELECT *, (${copies}) IS TRUE AS is_copied FROM (
      SELECT *, CASE WHEN replaced IS NULL THEN (${withdraws}) IS TRUE ELSE false END AS is_withdrawn FROM (
        ${rows}
      ) i
    ) i`;
}

export function changed({ changes = {} }: Edit): Row {
  return (column) => changes[column] ?? bare(column);
}
