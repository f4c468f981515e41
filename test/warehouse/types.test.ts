import { expect, test } from "vitest";
import { projectOf, refusalOf, worldOf } from "../migrations/world.ts";
import { freshDatabase } from "../support/database.ts";

/** An entity whose attributes `c0`, `c1`... are `[type, expression, tests]` over a table with the text column `v`. */
async function withAttributes(...columns) {
  const attributes = columns.map(([type, from, tests], index) => ({ id: `c${index}`, type, from, tests }));
  const model = { entities: [{ id: "T", table: "t", key: "id", columns: attributes }], relationships: [] };
  const world = worldOf(projectOf(model), await freshDatabase());
  await world.db.query(
    "CREATE TABLE t (id int, at timestamp DEFAULT '2024-01-01', v text); INSERT INTO t (id) VALUES (1)",
  );
  await world.deploy({ frozen: false });
  return world;
}

test("booleans and dates take every spelling, and are shown in their own types", async () => {
  const booleans = ["id = 1", "id", "id * 1.00", "id::float8", "' Yes '", "'ON'", "'t'", "'true'::jsonb"];
  const dates = ["at", "at::date", "at::timestamptz", "'2024-01-01'", "'20240101'", "'2024-01-01T02:00+02'"];
  const { db, load } = await withAttributes(
    ...booleans.map((from) => ["BOOLEAN", from]),
    ...dates.map((from) => ["DATE", from]),
    ["DATE", "'infinity'"],
    ["BOOLEAN", "v"],
    ["DATE", "v"],
  );
  await load();
  const values = [...booleans.map(() => true), ...dates.map(() => "2024-01-01"), "infinity", null, null];
  for (const relation of ["view_t", "view_t_hist", "view_t_with_rel", "f_t()"]) {
    const columns = values.map((_, index) => `c${index}`).join();
    const [row] = await db.lines(`SELECT json_build_array(${columns}) FROM daana_dw.${relation}`);
    expect(JSON.parse(row), relation).toEqual(values);
  }
  expect(await db.lines("SELECT DISTINCT val_str, sta_tmstp FROM daana_dw.t_desc ORDER BY 1, 2")).toEqual([
    "true|NULL",
    "NULL|2024-01-01 00:00:00",
    "NULL|infinity",
  ]);
  expect((await load()).rowsWritten).toBe(0);
});

test.for([
  ["BOOLEAN", "v", "maybe", /In 1 row of t, attribute 'c0' is not true or false.*write a condition/s],
  ["BOOLEAN", "v::int", "2", /In 1 row of t, attribute 'c0' is not true or false/],
  ["BOOLEAN", "at", "", /attribute 'c0' has type timestamp.*, but must be true or false/],
  ["DATE", "v::timestamp", "2024-01-02 00:00:01", /In 1 row of t, attribute 'c0' is not a date.*value::date/s],
  ["DATE", "v", "01/02/2024", /In 1 row of t, attribute 'c0' is not a date/],
])("a %s from %s refuses '%s'", async ([type, from, value, message]) => {
  const { db, load } = await withAttributes([type, from]);
  await db.query(`INSERT INTO t (id, v) VALUES (2, '${value}')`);
  expect(await refusalOf(load())).toMatch(message);
});

test("accepted_values compares booleans and dates by what they mean", async () => {
  const { db, load } = await withAttributes(
    ["BOOLEAN", "id = 1", [{ accepted_values: ["Yes"] }]],
    ["DATE", "at", [{ accepted_values: ["2024-01-01"] }]],
  );
  await load();
  await db.query("INSERT INTO t VALUES (2, '2024-01-02')");
  expect(await refusalOf(load())).toMatch(/T.c0 would fail its accepted_values test for 1 instance\nT.c1 would fail/);
});
