// What can be said of clusters without one. `npm run test:citus` has the rest.
import { beforeAll, expect, test } from "vitest";
import { wholeAnswer } from "../../src/load/cluster/answers.ts";
import { limitExists } from "../../src/sql/fence.ts";
import { Sql } from "../../src/sql/fragment.ts";
import { loadParser } from "../../src/sql/parser.ts";
import { shardScript } from "../../src/sql/shard-script.ts";
import { projectOf, refusalOf, worldOf } from "../migrations/world.ts";
import { freshDatabase, isCluster } from "../support/database.ts";

beforeAll(loadParser);

test("a shard's script replaces the names of tables, and leaves users' text as it is", () => {
  const text = `'100%; "stage"."a" pg_temp.b CREATE TABLE é'`;
  const script = new Sql(`
    SET LOCAL work_mem = '1MB'; CREATE TEMP TABLE pg_temp.b ON COMMIT DROP AS SELECT ${text} FROM "stage"."a";
    SELECT 7 % count(*) FROM "stage"."a", "theirs"."c", pg_temp.b`);
  expect(shardScript(script, ["stage"])).toMatchObject({
    tables: [
      { schema: "pg_temp", name: "b" },
      { schema: "stage", name: "a" },
    ],
    preparing: expect.stringContaining(`CREATE UNLOGGED TABLE %1$s  AS SELECT ${text.replace("%", "%%")} FROM %2$s`),
    last: expect.stringContaining('SELECT 7 %% count(*) FROM %2$s, "theirs"."c", %1$s'),
    givesRow: true,
  });
});

test("the shards' answers combine into one", () => {
  const parts = [
    { rowCount: 1, row: { rows: 2, next: "2024-02-01", sample: ["b"], isSpread: null, closed: { 4: 1 } } },
    { rowCount: 0, row: null },
    { rowCount: 1, row: { rows: 3, next: "2024-01-01", sample: ["a", "b"], isSpread: false, closed: { 4: 2, 5: 1 } } },
  ];
  expect(wholeAnswer(parts)).toMatchObject({
    rowCount: 2,
    rows: [{ rows: 5, next: "2024-01-01", sample: ["a", "b"], isSpread: false, closed: { 4: 3, 5: 1 } }],
  });
});

test("a question for any row gets a column and a limit", () => {
  const asked =
    "SELECT f('EXISTS (SELECT FROM a)', EXISTS (SELECT FROM a WHERE b IN (1, 2)) OR EXISTS (SELECT FROM c))";
  expect(String(limitExists(new Sql(asked)))).toBe(
    "SELECT f('EXISTS (SELECT FROM a)', EXISTS (SELECT 1 FROM a WHERE b IN (1, 2) LIMIT 1) OR EXISTS (SELECT 1 FROM c LIMIT 1))",
  );
});

test.skipIf(isCluster)("distributed: true is refused without the extension, before anything is made", async () => {
  const db = await freshDatabase();
  const world = worldOf(projectOf(), db, { ...db.target, distributes: true });
  expect(await refusalOf(world.deploy({ frozen: false }))).toMatch(
    /'dev' says distributed: true.*CREATE EXTENSION citus/s,
  );
  expect(await db.lines("SELECT nspname FROM pg_namespace WHERE nspname LIKE 'daana%'")).toEqual([]);
});
