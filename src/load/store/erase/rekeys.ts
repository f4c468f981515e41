// Where the key has changed between two generations, only a source row says which names go together.
import { groupBy, indexBy } from "../../../diagnostics/collections.ts";
import type { MappedTable, TableKey } from "../../../language/definition.ts";
import { join, type Sql, sql } from "../../../sql/fragment.ts";
import { expression, identifier } from "../../../sql/quote.ts";
import { keyOf, typeTerms } from "../../read/terms.ts";
import { query, StatementFailure, type Work } from "../../requests.ts";
import type { Generation, Generations } from "./generations.ts";
import { isAmong } from "./places.ts";

/** What each source row is called in each generation whose key can still be evaluated. */
export const SOURCE_NAMES = sql`pg_temp.dmdl_source_names`;

/** The expressions that give a generation's names, in one table or in all. */
function expressionsOf({ keys }: Generation, dataKey?: number): string[] {
  return (dataKey === undefined ? [...keys.values()].flat() : (keys.get(dataKey) ?? [])).flatMap(({ kind, parts }) =>
    kind === "identifiers" ? parts : parts.join("\n"),
  );
}

/** How far an instance's names in one generation are also its names in another. */
export function compareKeys(from: Generation, to: Generation) {
  const common = [...to.keys.keys()].filter((dataKey) => from.keys.has(dataKey));
  const kept = (dataKey?: number) =>
    expressionsOf(to, dataKey).map((one) => expressionsOf(from, dataKey).includes(one));
  const all = common.length > 0 ? common.flatMap((dataKey) => kept(dataKey)) : kept();
  const isUnknown = from.keys.size === 0 || to.keys.size === 0;
  return {
    someKept: isUnknown || all.includes(true),
    allKept: !isUnknown && !all.includes(false),
    /** The tables of both whose key has changed. */
    changed: common.filter((dataKey) => kept(dataKey).includes(false)),
  };
}

/** Gives a profile only for a table in another database. */
export type ProfileOf = (table: MappedTable) => string | undefined;

export function* readSourceNames(all: Generations, profileOf: ProfileOf): Work {
  yield* query(
    sql`CREATE TABLE ${SOURCE_NAMES} (data_key integer, number bigint, age integer, name text) ON COMMIT DROP`,
  );
  for (const dataKey of new Set(all.flatMap(({ keys }) => [...keys.keys()]))) {
    const keyed = all.filter(({ keys }) => keys.has(dataKey));
    if (new Set(keyed.map((generation) => JSON.stringify(expressionsOf(generation, dataKey)))).size < 2) continue;
    // Dropping the archives must be a way out when their source is gone for good.
    const table = all.find(({ tables, places }) => tables.has(dataKey) && places.length > 0)?.tables.get(dataKey);
    // Files are read only by loads, so they link nothing, like a table that is gone.
    if (table && !table.files) yield* readTable(table, dataKey, keyed, profileOf(table));
  }
  yield* query(sql`ANALYZE ${SOURCE_NAMES}`);
}

function* readTable(table: MappedTable, dataKey: number, keyed: readonly Generation[], profile?: string): Work {
  const from = rowsOf(table);
  const names: { age: number; value: Sql; column: Sql }[] = [];
  for (const { age, keys } of keyed) {
    for (const key of keys.get(dataKey) ?? []) {
      const values = (yield* unlessItFails(namesUnder(key, from, profile), profile)) ?? [];
      for (const value of values) names.push({ age, value, column: sql`name_${names.length}` });
    }
  }
  if (names.length === 0) return;
  const rows = sql`
    SELECT ${dataKey}, number, age, name FROM (
      SELECT row_number() OVER () AS number, * FROM (
        SELECT DISTINCT ${join(names.map(({ value, column }) => sql`${value} AS ${column}`))} ${from}
      ) named
    ) numbered, LATERAL (VALUES ${join(names.map(({ age, column }) => sql`(${age}, ${column})`))}) names (age, name)`;
  yield* unlessItFails(land(rows, profile), profile);
}

function rowsOf({ name, where }: MappedTable): Sql {
  return sql`FROM ${identifier(...name)} WHERE ${where ? expression(where) : sql`true`}`;
}

/** Those of the names that a mapped table in a database has now. */
export function* deliveredAmong(live: Generation, names: readonly string[], profileOf: ProfileOf): Work<string[]> {
  function* search(table: MappedTable, profile?: string): Work<string[]> {
    const values = yield* namesUnder(table.key, rowsOf(table), profile);
    const delivered = sql`SELECT unnest(ARRAY[${join(values)}]) AS name ${rowsOf(table)}`;
    const found = sql`SELECT DISTINCT name FROM (${delivered}) d WHERE ${isAmong(sql`name`, names)}`;
    return (yield* query<{ name: string }>(found, profile)).rows.map(({ name }) => name);
  }
  const found: string[][] = [];
  for (const table of [...live.tables.values()].filter(({ files }) => !files)) {
    found.push((yield* unlessItFails(search(table, profileOf(table)), profileOf(table))) ?? []);
  }
  return found.flat();
}

function* land(rows: Sql, profile?: string): Work {
  if (profile === undefined) yield* query(sql`INSERT INTO ${SOURCE_NAMES} ${rows}`);
  else yield { kind: "copy", profile, from: sql`COPY (${rows}) TO STDOUT (FORMAT binary)`, into: SOURCE_NAMES };
}

/** Spelled as a load spells them. A decimal may have been stored with its zeros or without. */
function* namesUnder({ kind, parts }: TableKey, from: Sql, profile?: string): Work<Sql[]> {
  const place = { kind: "table", entity: "", table: 0 } as const;
  const types = yield* query(sql`SELECT ${join(parts.map(expression))} ${from} LIMIT 0`, profile);
  const names = (["key", "padded key"] as const).flatMap((wanted) => {
    const terms = parts.map((part) => ({ name: "", value: expression(part), wanted, place, label: "" }));
    const typed = typeTerms(terms, types) ?? [];
    return kind === "identifiers" ? typed.map(({ converted }) => converted) : [keyOf(kind, typed)];
  });
  return [...indexBy(names, String).values()];
}

/** A table or a column that is gone links nothing, which is judged later. */
function* unlessItFails<T>(work: Work<T>, profile?: string): Work<T | undefined> {
  const sessions = new Set([undefined, profile]);
  for (const session of sessions) yield* query(sql`SAVEPOINT reading`, session);
  let result: T | undefined;
  try {
    result = yield* work;
  } catch (error) {
    if (!(error instanceof StatementFailure && error.isRepeatable)) throw error;
    for (const session of sessions) yield* query(sql`ROLLBACK TO reading`, session);
  }
  for (const session of sessions) yield* query(sql`RELEASE reading`, session);
  return result;
}

export interface SourceRow {
  readonly dataKey: number;
  readonly names: readonly string[];
}

/** For each name of one generation, the source rows that have it, with their names in another. */
export function* sourceRows(from: Generation, to: Generation, names: readonly string[]) {
  const { rows } = yield* query<SourceRow & { name: string }>(sql`
    SELECT a.name, data_key AS "dataKey", array_remove(array_agg(b.name), NULL) AS names
    FROM ${SOURCE_NAMES} a JOIN ${SOURCE_NAMES} b USING (data_key, number)
    WHERE a.age = ${from.age} AND b.age = ${to.age} AND ${isAmong(sql`a.name`, names)}
    GROUP BY a.name, data_key, number`);
  return groupBy(rows, ({ name }) => name);
}
