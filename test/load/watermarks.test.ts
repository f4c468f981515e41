// Rule 9, and batch windows.
import { describe, expect, it } from "vitest";
import { erase } from "../../src/commands/data/erase.ts";
import { undo } from "../../src/commands/data/undo.ts";
import { hasServer } from "../support/database.ts";
import { customerFiles, mapped, SOURCE_TABLES } from "./support/customers.ts";
import { useWarehouse } from "./support/warehouse.ts";

const BY_TIME = { ingestion_strategy: "INCREMENTAL", batch_expression: "changed" };
const BY_NUMBER = { ingestion_strategy: "TRANSACTIONAL", batch_expression: "revision" };

describe.skipIf(!hasServer)("a watermarked table", () => {
  const warehouse = useWarehouse();

  async function start(fields) {
    await warehouse.db.query(SOURCE_TABLES);
    await warehouse.install(customerFiles(fields));
  }

  /** Adds a row per key, with a time or a number as its watermark. Loads, and gives the keys of the view. */
  async function arrive(marks, options = {}) {
    for (const [id, mark] of Object.entries(marks)) {
      const [changed, revision] = typeof mark === "string" ? [mark, null] : ["2024-01-01", mark];
      await warehouse.db.query(`INSERT INTO crm.customers VALUES ('${id}', '${changed}', 'Oslo', NULL, ${revision})`);
    }
    await warehouse.load(options);
    return (await warehouse.db.lines("SELECT customer_key FROM daana_dw.view_customer")).sort().join(" ");
  }

  it("gives up a mark that no row reaches, also when the highest one left is an erased key", async () => {
    await start({ ...BY_NUMBER, lookback: 0 });
    await arrive({ 2: 2, outlier: 900 });
    await erase(warehouse.target, { entity: "CUSTOMER", keys: ["2"] });
    await warehouse.db.query("DELETE FROM crm.customers WHERE id = 'outlier'");
    await arrive({});
    expect(await arrive({ low: 3, high: 901 })).toBe("high low outlier");
  });

  it.each([
    ["an hour by default", BY_TIME, "2024-01-05 12:00", "2024-01-05 11:00", "2024-01-05 10:59:59.999999"],
    ["the interval that it names", { ...BY_TIME, lookback: "2 days" }, "2024-01-05", "2024-01-03", "2024-01-02 23:59"],
    ["10000 by default for a number", BY_NUMBER, 50_000, 40_000, 39_999],
    ["not at all with lookback 0", { ...BY_NUMBER, lookback: 0 }, 7, 7, 6],
    [
      "from the workflow's batch_column",
      { ingestion_strategy: "INCREMENTAL", advanced: { batch_column: "revision" } },
      50_000,
      40_000,
      39_999,
    ],
  ])("looks back %s, and --full reads the rest", async (_, fields, mark, edge, late) => {
    await start(fields);
    await arrive({ first: mark });
    expect(await arrive({ edge, late })).toBe("edge first");
    expect(await arrive({}, { full: true })).toBe("edge first late");
  });

  it("always reads rows without a watermark", async () => {
    await start(BY_NUMBER);
    await arrive({ first: 50_000 });
    expect(await arrive({ unmarked: null })).toBe("first unmarked");
  });

  it("is not blinded by a row from the future", async () => {
    await start(BY_TIME);
    await arrive({ first: "2024-01-05", typo: "2204-01-05" });
    expect(await arrive({ next: "2024-01-06", late: "2024-01-01" })).toBe("first next typo");
  });

  it("keeps its mark through a failed load, a dry run and an undo", async () => {
    await start(BY_TIME);
    await arrive({ first: "2024-01-01" });
    await arrive({ far: "2024-03-01" }, { dryRun: true });
    await arrive({});
    await undo(warehouse.target);
    await warehouse.db.query("INSERT INTO crm.customers (changed) VALUES ('2024-03-01')");
    await expect(arrive({})).rejects.toThrow("NULL");
    await warehouse.db.query("DELETE FROM crm.customers WHERE id IS NULL");
    expect(await arrive({ between: "2024-02-01" })).toBe("between far first");
  });

  it("is read whole once after its mapping changes", async () => {
    await start(BY_TIME);
    await arrive({ old: "2023-01-01", recent: "2024-01-01" });
    await warehouse.deploy(customerFiles({ ...BY_TIME, attributes: [mapped("city"), mapped("credit", "length(id)")] }));
    await arrive({});
    expect(await warehouse.db.lines("SELECT credit FROM daana_dw.view_customer ORDER BY 1")).toEqual(["3", "6"]);
    expect(await arrive({ late: "2023-06-01" })).toBe("old recent");
  });

  it("shows a window function the rows behind the mark, but not those that `where` rejects", async () => {
    const visits = mapped("credit", "count(*) OVER (ORDER BY changed)");
    await start({ ...BY_TIME, where: "id <> 'test'", attributes: [visits] });
    await arrive({ a: "2024-01-01", test: "2024-01-02", b: "2024-01-03" });
    await arrive({ c: "2024-02-01" });
    expect(await warehouse.db.lines("SELECT customer_key, credit FROM daana_dw.view_customer ORDER BY 1")).toEqual([
      "a|1",
      "b|2",
      "c|3",
    ]);
  });

  const JANUARY = { batch: { start: "2024-01-01", end: "2024-02-01" } };
  const AROUND_JANUARY = { before: "2023-12-31", start: "2024-01-01", inside: "2024-01-15", end: "2024-02-01" };

  it("reads a batch window whatever the mark, and leaves the mark alone", async () => {
    await start(BY_TIME);
    await arrive({ first: "2024-01-20" });
    expect(await arrive(AROUND_JANUARY, JANUARY)).toBe("end first inside");
    expect(await arrive({ next: "2024-01-21" })).toBe("end first inside next");
  });

  it("lets read_logic say what a batch window means", async () => {
    const read_logic = "{{ batch_column }} >= '${BATCH_START}' AND {{ batch_column }} < '${BATCH_END}'";
    await start({ ...BY_TIME, advanced: { read_logic } });
    expect(await arrive(AROUND_JANUARY, JANUARY)).toBe("inside start");
    await expect(arrive({}, { batch: { start: "2024-01-01' OR true --", end: "2024-02-01" } })).rejects.toThrow();
    expect(await arrive({})).toBe("before end inside start");
  });

  it("refuses a batch window that no table would honour", async () => {
    await start({});
    await expect(arrive(AROUND_JANUARY, JANUARY)).rejects.toThrow("no table of this load has one");
  });
});
