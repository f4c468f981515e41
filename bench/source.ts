// Plain SQL over a shape's source table: building it, changing it, the yardstick, and the check of the result.
import { keyOf } from "./project.ts";
import type { SourceTable } from "./shapes.ts";

export interface Sized extends SourceTable {
  readonly entity: string;
  readonly hasAliases: boolean;
  /** The benchmark's size. */
  readonly rows: number;
}

function keyText(table: Sized): string {
  const parts = Object.keys(keyOf(table)).map((column) => `${column}::text`);
  return table.hasAliases ? (parts[0] as string) : parts.join(" || '|' || ");
}

function valueColumns({ columns, link }: Sized): string[] {
  return [...Object.keys(columns), ...(link ? ["target"] : [])];
}

/** Rows lie in no useful order, as they do in a table that has been in use. */
export function createSource(table: Sized): string {
  const { name, columns, link, rows, share = 1, rowsPerKey = 1 } = table;
  const values = [
    ...Object.entries(keyOf(table)).map(([column, sql]) => `${sql} AS ${column}`),
    ...Object.entries(columns).map(([column, { sql }]) => `${sql} AS ${column}`),
    ...(link ? [`${link.sql.replace(":rows", String(rows))} AS target`] : []),
  ];
  const time = table.clock === "all move" ? "0" : "i";
  const identity = [...Object.keys(keyOf(table)), ...(rowsPerKey > 1 ? ["updated_at"] : [])];
  return `
    CREATE TABLE source.${name} AS
    SELECT i, k, ${values}, timestamp '2023-01-01' + ${time} * interval '3 seconds' AS updated_at
    FROM generate_series(1, ${Math.round(rows * share)}::bigint) i, LATERAL (SELECT 1 + (i - 1) / ${rowsPerKey} AS k) k
    ORDER BY hashint8(i);
    ${table.hasPrimaryKey === false ? "" : `ALTER TABLE source.${name} ADD PRIMARY KEY (${identity});`}
    ${table.mapping?.batch_expression ? `CREATE INDEX ON source.${name} (updated_at);` : ""}
    CREATE TABLE plain.${name} AS SELECT ${keyText(table)} AS key, updated_at, ${valueColumns(table)} FROM source.${name};
    CREATE INDEX ON plain.${name} (key);`;
}

/** Changes another 1% of the rows. A log gets new ones instead. */
export function changeSource(table: Sized, night: number): string {
  const { name, clock, link } = table;
  const [first] = Object.keys(table.columns);
  const later = `timestamp '2025-01-01' + interval '${night} days'`;
  const moved = clock === "all move" ? later : `${later} + i % 80000 * interval '1 second'`;
  const chosen = `i % 100 = ${night % 100}`;
  const changes = [
    ...(first ? [`${first} = 'Night ${night} ' || i`] : []),
    ...(link ? ["target = target + 1"] : []),
    `updated_at = ${clock === "stands" ? "updated_at" : moved}`,
  ];
  if (table.mapping?.ingestion_strategy === "FULL_LOG") {
    return `
      CREATE TEMP TABLE night ON COMMIT DROP AS SELECT * FROM source.${name} WHERE ${chosen};
      UPDATE night SET ${changes};
      INSERT INTO source.${name} TABLE night;`;
  }
  return `
    UPDATE source.${name} SET ${changes} WHERE ${chosen};
    ${clock === "all move" || clock === "each moves" ? `UPDATE source.${name} SET updated_at = ${moved} WHERE NOT ${chosen};` : ""}
    ${table.mapping?.on_missing ? `DELETE FROM source.${name} WHERE i % 1000 = ${500 + night};` : ""}`;
}

/** Writes every row anew, as a staging table's nightly reload does. */
export function refillSource({ name }: Sized): string {
  return `
    CREATE TEMP TABLE night ON COMMIT DROP AS TABLE source.${name};
    TRUNCATE source.${name};
    INSERT INTO source.${name} TABLE night;`;
}

/** The least that finding the changed rows takes in plain SQL: one join to a copy. */
export function compareYardstick(table: Sized): string {
  const columns = (alias: string) => valueColumns(table).map((column) => `${alias}.${column}`);
  return `
    SET LOCAL jit = off;
    CREATE TEMP TABLE changed ON COMMIT DROP AS
    SELECT s.* FROM (SELECT ${keyText(table)} AS key, * FROM source.${table.name}) s
    LEFT JOIN plain.${table.name} p ON p.key = s.key ${table.rowsPerKey ? "AND p.updated_at = s.updated_at" : ""}
    WHERE (${columns("s")}) IS DISTINCT FROM (${columns("p")})`;
}

/** Two queries that must give the same count and digest: what the source says now, and what the views show. */
export function digests(table: Sized): (readonly [source: string, warehouse: string])[] {
  const entity = table.entity.toLowerCase();
  const digest = (columns: readonly string[], from: string) =>
    `SELECT count(*), sum(hashtextextended(ROW(${columns})::text, 0)) FROM ${from}`;
  const all = `(SELECT ${keyText(table)} AS key, * FROM source.${table.name}) s`;
  const newest = `(SELECT DISTINCT ON (key) * FROM ${all} ORDER BY key, updated_at DESC) s`;
  const columns = Object.keys(table.columns);
  const target = table.link?.entity.toLowerCase();
  const pairs = [];
  if (columns.length > 0) {
    pairs.push([
      digest(["key", ...columns], newest),
      digest([`${entity}_key`, ...columns], `daana_dw.view_${entity}`),
    ] as const);
  }
  if (target) {
    const links = `(SELECT DISTINCT key, target::text FROM ${all}) s`;
    const view = `daana_dw.view_${entity}_uses_${target}`;
    pairs.push([digest(["key", "target"], links), digest([`${entity}_key`, `${target}_key`], view)] as const);
  }
  return pairs;
}
