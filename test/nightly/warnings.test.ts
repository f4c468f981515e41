import { describe, expect, it } from "vitest";
import { loadWarnings } from "../../src/report/load-notes.ts";
import { refusalOf, shop } from "../migrations/world.ts";
import { running } from "./shop.ts";

const WARN = { severity: "warn" };

describe("tests", () => {
  it("that warn let the rows through, and count all that break them at every load", async () => {
    const model = shop();
    model.entities[0].columns[0].tests = [{ not_null: WARN }, { accepted_values: { values: ["Lamp"], ...WARN } }];
    model.entities[0].columns[2].tests = [{ unique: WARN }, { expression: "amount < 15", ...WARN }];
    model.relationships[0].tests = [{ target_exists: WARN }];
    const world = await running(model);
    await world.addItem(3, "z", 20);
    const expected = [
      "ITEM.label fails its not_null test for 1 row.",
      "ITEM.label fails its accepted_values test for 1 row.",
      "ITEM.amount fails its unique test for 2 rows.",
      "ITEM.amount fails its test amount < 15 for 2 rows.",
      "ITEM_OWNED_BY_OWNER fails its target_exists test for 1 row.",
    ];
    for (const _ of ["with news", "without"]) expect(loadWarnings(await world.load()).sort()).toEqual(expected.sort());
  });

  it("of a condition see all the entity's columns, pass on NULL, and are named when they cannot run", async () => {
    const model = shop();
    model.entities[0].columns.push({ id: "CODE", type: "STRING", from: "code" });
    model.entities[0].columns[2].tests = [{ expression: `amount >= 0 or code = 'refund' and "CODE" = code` }];
    const world = await running(model);
    await world.db.query(
      "INSERT INTO s.items (id, at, amount, code) VALUES ('3', '2024-01-01', -1, 'refund'), ('4', '2024-01-01', NULL, 'x')",
    );
    await world.load();
    await world.db.query("INSERT INTO s.items (id, at, amount, code) VALUES ('5', '2024-01-01', -1, 'x')");
    expect(await refusalOf(world.load())).toMatch(
      /ITEM.amount would fail its test amount >= 0 .* for 1 instance\n.*the key '5'/,
    );
    world.column("amount").tests = [{ expression: "label > 0" }];
    await world.release();
    expect(await refusalOf(world.load())).toContain(
      "The test label > 0 of ITEM.amount cannot be evaluated: operator does not exist",
    );
  });

  it("of links fail the entity that made them dangle", async () => {
    const model = shop();
    model.relationships[0].tests = ["target_exists"];
    model.entities[1].settings = { deleted_when: "name is null" };
    const world = await running(model);
    const failed = async () => (await world.attempt({ keepGoing: true })).summary.unloaded.map(({ id }) => id);
    await world.addItem(3, "c");
    expect(await refusalOf(world.load())).toMatch(/target_exists test for 1 link\n.*the key '3'/);
    expect(await failed()).toEqual(["ITEM"]);
    await world.db.query("INSERT INTO s.owners VALUES ('c', '2024-01-01', 'Cy')");
    await world.load();
    await world.db.query("INSERT INTO s.owners VALUES ('c', '2024-02-01', NULL)");
    expect(await failed()).toEqual(["OWNER"]);
  });
});

describe("freshness", () => {
  const freshness = { warn_after: "12 hours", error_after: "2 days" };
  const ago = (interval) => `now() - interval '${interval}'`;

  it("goes by the newest clock, and a stale source still loads", async () => {
    const world = await running(shop());
    world.entity("ITEM").settings = { freshness };
    expect((await world.migrate()).changes).toMatchObject([{ class: "cosmetic" }]);
    await world.deploy();
    expect(await world.faults()).toEqual([]);
    await world.addItem(3, "a");
    const { message, details, summary } = await world.attempt();
    expect(message).toBe(
      "s.items is stale: it has no row newer than 2024-04-01 00:00:00 UTC, and its error_after is 2 days",
    );
    expect([details.span.file, summary.run, (await world.rows("view_item")).length]).toEqual([
      "mappings/item.yaml",
      "2",
      3,
    ]);
    expect(await world.faults()).toEqual([message]);

    await world.db.query(`INSERT INTO s.items (id, at) VALUES ('4', ${ago("13 hours")})`);
    expect(loadWarnings(await world.load())).toEqual([expect.stringContaining("warn_after is 12 hours")]);
    await world.db.query(`INSERT INTO s.items (id, at) VALUES ('5', ${ago("11 hours")})`);
    for (const _ of ["with news", "without"]) expect(loadWarnings(await world.load())).toEqual([]);
    expect(await world.faults()).toEqual([]);
    await world.db.query("DELETE FROM s.items WHERE id IN ('4', '5')");
    expect((await world.attempt()).message).toBe(message);
  });

  it("goes by a watermark that is a time, does not reset it, and leaves a batch alone", async () => {
    const model = shop();
    const settings = { ingestion_strategy: "INCREMENTAL", batch_expression: "at + interval '1 year'" };
    model.entities[0].settings = settings;
    const world = await running(model);
    Object.assign(settings, { freshness });
    await world.release();
    const { message, summary } = await world.attempt();
    expect([message, summary.entities[0].tables[0].rowsRead]).toEqual([expect.stringContaining("2025-03-01"), 1]);
    expect(loadWarnings(await world.load({ batch: { start: "2020-01-01", end: "2021-01-01" } }))).toEqual([]);
    await world.db.query(`INSERT INTO s.items (id, at) VALUES ('4', ${ago("1 year 1 hour")})`);
    expect(loadWarnings(await world.load())).toEqual([]);
  });
});
