// Clocks that run ahead, change or step.
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { undo } from "../../src/commands/data/undo.ts";
import { hasServer } from "../support/database.ts";
import { customerFiles } from "./support/customers.ts";
import { useExample } from "./support/example.ts";

const CLOSING = { ingestion_strategy: "FULL", on_missing: "close" };

describe.skipIf(!hasServer)("a load", () => {
  const { warehouse, start, load, sql, lines, customers } = useExample();
  const history = () =>
    warehouse.db.lines("SELECT eff_tmstp, city FROM daana_dw.view_customer_hist WHERE customer_key = '1' ORDER BY 1");
  const set = (changed, city) => `UPDATE crm.customers SET changed = '${changed}', city = '${city}' WHERE id = '1'`;
  const TWO = "INSERT INTO crm.customers VALUES ('1', '2024-01-01', 'Oslo'), ('2', '2024-01-01', 'Bern');";

  it("keeps the versions of a clock east of UTC, closes its keys and reopens them", async () => {
    await start(CLOSING, TWO);
    await load(set("2024-02-01 09:00", "Oslo"), { loadTime: "2024-02-01 00:00" });
    await load(set("2024-02-01 10:00", "Rome"), { loadTime: "2024-02-01 01:00" });
    await load("DELETE FROM crm.customers WHERE id = '1'", { loadTime: "2024-02-01 02:00" });
    expect(await customers()).toEqual(["2|Bern"]);
    expect(await history()).toEqual([
      "2024-02-01 09:00:00|Oslo",
      "2024-02-01 10:00:00|Rome",
      "2024-02-01 10:00:00.000001|NULL",
    ]);
    await load("INSERT INTO crm.customers VALUES ('1', '2024-01-01', 'Lyon')", { loadTime: "2024-02-01 03:00" });
    expect(await customers()).toEqual(["1|Lyon", "2|Bern"]);
  });

  const CLOCKS = ["now()", "changed", "changed + interval '9 hours'", "changed + interval '20 years'"];
  const changes = CLOCKS.flatMap((from) => CLOCKS.slice(0, 3).flatMap((to) => (from === to ? [] : [[from, to]])));

  describe.each(["FULL", "FULL_LOG", "INCREMENTAL"])("under %s", (ingestion_strategy) => {
    it.each(changes)("shows what the source says after the clock %s becomes %s", async (from, to) => {
      const batch_expression = ingestion_strategy === "INCREMENTAL" ? "changed" : undefined;
      const fields = (clock) => ({
        ingestion_strategy,
        batch_expression,
        entity_effective_timestamp_expression: clock,
      });
      await start(fields(from), TWO);
      await load("", { loadTime: "2024-02-01" });
      await warehouse.deploy(customerFiles(fields(to)));
      await load(set("2024-01-01 01:00", "Rome"), { loadTime: "2024-02-02" });
      expect(await customers()).toEqual(["1|Rome", "2|Bern"]);
      await load(set("2024-01-01 02:00", "Lyon"), { loadTime: "2024-02-03" });
      expect(await customers()).toEqual(["1|Lyon", "2|Bern"]);
      const known = await lines(
        "SELECT city FROM daana_dw.f_customer('9999-12-31', '2024-02-01') WHERE customer_key = '1'",
      );
      expect(known).toEqual(["Oslo"]);
    });
  });

  it("closes a key that vanishes just as the clock changes, and appends again afterwards", async () => {
    await start({ ...CLOSING, entity_effective_timestamp_expression: "now()" }, TWO);
    await load("", { loadTime: "2024-02-01" });
    await warehouse.deploy(customerFiles(CLOSING));
    await load("DELETE FROM crm.customers WHERE id = '2'", { loadTime: "2024-02-02" });
    const { paths } = await load(set("2024-02-03", "Rome"), { loadTime: "2024-02-04" });
    expect(await customers()).toEqual(["1|Rome"]);
    expect([paths.includes("append"), paths.includes("derive")]).toEqual([true, false]);
  });

  const nextYear = () => new Date(Date.now() + 365 * 86_400_000).toISOString();
  const isPresent = async () =>
    (await lines("SELECT max(ver_tmstp) < now() + interval '1 minute' FROM daana_dw.customer_desc"))[0];

  it("is dated by the clock again after a run that was a year ahead and wrote nothing", async () => {
    await start({}, TWO);
    await load();
    await load("", { loadTime: nextYear() });
    await load(set("2024-02-01", "Rome"));
    expect(await isPresent()).toBe("t");
    expect((await undo(warehouse.target)).runs).toEqual(["3"]);
    expect((await undo(warehouse.target)).runs).toEqual(["2"]);
    expect(await customers()).toEqual(["1|Oslo", "2|Bern"]);
  });

  it("is refused while rows are stamped a year ahead, until that run is undone", async () => {
    await start({}, TWO);
    await load("", { loadTime: nextYear() });
    await expect(load()).rejects.toThrow(/Run 1 has the load time .* over a day ahead/);
    await undo(warehouse.target);
    await load();
    expect(await isPresent()).toBe("t");
  });

  it.each([
    ["ahead", 365],
    ["behind the last load", -365],
  ])("goes by the server when the runner's clock is a year %s", async (_, days) => {
    await start({}, TWO);
    await load();
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + days * 86_400_000 });
    onTestFinished(() => void vi.useRealTimers());
    await load(set("2024-02-01", "Rome"));
    expect(
      await lines("SELECT abs(extract(epoch FROM loaded_at - started_at)) < 60 FROM daana_metadata.runs WHERE run = 2"),
    ).toEqual(["t"]);
  });

  it("goes by the runner when the server's clock is a year ahead of it", async () => {
    await start({}, TWO);
    await load("", { loadTime: "2024-02-01" });
    vi.useFakeTimers({ toFake: ["Date"], now: new Date("2024-02-02T00:00Z") });
    onTestFinished(() => void vi.useRealTimers());
    expect((await warehouse.load()).loadTime).toBe("2024-02-02 00:00:00");
  });

  it.each([
    ["before", "- interval '1 year'"],
    ["after", "+ interval '1 year'"],
  ])("is undone only since a rebuild, even if the clock dated that long %s", async (_, step) => {
    await start({}, TWO);
    await load();
    await warehouse.deploy({}, [], ["CUSTOMER"]);
    await sql(`UPDATE daana_metadata.row_changes SET changed_at = changed_at ${step}`);
    await load();
    expect((await undo(warehouse.target)).runs).toEqual(["2"]);
    await expect(undo(warehouse.target)).rejects.toThrow("has changed stored rows since");
  });
});
