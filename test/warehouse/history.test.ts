import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadedShop, shop } from "../migrations/world.ts";
import { hasServer } from "../support/database.ts";

const day = (n: number) => `2024-05-0${n}`;
const DAYS = [1, 2, 3, 4, 5, 6].map(day);

test("links and targets are read as they were on each day, as known after each load", async () => {
  const { db, load } = await loadedShop();
  const rowsOf = (key, value) =>
    fc.uniqueArray(fc.tuple(key, fc.constantFrom(...DAYS), value), {
      selector: ([key, at]) => key + at,
      minLength: 5,
      maxLength: 12,
    });
  const batch = fc.record({
    items: rowsOf(fc.constantFrom("i", "j", "k"), fc.constantFrom("x", "x", "y", "z", null)),
    owners: rowsOf(fc.constantFrom("x", "y"), fc.constantFrom("Cy", "Di")),
  });
  const said = { items: new Map(), owners: new Map() };
  const valueAt = (table, key, at) =>
    DAYS.map((one) => (one <= at ? said[table].get(key + one) : undefined)).findLast((value) => value !== undefined);
  const beliefs = [];

  for (const tables of fc.sample(batch, { seed: 3, numRuns: 5 })) {
    await db.query("TRUNCATE s.items, s.owners");
    for (const [table, rows] of Object.entries(tables)) {
      const values = rows.map(([key, at, value]) => `('${key}', '${at}', ${value && `'${value}'`})`);
      await db.query(`INSERT INTO s.${table} (id, at, ${table === "items" ? "owner" : "name"}) VALUES ${values}`);
      for (const [key, at, value] of rows) said[table].set(key + at, value);
    }
    await load();
    const [withRel, links, periods] = [[], [], []];
    for (const key of ["i", "j", "k"]) {
      const owners = DAYS.map((at) => valueAt("items", key, at));
      for (const [index, owner] of owners.entries()) {
        const name = valueAt("owners", owner, DAYS[index]);
        if (owner !== undefined) withRel.push(`${key}|${DAYS[index]}|${owner ?? "NULL"}|${name ?? "NULL"}`);
        if (!owner) continue;
        const start = owners.findLastIndex((other, n) => n < index && other !== owner) + 1;
        const end = owners.findIndex((other, n) => n > index && other !== owner);
        links.push(`${key}|${DAYS[index]}|${owner}|${DAYS[start]}`);
        if (start === index) periods.push(`${key}|${DAYS[start]}|${DAYS[end] ?? "NULL"}|${owner}`);
      }
    }
    expect(
      await db.lines(`
        SELECT item_key, eff_tmstp::date, eff_to_tmstp::date, owner_key FROM daana_dw.view_item_owned_by_owner_hist
        WHERE item_key > '9' ORDER BY 1, 2`),
    ).toEqual(periods);
    const [known] = await db.lines("SELECT max(loaded_at) FROM daana_metadata.runs");
    beliefs.push({ known, withRel, links });
  }

  for (const { known, withRel, links } of beliefs) {
    const read = (columns, name) =>
      db.lines(`
        SELECT item_key, at, ${columns} FROM unnest('{${DAYS}}'::date[]) at, daana_dw.${name}(at, '${known}')
        WHERE item_key > '9' ORDER BY 1, 2`);
    expect(await read("owner_key, name", "f_item_with_rel")).toEqual(withRel);
    expect(await read("owner_key, eff_tmstp::date", "f_item_owned_by_owner")).toEqual(links);
  }
  for (const name of ["item_with_rel", "item_owned_by_owner", "owner_with_rel"]) {
    const rows = (from) => db.lines(`SELECT * FROM daana_dw.${from} ORDER BY 1`);
    expect(await rows(`f_${name}()`)).toEqual(await rows(`view_${name}`));
  }
});

test("row_deleted marks the periods in which an instance is gone, and keeps its place", async () => {
  const model = shop();
  model.entities[1].settings = { ingestion_strategy: "FULL", on_missing: "close" };
  const world = await loadedShop(model);
  const { db } = world;
  await db.query("INSERT INTO s.owners VALUES ('a', '2024-01-01', 'Ann')");
  await world.load();
  await db.query("CREATE VIEW mine AS TABLE daana_dw.view_owner_hist");
  const last = "SELECT * FROM daana_dw.view_owner_hist WHERE eff_to_tmstp IS NULL ORDER BY 1";
  const states = async () => (await db.lines(last)).map((row) => row.split("|").slice(3).join());
  expect(await states()).toEqual(["Ann,f", "NULL,t"]);

  world.entity("OWNER").columns.unshift({ id: "Row_Deleted", type: "STRING", from: "'own'" });
  await world.migrate();
  await world.deploy();
  await world.load();
  expect(await states()).toEqual(["Ann,f,own", "NULL,t,NULL"]);
  expect(await db.lines("SELECT row_deleted FROM daana_dw.view_owner_hist WHERE row_deleted_2")).toEqual(["NULL"]);
  expect(await db.lines("SELECT owner_key FROM mine WHERE row_deleted")).toEqual(["b"]);
});

test("source_table names former tables too", async () => {
  const world = await loadedShop();
  await world.db.query(`CREATE TABLE s."O'Neil" AS SELECT 'c' AS id, timestamp '2024-01-01' AS at, 'Cy' AS name`);
  world.entity("OWNER").table = `s."O'Neil"`;
  await world.migrate();
  await world.deploy();
  await world.load();
  const sources = await world.db.lines("SELECT owner_key, source_table FROM daana_dw.v_owner_desc ORDER BY 1");
  expect(sources).toEqual(["a|s.owners", "b|s.owners", "c|s.O'Neil"]);
});

test("a relationship's history view gives way to the view of an id that ends in _HIST", async () => {
  const world = await loadedShop();
  world.model.entities.push({ ...shop().entities[1], id: "ITEM_OWNED_BY_OWNER_HIST" });
  await world.migrate();
  await world.deploy();
  const count = (view) => world.db.lines(`SELECT count(*) FROM daana_dw.view_item_owned_by_owner_${view}`);
  expect([await count("hist"), await count("hist_2")]).toEqual([["0"], ["3"]]);
  await world.rollback();
  expect(await count("hist")).toEqual(["3"]);
});

describe.skipIf(!hasServer)("facts that are joined at their own times", () => {
  test("find their keys by index", async () => {
    const { db, load } = await loadedShop();
    await db.query(`
      INSERT INTO s.items (id, at, owner, city) SELECT n, date '2024-01-01' + d, n + d, d FROM generate_series(10, 3000) n, generate_series(1, 2) d;
      INSERT INTO s.owners SELECT n, date '2024-01-01' + d, d FROM generate_series(10, 3000) n, generate_series(1, 2) d;
      CREATE TABLE facts AS SELECT n::varchar AS item_key, date '2024-01-01' + n AS at FROM generate_series(10, 12) n`);
    await load();
    await db.query("ANALYZE");
    for (const name of ["f_item_with_rel", "f_item_owned_by_owner"]) {
      for (const kind of ["INNER", "LEFT"]) {
        const plan = await db.lines(`EXPLAIN SELECT * FROM facts ${kind} JOIN daana_dw.${name}(at) USING (item_key)`);
        expect(plan.join("\n"), `${kind} ${name}`).not.toMatch(/Seq Scan on (item|owner)|Function Scan/);
      }
    }
  });
});
