// Each rebuild ends a generation of an entity's rows. A key means one instance only within a generation.
import type { MappedTable, TableKey } from "../../../language/definition.ts";
import { entityNames } from "../../../language/names.ts";
import { archiveName } from "../../../migrations/runtime/bookkeeping.ts";
import { join, type Sql, sql } from "../../../sql/fragment.ts";
import { identifier, literal } from "../../../sql/quote.ts";
import type { Blueprint, EntityLayout } from "../../../warehouse/layout.ts";
import { metadataObject, type Schemas } from "../../../warehouse/relations.ts";
import { query, queryRow, type Work } from "../../requests.ts";
import { type Place, readPlaces } from "./places.ts";

export interface Generation {
  /** 0 for the live tables, and higher for each older one. */
  readonly age: number;
  /** The number of the migration that archived it. */
  readonly until: number;
  readonly places: Place[];
  /** By `data_key`. A table's last key stands first. Empty when nothing says how the rows were keyed. */
  readonly keys: ReadonlyMap<number, readonly TableKey[]>;
  readonly tables: ReadonlyMap<number, MappedTable>;
  readonly firstLoad?: string;
}

export type Generations = readonly [live: Generation, ...Generation[]];

interface Mapping {
  readonly dataKeys: readonly number[];
  readonly tables: readonly MappedTable[];
}

export function* readGenerations(schemas: Schemas, blueprint: Blueprint, entity: EntityLayout): Work<Generations> {
  const places = yield* readPlaces(schemas, blueprint.layout, entity);
  const tables = blueprint.definition.entities.find(({ id }) => id === entity.id)?.tables ?? [];
  const states = sql`${metadataObject(schemas, "load_states")} WHERE entity_key = ${entity.key}`;
  const live = yield* describe({ ...entity, tables }, states, { age: 0, until: Infinity });
  live.places.push(...places.filter(({ isArchive }) => !isArchive));
  const all: [Generation, ...Generation[]] = [live];
  const unassigned = new Set(places.filter(({ isArchive }) => isArchive));

  for (const { id, name, ...mapping } of unassigned.size > 0 ? yield* readMappings(schemas, entity) : []) {
    const { keyColumn, ...names } = entityNames(id);
    const archives = Object.values(names).map((table) => archiveName(table, { name }));
    if (!places.some((place) => place.name === archiveName(names.newest, { name }))) continue;
    const table = identifier(schemas.stage, archiveName(`${id}_load_states`, { name }));
    const { rowCount } = yield* query(sql`SELECT WHERE to_regclass(${literal(String(table))}) IS NOT NULL`);
    const position = { age: all.length, until: Number.parseInt(name, 10) };
    const generation = yield* describe(mapping, rowCount > 0 ? table : undefined, position);
    for (const place of unassigned) {
      if (archives.includes(place.name) && unassigned.delete(place) && place.columns.length > 0) {
        generation.places.push(place);
      }
    }
    all.push(generation);
  }

  for (const place of [...unassigned].filter(({ columns }) => columns.length > 0)) {
    const home = yield* homeOf(place, all);
    if (home) home.places.push(place);
    else all.push({ age: all.length, until: 0, places: [place], keys: new Map(), tables: new Map() });
  }
  return all;
}

/** The entity as each migration found it, newest first. */
function* readMappings(schemas: Schemas, { key }: EntityLayout) {
  const definitions = metadataObject(schemas, "definitions");
  const { rows } = yield* query<Mapping & { id: string; name: string }>(sql`
    WITH layouts AS MATERIALIZED (
      SELECT migration, body FROM ${definitions} WHERE part ~ '^layout/entities/[^/]+$' AND body -> 'key' = '${key}'
    ), mapped AS MATERIALIZED (
      SELECT * FROM ${definitions} WHERE part ~ '^definition/entities/[^/]+/tables/[^/]+$'
        AND split_part(part, '/', 3) IN (SELECT body ->> 'id' FROM layouts)
    )
    SELECT name, l.body ->> 'id' AS id, l.body -> 'dataKeys' AS "dataKeys", to_json(ARRAY(
      SELECT DISTINCT ON (part) body FROM mapped
      WHERE migration < number AND split_part(part, '/', 3) = l.body ->> 'id' ORDER BY part, migration DESC
    )) AS tables
    FROM ${metadataObject(schemas, "migrations")},
      LATERAL (SELECT body FROM layouts WHERE migration < number ORDER BY migration DESC LIMIT 1) l
    ORDER BY number DESC`);
  return rows;
}

/** The rows have the keys that they were loaded with, which a later migration may have changed in the mapping. */
function* describe(mapping: Mapping, states: Sql | undefined, position: Pick<Generation, "age" | "until">) {
  type Loads = { firstLoad?: string; loaded?: Record<number, { key?: TableKey; formerKey?: TableKey }> };
  const { firstLoad, loaded }: Loads = states
    ? yield* queryRow<Loads>(sql`
        SELECT (SELECT min(ver)::text FROM ${states}) AS "firstLoad",
          (SELECT state -> 'tables' FROM ${states} ORDER BY ver DESC LIMIT 1) AS loaded`)
    : {};
  const tables = new Map(mapping.dataKeys.map((dataKey, index) => [dataKey, mapping.tables[index] as MappedTable]));
  const keys = new Map([...tables].map(([dataKey, { key }]) => [dataKey, [key]]));
  for (const [dataKey, { key, formerKey }] of Object.entries(loaded ?? {})) {
    if (key) keys.set(Number(dataKey), formerKey ? [key, formerKey] : [key]);
  }
  const generation: Generation = { ...position, places: [], keys, tables, firstLoad };
  return generation;
}

/**
 * Any other archive belongs to the generation that was live at the migration in its name. But a rollback's archive
 * outlives its migration, and may be all that is left of a generation that a further rollback discarded.
 */
function* homeOf(place: Place, all: Generations): Work<Generation | undefined> {
  const number = Number(/\$(\d{4,})(\$\d+)?$/.exec(place.name)?.[1] ?? Infinity);
  const byName = all.findLast(({ until }) => until >= number) ?? all[0];
  if (place.holds !== "instance" || !isWhole(byName)) return byName;
  for (const generation of new Set([byName, ...all.filter(isWhole)])) {
    const { rowCount } = yield* query(sql`
      SELECT FROM ${place.table} a WHERE NOT EXISTS (
        SELECT FROM (${storedKeys(generation)} OFFSET 0) stored WHERE stored.key = a.${identifier(place.column)}
      ) LIMIT 1`);
    if (rowCount === 0) return generation;
  }
  return undefined;
}

/** Whether it still has both tables of observations, which between them have every instance. */
export function isWhole({ places }: Generation): boolean {
  return places.filter(({ holds, columns }) => holds === "instance" && columns.includes("feed")).length === 2;
}

/** The `key` of its instances' rows, with the load that wrote each, and an observation's `feed`. */
export function storedKeys(generation: Generation): Sql {
  const whole = isWhole(generation);
  const selects = generation.places
    .filter(({ holds, columns }) => holds === "instance" && (!whole || columns.includes("ver")))
    .map(({ table, column, columns }) => {
      const optional = (name: string, type: Sql) => (columns.includes(name) ? identifier(name) : sql`NULL::${type}`);
      const [ver, feed] = [optional("ver", sql`timestamp`), optional("feed", sql`integer`)];
      return sql`SELECT ${identifier(column)} AS key, ${ver} AS ver, ${feed} AS feed FROM ${table}`;
    });
  const none = sql`SELECT NULL::varchar AS key, NULL::timestamp AS ver, NULL::integer AS feed WHERE false`;
  return selects.length > 0 ? join(selects, "\nUNION ALL\n") : none;
}
