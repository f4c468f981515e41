import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { failureAnnotations } from "../../src/commands/ci/ci-failure.ts";
import { asRefusal } from "../../src/commands/failure.ts";
import { DOWN_MARKER } from "../../src/migrations/chain/migration.ts";
import { runScript } from "../../src/postgres/migration-script.ts";
import { createDatabase, type TestDatabase } from "../support/database.ts";

let db: TestDatabase;

beforeAll(async () => {
  db = await createDatabase();
  await db.query(`
    CREATE TABLE people (name text PRIMARY KEY); INSERT INTO people VALUES ('zelda'), ('link');
    CREATE VIEW names AS TABLE people;
    CREATE FUNCTION fail(code text, said text) RETURNS int LANGUAGE plpgsql AS $$
      BEGIN RAISE USING ERRCODE = code, MESSAGE = said, DETAIL = said, HINT = said; END $$;
    CREATE FUNCTION run(statement text) RETURNS int LANGUAGE plpgsql AS $$ BEGIN EXECUTE statement; END $$`);
});
afterAll(() => db.drop());

const inCi = (error) => JSON.stringify(failureAnnotations(error, "."));
const asMigration = (text) =>
  runScript(db.target, { name: "0002_x", text: `${DOWN_MARKER}\n${text}` }, "down", []).catch((error) => error);
const RAISED = "P0001 42601 42P01 42501 42P07 2BP01 08006 08007 40001 53100 54000 55P03 57014 XX000 DM001".split(" ");

it.each([
  "name::int",
  "to_tsquery('simple', name || ' zonk')",
  "name::regclass",
  "name::regrole",
  "name::regtype",
  "('a ' || name)::regtype",
  "(name || '.t')::regclass",
  "(name || '.b.c.d')::regclass",
  "(name || '.b.c')::regclass",
  "name::regproc",
  "current_setting(name)",
  "now() AT TIME ZONE name",
  "run('SELECT ' || name)",
  "'zelda'::int",
  ...RAISED.map((code) => `fail('${code}', name)`),
])("keeps the value that %s quotes out of CI, and shows it in a terminal", async (expression) => {
  vi.stubEnv("DMDL_DEBUG", "1");
  const statement = `SELECT ${expression} FROM people WHERE name > 'm'`;
  const error = await db.query(statement).catch((error) => error);
  expect(error.publicMessage).toBe(`SQLSTATE ${error.code}`);
  expect(inCi(error)).not.toContain("zelda");
  expect(inCi(await asMigration(statement))).not.toContain("zelda");
  expect(asRefusal(error).details.sample).toContain("zelda");
  vi.unstubAllEnvs();
});

it.each([
  ["SELECT nme FROM people", 'column "nme" does not exist'],
  ["SELECT FROM peple", 'relation "peple" does not exist'],
  ["SELECT name + 1 FROM people", "operator does not exist"],
  ["SELECT FROM FROM", "syntax error"],
  ["SELECT (TABLE people)", "more than one row"],
  ["CREATE TABLE people ()", "already exists"],
  ["DROP TABLE people", "other objects depend"],
  ["SET LOCAL transaction_read_only = on; DELETE FROM people", "read-only transaction"],
])("shows everywhere why %s fails", async (statement, message) => {
  const error = await db.query(statement).catch((error) => error);
  expect(error.publicMessage).toContain(message);
  expect(failureAnnotations(error, ".")[0].message).toContain(message);
  expect((await asMigration(statement)).message).toContain(message);
});
