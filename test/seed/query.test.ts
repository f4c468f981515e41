import { readdirSync, statSync } from "node:fs";
import { text } from "node:stream/consumers";
import { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects } from "hyparquet";
import { afterAll, beforeAll, expect, it } from "vitest";
import { query } from "../../src/commands/data/query.ts";
import { parseStatement } from "../../src/sql/statement.ts";
import { exportRows, TEXT_FORMATS } from "../../src/workspace/export.ts";
import { createDatabase, hasServer, type TestDatabase } from "../support/database.ts";
import { CLI, connectionsFile, run, scratchProject } from "../support/project.ts";

let db: TestDatabase;
beforeAll(async () => {
  db = await createDatabase();
});
afterAll(() => db.drop());

async function printed(statement, format = "table", options = {}) {
  let output = "";
  await query(db.database, await parseStatement(statement), options, async (batches) => {
    output = await text(TEXT_FORMATS[format](batches));
  });
  return output;
}

async function exported(statement, path) {
  await query(db.database, await parseStatement(statement), {}, (batches) => exportRows(path, "parquet", batches));
  return asyncBufferFromFile(path);
}

it("prints a table with aligned wide characters and no control characters", async () => {
  expect(await printed("VALUES ('東京', 1.5), (E'a\\n\\x1b', 100), (NULL, NULL); -- done")).toBe(
    "column1   | column2\n----------+--------\n東京      |     1.5\na\\n\\u001b |     100\nNULL      |    NULL\n(3 rows)\n",
  );
});

it("prints CSV that no spreadsheet runs", async () => {
  const statement = `SELECT '=1+1' "@a", -5 b, ' +x' c, 'x;=1' d, '' e, NULL f, 'say "hi"\n  there' g`;
  expect(await printed(statement, "csv")).toBe(`'@a,b,c,d,e,f,g\n'=1+1,-5,' +x,"x;=1","",,"say ""hi""\n  there"\n`);
});

it("prints JSON with every digit and every column", async () => {
  const statement = `SELECT 9007199254740993 a, 'NaN'::float8 a, true b, '{"k":1}'::json c, '007' d`;
  expect(await printed(statement, "json")).toBe(
    '[\n  {"a": 9007199254740993, "a_2": "NaN", "b": true, "c": {"k":1}, "d": "007"}\n]\n',
  );
  expect(JSON.parse(await printed("SELECT 1 WHERE false", "json"))).toEqual([]);
  expect(JSON.parse(await printed("SELECT generate_series(1, 10000)", "json"))).toHaveLength(10_000);
});

it("writes only when asked", async () => {
  await expect(printed("CREATE TABLE t ()")).rejects.toMatchObject({
    details: { help: "Pass --write to change data." },
  });
  await expect(printed("COMMIT; CREATE TABLE t ()")).rejects.toThrow("exactly one statement");
  expect(await printed("CREATE TABLE t AS VALUES (1), (2)", "table", { write: true })).toBe("(2 rows changed)\n");
  expect(await db.lines("SELECT count(*) FROM t")).toEqual(["2"]);
  const hidden = printed("WITH gone AS (DELETE FROM t RETURNING 1) TABLE gone");
  await expect(hidden).rejects.toMatchObject({ details: { help: "Pass --write to change data." } });
});

it("suggests the relation that was meant, with its schema", async () => {
  await db.lines("CREATE SCHEMA dw");
  await db.lines("CREATE VIEW dw.view_book AS SELECT 1");
  for (const name of ["view_book", "dw.view_books"]) {
    await expect(printed(`TABLE ${name}`)).rejects.toThrow("Did you mean: dw.view_book?");
  }
});

it("writes Parquet that loses nothing", async () => {
  const file = await exported(
    `SELECT n::bigint, n > 1 AS flag, 'Å' || n AS word, CASE WHEN n = 60000 THEN -0.125 ELSE n END AS amount,
       date '1969-12-31' AS day, timestamp '1969-12-31 23:59:59.000001' AS at, NULL::float8 AS nothing,
       'infinity'::timestamptz AS never, 1e40 AS huge
     FROM generate_series(1, 60000) n`,
    scratchProject().path("out/rows.parquet"),
  );
  const rows = await parquetReadObjects({ file, parsers: { timestampFromMicroseconds: (micros) => micros } });
  expect(rows).toHaveLength(60_000);
  expect(rows.at(-1)).toEqual({
    ...{ n: 60_000n, flag: true, word: "Å60000", amount: -0.125, day: new Date("1969-12-31"), at: -999_999n },
    ...{ nothing: null, never: "infinity", huge: `1${"0".repeat(40)}` },
  });
  expect((await parquetMetadataAsync(file)).schema[4]).toMatchObject({ converted_type: "DECIMAL", scale: 3 });
});

it.each([false, true])("holds few long rows at a time, also after many short ones (write: %s)", async (write) => {
  const statement = "SELECT repeat('x', CASE WHEN n > 6000 THEN 500000 ELSE 1 END) FROM generate_series(1, 6040) n";
  const sizes = [];
  await query(db.database, await parseStatement(statement), { write }, async (batches) => {
    for await (const { rows } of batches) sizes.push(rows.flat().join("").length);
  });
  expect(sizes.reduce((sum, size) => sum + size)).toBe(6000 + 40 * 500_000);
  expect(Math.max(...sizes)).toBeLessThan(3_000_000);
});

it("finishes a write whose reader stops early", async () => {
  await db.query("CREATE TABLE long (t text)");
  const statement = await parseStatement(
    "INSERT INTO long SELECT repeat('x', 99999) FROM generate_series(1, 99) RETURNING t",
  );
  await query(db.database, statement, { write: true }, async (batches) => {
    for await (const _ of batches) break;
  });
  expect(await db.lines("SELECT count(*) FROM long")).toEqual(["99"]);
});

/** Runs the built command on the newest Node.js at hand, with little memory. */
async function exportedByCli(statement, file) {
  const project = scratchProject({ "connections.yaml": connectionsFile({ dev: db }) });
  const args = ["--max-old-space-size=100", CLI, "query", statement, "-o", file];
  const { status, output } = await run(process.env.DMDL_TEST_NODE24 ?? process.execPath, args, { cwd: project.folder });
  expect(status, output).toBe(0);
  return project.path(file);
}

it.skipIf(!hasServer).each(["csv", "json", "parquet"])("exports more than its memory as %s", async (format) => {
  const statement = "SELECT n || repeat('x', CASE WHEN n > 10 THEN 500000 ELSE 1 END) t FROM generate_series(1, 260) n";
  const path = await exportedByCli(statement, `rows.${format}`);
  if (format !== "parquet") expect(statSync(path).size).toBeGreaterThan(250 * 500_000);
  else expect((await parquetMetadataAsync(await asyncBufferFromFile(path))).num_rows).toBe(260n);
});

it.skipIf(!hasServer)("keeps every kind of line end in Parquet", async () => {
  const path = await exportedByCli(String.raw`SELECT E'a\u2028b\u2029c\u0085d\r\ne' t`, "rows.parquet");
  expect(await parquetReadObjects({ file: await asyncBufferFromFile(path) })).toEqual([
    { t: "a\u2028b\u2029c\u0085d\r\ne" },
  ]);
});

it("keeps the last export when the query fails", async () => {
  const project = scratchProject();
  await exported("SELECT 1 AS n WHERE false", project.path("a.parquet"));
  const failing = "SELECT 1 / (6000 - n) FROM generate_series(1, 6000) n";
  await expect(exported(failing, project.path("a.parquet"))).rejects.toThrow("division by zero");
  expect(readdirSync(project.folder)).toEqual(["a.parquet"]);
  expect(await parquetReadObjects({ file: await asyncBufferFromFile(project.path("a.parquet")) })).toEqual([]);
});
