// What a load remembers of an entity, besides its rows.
import { isDeepStrictEqual } from "node:util";
import type { TableKey } from "../language/definition.ts";
import { entityNames } from "../language/names.ts";
import { join, nothing, type Sql, sql } from "../sql/fragment.ts";
import { type Expression, identifier, literal } from "../sql/quote.ts";
import type { EntityLayout } from "../warehouse/layout.ts";
import { metadataObject, type Schemas } from "../warehouse/relations.ts";
import type { EntityLoad } from "./context.ts";
import type { Shape } from "./shapes.ts";
import { query, type Steps } from "./steps.ts";

export interface TableState {
  key?: TableKey;
  /** An earlier key, kept when the source lacked some of its instances at the change: their rows may still return. */
  formerKey?: TableKey;
  tieBreaker?: Expression;
  /** A digest of the mapping under which `mark` was read. */
  mapping?: string;
  mark?: string;
  hasClosed?: boolean;
  /** Whether it has been seen under FULL with several dated rows for one key. */
  hasDatedRows?: boolean;
  /** Whether many of its rows have been seen to share their key and time. */
  hasManyTies?: boolean;
  /** Whether many of its rows have been seen to name their instance by an alias. */
  isKeyedByAlias?: boolean;
}

export interface PairSource {
  readonly dataKey: number;
  readonly typeKey: number;
}

export interface EntityState {
  /** By `data_key`. */
  readonly tables: Record<number, TableState>;
  /** Every table that has fed the entity, in the order that settles ties. */
  tieOrder: readonly number[];
  /** The keys that each FULL table has delivered and not closed. Counted again when missing. */
  keyCounts?: Record<number, number>;
  /** For each column and relationship, what its derivation depends on besides the observations. */
  derivation: Record<string, string>;
  /** The tables that have links stored pair by pair. */
  pairSources: readonly PairSource[];
  keepsFocal: boolean;
  /** A digest of the data tests that the current rows have passed. */
  tests?: string;
}

export interface Stored {
  readonly state: EntityState;
  readonly shapes: readonly Shape[];
  /** The size of the newest observations, and whether there are none. */
  readonly pages: number;
  readonly isEmpty: boolean;
}

const NEVER_LOADED: EntityState = { tables: {}, tieOrder: [], derivation: {}, pairSources: [], keepsFocal: false };

export function* readStored(schemas: Schemas, layouts: readonly EntityLayout[]): Steps<readonly Stored[]> {
  if (layouts.length === 0) return [];
  const entities = layouts.map(({ id, key }, position) => {
    const newest = identifier(schemas.stage, entityNames(id).newest);
    return sql`(${position}, ${key}, ${literal(String(newest))}, NOT EXISTS (SELECT FROM ${newest}))`;
  });
  const { rows } = yield* query<Omit<Stored, "state"> & { state: EntityState | null }>(sql`
    SELECT
      (SELECT state FROM ${metadataObject(schemas, "load_states")}
       WHERE entity_key = e.key ORDER BY ver DESC LIMIT 1) AS state,
      (SELECT coalesce(json_agg(s ORDER BY shape), '[]') FROM (
         SELECT shape, data_key AS "dataKey", feed, covers, on_load_clock AS "onLoadClock", retired::text
         FROM ${metadataObject(schemas, "shapes")} WHERE entity_key = e.key) s) AS shapes,
      (pg_relation_size(e.newest::regclass) / 8192)::integer AS pages,
      e.is_empty AS "isEmpty"
    FROM (VALUES
      ${join(entities, ",\n")}
    ) e (position, key, newest, is_empty)
    ORDER BY e.position`);
  return rows.map((row) => ({ ...row, state: row.state ?? NEVER_LOADED }));
}

export function tableState({ state }: EntityLoad, dataKey: number): TableState {
  state.tables[dataKey] ??= {};
  return state.tables[dataKey];
}

/** Empty when nothing changed. */
export function saveState({ run, layout, state, stored }: EntityLoad): Sql {
  const json = JSON.stringify(state);
  if (isDeepStrictEqual(JSON.parse(json), stored.state)) return nothing;
  return sql`
    INSERT INTO ${metadataObject(run.schemas, "load_states")} (entity_key, ver, state)
    VALUES (${layout.key}, ${run.now}, ${literal(json)});`;
}
