// Runs the examples of docs/loads.md and docs/history.md. A table with a "Load" column is a source, and any other is
// what must come out.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { literal } from "../../src/sql/quote.ts";
import { hasServer } from "../support/database.ts";
import { distinct } from "./model/lists.ts";
import { CUSTOMERS, customerFiles } from "./support/customers.ts";
import { useWarehouse } from "./support/warehouse.ts";

const TYPES = { changed: "date", until: "date", revision: "integer", credit: "numeric" };

const cellsOf = (line) =>
  line
    .split(/(?<!\\)\|/)
    .slice(1, -1)
    .map((cell) => cell.trim().replaceAll("\\|", "|"));

const sections = ["loads", "history"]
  .flatMap((page) => readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), "utf8").split(/^#+ /m))
  .flatMap((section) => {
    const [intro, ...examples] = section.split(/^(?=```yaml)/m);
    return examples.length > 0 ? examples.map((example) => intro + example) : [intro];
  })
  .map((text) => ({
    title: text.slice(0, text.indexOf("\n")),
    fields: parse(/```yaml\n([^`]*)```/.exec(text)?.[1] ?? "{}"),
    tables: [...text.matchAll(/`([^`]+)`:\n\n((?:\|.*\n)+)/g)].map(([, name, table]) => {
      const [columns, , ...rows] = table.trim().split("\n").map(cellsOf);
      return { name, columns, rows };
    }),
  }));
const examples = sections.filter(({ tables }) => tables.length > 0);

it("has an example of each rule about history, on the mapping that it shows", () => {
  expect(examples.flatMap(({ title }) => /^\d+/.exec(title) ?? []).join()).toBe("1,2,3,4,5,6,7,8,9,10,11");
  expect(sections.find(({ title }) => title === "The rules").fields).toEqual(CUSTOMERS);
});

describe.skipIf(!hasServer)("the examples of the load rules", () => {
  const warehouse = useWarehouse();

  async function deliver({ name, columns: [, ...columns], rows }, day) {
    const values = rows
      .filter(([load]) => load === day)
      .map(([, ...cells]) => `(${cells.map((cell) => (cell === "NULL" ? cell : literal(cell)))})`);
    await warehouse.db.query(`
      CREATE SCHEMA IF NOT EXISTS ${name.split(".")[0]};
      DROP TABLE IF EXISTS ${name};
      CREATE TABLE ${name} (${columns.map((column) => `${column} ${TYPES[column] ?? "text"}`)});
      INSERT INTO ${name} VALUES ${values}`);
  }

  it.each(examples)("$title", async ({ fields, tables }) => {
    const sources = tables.filter(({ columns }) => columns[0] === "Load");
    const results = tables.filter((table) => !sources.includes(table));
    await warehouse.install(customerFiles(fields));
    for (const day of distinct(sources.flatMap(({ rows }) => rows.map(([load]) => load))).sort()) {
      for (const source of sources) await deliver(source, day);
      await warehouse.load({ loadTime: day });
    }

    expect(results).not.toEqual([]);
    for (const { name, columns, rows } of results) {
      const lines = await warehouse.db.lines(`SELECT ${columns} FROM daana_dw.${name}`);
      const shown = lines.map((line) => line.replaceAll(" 00:00:00", ""));
      expect(shown.sort()).toEqual(rows.map((row) => row.join("|")).sort());
    }
  });
});
