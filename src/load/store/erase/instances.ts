// Which instance a name stands for in one generation.
import { groupBy } from "../../../diagnostics/collections.ts";
import { sql } from "../../../sql/fragment.ts";
import { identifier } from "../../../sql/quote.ts";
import { query, type Work } from "../../requests.ts";
import { type Generation, storedKeys } from "./generations.ts";
import { identifierColumnOf, isAmong } from "./places.ts";

/** A row of `_idfr`. */
export interface Identifier {
  readonly name: string;
  readonly key: string;
  readonly holds: boolean;
  readonly dataKey: number;
  readonly loaded: string;
  /** Whether a repair wrote it, and no table delivered it then. */
  readonly isMoved: boolean;
}

export interface Instance {
  readonly key: string;
  /** Its key and aliases, without those that another instance has taken. */
  readonly names: readonly string[];
  readonly identifiers: readonly Identifier[];
  /** A table's own feed has the table's `data_key`. */
  readonly feeds: readonly number[];
  readonly firstLoad?: string;
}

export interface Lookup {
  readonly byName: ReadonlyMap<string, Instance>;
  readonly byKey: ReadonlyMap<string, Instance>;
}

export function* lookUp(generation: Generation, names: readonly string[]): Work<Lookup> {
  const identifiers = groupBy(yield* readIdentifiers(generation, names), ({ key }) => key);
  const { rows } = yield* query<Pick<Instance, "key" | "feeds" | "firstLoad">>(sql`
    SELECT key, array_remove(array_agg(DISTINCT feed), NULL) AS feeds, min(ver)::text AS "firstLoad"
    FROM (${storedKeys(generation)}) stored WHERE ${isAmong(sql`key`, [...names, ...identifiers.keys()])} GROUP BY key`);
  const stored = new Map(rows.map((row) => [row.key, row]));
  // An instance that was retracted holds no identifier, yet those that nobody has taken since are still that person's.
  const unclaimed = [...identifiers.values()].filter((all) => heldAmong(all).length === 0).flat();
  const holders =
    unclaimed.length > 0
      ? yield* readIdentifiers(
          generation,
          unclaimed.map(({ name }) => name),
        )
      : [];
  const heldByOthers = [...groupBy(holders, ({ key }) => key).values()].flatMap(heldAmong);
  const othersNames = new Set(heldByOthers.map(({ name }) => name));
  const gains = groupBy(
    holders.filter(({ holds }) => holds),
    ({ name }) => name,
  );
  const instances = [...new Set([...stored.keys(), ...identifiers.keys()])].map((key): Instance => {
    const all = identifiers.get(key) ?? [];
    const held = heldAmong(all);
    // What a merge has moved is the survivor's, also once that has been retracted.
    const wasMoved = (loss: Identifier) =>
      !loss.holds && gains.get(loss.name)?.some((gain) => gain.key !== key && gain.loaded === loss.loaded);
    const isTaken = (row: Identifier) => held.length > 0 || othersNames.has(row.name) || wasMoved(row);
    const taken = new Set(all.filter(isTaken).map(({ name }) => name));
    for (const { name } of held) taken.delete(name);
    const names = [...new Set([key, ...all.map(({ name }) => name)])].filter((name) => !taken.has(name));
    return { key, feeds: [], ...stored.get(key), names, identifiers: held };
  });
  return {
    // Where an instance from before the entity had aliases is keyed by another's alias, the alias counts.
    byName: new Map(instances.flatMap((instance) => instance.names.map((name) => [name, instance]))),
    byKey: new Map(instances.map((instance) => [instance.key, instance])),
  };
}

/** Of one instance's rows, those of the identifiers that it has not lost since. */
function heldAmong(all: readonly Identifier[]): readonly Identifier[] {
  const losses = all.filter(({ holds }) => !holds);
  return all.filter(({ name, loaded }) => !losses.some((loss) => loss.name === name && loss.loaded >= loaded));
}

/** All the rows of each instance that has, or once had, one of the names. */
function* readIdentifiers({ places }: Generation, names: readonly string[]): Work<readonly Identifier[]> {
  const place = places.find(identifierColumnOf);
  if (!place) return [];
  const [name, key] = [identifier(identifierColumnOf(place) as string), identifier(place.column)];
  // Only a merge or a retraction takes an instance's own key from it.
  const repairs = sql`SELECT DISTINCT ver_tmstp FROM ${place.table} WHERE row_st = 'N' AND ${name} = ${key}`;
  const { rows } = yield* query<Identifier>(sql`
    SELECT ${name} AS name, ${key} AS key, row_st = 'Y' AS holds, data_key::integer AS "dataKey", ver_tmstp::text AS loaded,
      ver_tmstp IN (${repairs}) AS "isMoved"
    FROM ${place.table} WHERE ${key} IN (SELECT ${key} FROM ${place.table} WHERE ${isAmong(name, names)})`);
  return rows;
}

/** The aliases after whose last delivery the same table brought the instance a new identifier. */
export function givenUpAliases(instances: readonly Instance[]): Set<string> {
  const aliases = new Set<string>();
  const all = instances.flatMap(({ identifiers }) => identifiers);
  for (const ofTable of groupBy(all, ({ dataKey }) => dataKey).values()) {
    const loads = [...groupBy(ofTable, ({ name }) => name)].map(([name, rows]) => {
      const times = rows.map(({ loaded }) => loaded).sort();
      return {
        name,
        first: rows.some(({ isMoved }) => isMoved) ? "" : (times[0] as string),
        last: times.at(-1) as string,
      };
    });
    const newest = loads
      .map(({ first }) => first)
      .sort()
      .at(-1) as string;
    for (const { name, last } of loads) if (last < newest) aliases.add(name);
  }
  for (const { key } of instances) aliases.delete(key);
  return aliases;
}
