import { describe, expect, it } from "vitest";
import { erase } from "../../src/commands/data/erase.ts";
import { undo } from "../../src/commands/data/undo.ts";
import { runMend } from "../../src/postgres/mend.ts";
import { renderErase } from "../../src/report/erase.ts";
import { renderLoad } from "../../src/report/load.ts";
import { refusalOf } from "../migrations/world.ts";
import { hasServer, linesOf } from "../support/database.ts";
import { running, shopWithMarts } from "./shop.ts";

const refreshed = ({ marts }) => marts.filter(({ isRefreshed }) => isRefreshed).map(({ mart }) => mart);

describe("a load", () => {
  it.each(["now()", "CURRENT_TIMESTAMP"])("gives a mart as of %s the rows that it has just dated", async (now) => {
    const sql = `select count(*), ${now}::date > '2000-01-01' as is_late, localtimestamp from f_owner(${now})`;
    const model = { ...shopWithMarts(), marts: [{ id: "present", sql, materialized: true }] };
    model.entities.find(({ id }) => id === "OWNER").settings = { entity_effective_timestamp_expression: "now()" };
    const world = await running(model);
    const [count] = await world.db.lines("SELECT count(*) FROM s.owners");
    expect(await world.db.lines(`SELECT count, is_late, "localtimestamp" IS NULL FROM daana_dw.present`)).toEqual([
      `${count}|t|f`,
    ]);
  });

  it("refreshes the marts whose rows may have changed, and notes when they did", async () => {
    const model = shopWithMarts();
    const count = "select count(*) from";
    model.marts.push({ id: "clock", sql: "select now() > '2000-01-01' as is_late", materialized: true });
    const world = await running(model);
    await world.db.query(`CREATE FUNCTION s.owner_count() RETURNS bigint LANGUAGE sql STABLE AS '${count} s.owners'`);
    model.marts.push(
      { id: "called", sql: "select s.owner_count()" },
      { id: "outside", sql: `${count} s.owners`, materialized: true },
    );
    await world.release();
    expect(refreshed(await world.load())).toHaveLength(6);

    const changedAt = () => world.db.lines("SELECT mart, changed_at FROM daana_metadata.marts ORDER BY 1");
    async function movedBy(load) {
      const before = await changedAt();
      await load();
      return (await changedAt()).filter((line) => !before.includes(line)).map((line) => line.split("|")[0]);
    }
    expect(refreshed(await world.load())).toEqual(["called", "clock", "outside"]);
    await world.addItem(3, "a");
    expect(await movedBy(world.load)).toEqual(["busy", "called", "per_owner"]);
    expect(await world.rows("per_owner")).toEqual(["a|1|NULL", "b|2|20"]);

    await world.db.query("DELETE FROM daana_dw.names");
    expect(renderLoad(await world.load({ full: true }))).toContain("Mart names: 2 rows written");
  });

  it("writes only the rows that differ, of any type and however often they repeat", async () => {
    const sql = `select to_json(currency) as "Json", array[1.50, null], 0.1::float8 / 3 as third, null::text as nothing, E'a,"(\\\\' as odd
      from view_item, generate_series(1, amount::integer / 10)`;
    const world = await running({ ...shopWithMarts(), marts: [{ id: "odd", sql, materialized: true }] });
    for (const [day, amount, written] of [
      [5, 50, 3],
      [6, 30, 2],
      [7, 31, 0],
      [8, 0, 3],
    ]) {
      await world.db.query(
        `INSERT INTO s.items (id, at, amount, currency) VALUES ('2', '2024-05-0${day}', ${amount}, 'CHF')`,
      );
      expect((await world.load()).marts[0].rowsWritten).toBe(written);
      expect(await world.rows("odd")).toEqual(
        await world.db.lines(`SELECT * FROM daana_stage."odd$query" t ORDER BY t::text`),
      );
    }
  });

  it("is rolled back by a mart's test or its SQL, and warned by a test that only warns", async () => {
    const model = shopWithMarts();
    model.marts[0].tests = {
      OWNER_KEY: [{ accepted_values: ["a"], severity: "warn" }, { expression: "owner_key <> 'x'" }],
    };
    model.marts[2].sql = "select 1 / length(name) as n from view_owner";
    model.marts[2].tests = { n: [{ unique: { severity: "warn" } }] };
    const world = await running(model);
    const report = renderLoad(await world.load());
    expect(report).toContain("warning: busy.OWNER_KEY fails its accepted_values test for 1 row.");
    expect(report).toContain("warning: names.n fails its unique test for 2 rows.");

    await world.addItem(3, undefined);
    const { message, details } = await world.attempt();
    expect([message, details.span.file, details.sample]).toEqual([
      "per_owner.owner_key would fail its not_null test for 1 row",
      "workflow.yaml",
      'For example, {"owner_key":null,"items":1,"dearest":null}',
    ]);
    await world.db.query("UPDATE s.items SET owner = 'x'");
    expect(await refusalOf(world.load())).toContain("busy.OWNER_KEY would fail its test owner_key <> 'x' for 1 row");
    await world.db.query("TRUNCATE s.items; INSERT INTO s.owners VALUES ('c', '2024-01-01', '')");
    expect(await refusalOf(world.load())).toMatch(/Mart 'names' cannot be refreshed.*division by zero/s);
    expect([await world.rows("per_owner"), (await world.rows("view_item")).length]).toEqual([["b|2|20"], 2]);
  });

  it.skipIf(!hasServer)("keeps no reader of a mart waiting, and waits for none", async () => {
    const world = await running();
    const reader = await world.db.connect();
    await linesOf(reader, "BEGIN ISOLATION LEVEL REPEATABLE READ; TABLE daana_dw.per_owner");
    await world.addItem(3, "b");
    await world.load({ onRetry: (reason) => expect.fail(reason) });
    expect([await linesOf(reader, "TABLE daana_dw.per_owner"), await world.rows("per_owner")]).toEqual([
      ["b|2|20"],
      ["b|3|20"],
    ]);
  });
});

it("has the marts follow an undo, a retraction, a repair and an erasure", async () => {
  const world = await running();
  const { target, rows } = world;
  await world.addItem(3, "a", 5);
  await world.load();
  await undo(target);
  expect(await rows("per_owner")).toEqual(["b|2|20"]);

  const { run } = await world.load();
  expect(await rows("per_owner")).toHaveLength(2);
  await runMend(target, { kind: "retract", entity: "ITEM", runs: { first: run, last: run } });
  expect(await rows("per_owner")).toEqual(["b|2|20"]);

  Object.assign(world.column("amount"), { from: "amount * 2", repair: "value * 2" });
  await world.release();
  expect(await rows("per_owner")).toEqual(["b|2|40"]);

  const report = renderErase(await erase(target, { entity: "OWNER", keys: ["b"] }));
  expect([await rows("per_owner"), await rows("names")]).toEqual([["NULL|2|40"], ["a|Ann"]]);
  expect(report).toMatch(/daana_dw.names: 1 row.*warning: per_owner.owner_key fails its not_null test for 1 row/s);
  expect(
    await world.db.lines("SELECT tablename FROM pg_stats s WHERE schemaname = 'daana_dw' AND s::text ~ '\\mBo\\M'"),
  ).toEqual([]);
});
