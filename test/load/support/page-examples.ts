// The examples of the manual's pages. A table with a "Load" column is a source, and any other is what must come out.
import { expect } from "vitest";
import { literal } from "../../../src/sql/quote.ts";
import { distinct } from "../model/lists.ts";

const TYPES = [
  [/^(changed|until|\w+_day)$/, "date"],
  [/^(revision|customer_id|__lsn|__source_ts_ms)$/, "bigint"],
  [/^(credit|_ab_cdc_lsn)$/, "numeric"],
  [/^_fivetran_deleted$/, "boolean"],
  [/^_ab_cdc_/, "text"],
  [/_(at|synced)$/, "timestamptz"],
  [/^dbt_valid_|_tmstp$/, "timestamp"],
];

const typeOf = (column) => TYPES.find(([names]) => names.test(column))?.[1] ?? "text";

const cellsOf = (line) =>
  line
    .split(/(?<!\\)\|/)
    .slice(1, -1)
    .map((cell) => cell.trim().replaceAll("\\|", "|"));

export function tablesIn(markdown) {
  const tables = [...markdown.matchAll(/`([^`]+)`:\n\n((?:\|.*\n)+)/g)].map(([, name, table]) => {
    const [columns, , ...rows] = table.trim().split("\n").map(cellsOf);
    return { name, columns, rows };
  });
  const sources = tables.filter(({ columns }) => columns[0] === "Load");
  return { sources, results: tables.filter((table) => !sources.includes(table)) };
}

export function daysOf(sources) {
  return distinct(sources.flatMap(({ rows }) => rows.map(([load]) => load))).sort();
}

/** Leaves each source with its rows of that day. */
export async function deliver(db, sources, day) {
  for (const { name, columns, rows } of sources) {
    const values = rows
      .filter(([load]) => load === day)
      .map(([, ...cells]) => `(${cells.map((cell) => (cell === "NULL" ? cell : literal(cell)))})`);
    await db.query(`
      CREATE SCHEMA IF NOT EXISTS ${name.split(".")[0]};
      DROP TABLE IF EXISTS ${name};
      CREATE TABLE ${name} (${columns.slice(1).map((column) => `${column} ${typeOf(column)}`)});
      INSERT INTO ${name} VALUES ${values}`);
  }
}

export async function expectResults(db, results) {
  expect(results).not.toEqual([]);
  for (const { name, columns, rows } of results) {
    const lines = await db.lines(`SELECT ${columns.map((column) => `${column}::text`)} FROM daana_dw.${name}`);
    const shown = lines.map((line) => line.replaceAll(" 00:00:00", ""));
    expect(shown.sort(), name).toEqual(rows.map((row) => row.join("|")).sort());
  }
}
