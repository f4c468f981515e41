import { describe, expect, it } from "vitest";
import { renderExplanation } from "../../src/report/explain.ts";
import { mapped } from "../load/support/customers.ts";
import { hasServer } from "../support/database.ts";
import { customers, useClinic } from "./clinic.ts";

describe.skipIf(!hasServer)("explain", () => {
  const clinic = useClinic();
  const { start, load, explain } = clinic;
  /** Each line is a time, a value, the load that read it, and what has become of it. */
  async function told(key, attribute = "city") {
    const [{ versions, lost }] = (await explain(key, attribute)).attributes;
    const line = ({ from, value, closes, source, reason, byRun }) => {
      const fate = [...source.mends.map(({ action, run }) => `${action} ${run}`), reason, byRun];
      return [from.slice(5, 10), closes ? "closed" : value, source.run, ...fate].filter(Boolean).join(" ");
    };
    return { versions: versions.map(line), lost: lost.map(line) };
  }

  it("names each version's table, expression, clock, run and migration, and why the others lost", async () => {
    const snapshot = {
      ingestion_strategy: "FULL",
      on_missing: "close",
      attributes: [mapped("city", "initcap(city)")],
      priority: 1,
    };
    await start(
      { tables: [snapshot, { table: "crm.others" }] },
      "CREATE TABLE crm.others (LIKE crm.customers); INSERT INTO crm.others VALUES ('1', '2024-02-01', 'Riga')",
    );
    await load(customers("1 01-01 olso", "1 12-01 pisa", "2 01-01 bern"));
    await load(customers("1 01-01 oslo", "2 01-01 bern"));
    await load(customers("1 01-01 junk", "2 01-01 bern"));
    await clinic.retract("3");
    await load(customers("1 01-01 oslo"));
    const before = await clinic.warehouse.contents();
    expect(await told("1")).toEqual({
      versions: ["01-01 Oslo 2 brought back 5"],
      lost: [
        "01-01 Olso 1 corrected 2",
        "01-01 Junk 3 retracted 5",
        "02-01 Riga 1 outranked",
        "12-01 Pisa 1 withdrawn 2",
      ],
    });
    expect((await told("2")).versions).toEqual(["01-01 Bern 1", "06-05 closed 6"]);
    const text = renderExplanation(await explain("1"));
    expect(text).toMatch(/2024-01-01 +"Junk" +3 +\[1\] +retracted by run 5/);
    expect(text).toMatch(/\[1\] crm.customers: initcap\(city\), dated by changed \(0001_\w+\)/);
    expect(text).toContain("credit\n  It has never had a value.");
    expect(await clinic.warehouse.contents()).toEqual(before);
  });

  it("takes an alias, and follows a value through a repair, a merge, a rollback and a restatement", async () => {
    const fields = (from, repair_using = undefined) => ({
      allow_multiple_identifiers: true,
      primary_keys: ["id", "agent"],
      attributes: [mapped("city", from, { repair_using })],
    });
    await start(fields("lower(city)"));
    await load(customers("1 01-01 Oslo a@x", "2 01-01 Bern b@x", "2 02-01 Rome b@x"));
    await clinic.migrate(fields("city", "initcap(value)"), ["repair:CUSTOMER.city"]);
    const { run } = await clinic.mend({ kind: "merge", key: "2", into: "1" });
    expect(await explain("b@x")).toMatchObject({ key: "1", aliases: ["2", "a@x", "b@x"] });
    const { versions, lost } = await told("b@x");
    expect(versions).toEqual(["01-01 Oslo 1 repaired 2", `02-01 Rome 1 repaired 2 merged ${run}`]);
    expect(lost.sort()).toEqual([
      `01-01 Bern 1 repaired 2 merged ${run}`,
      "01-01 bern 1 repaired 2",
      "01-01 oslo 1 repaired 2",
      "02-01 rome 1 repaired 2",
    ]);
    expect((await explain("1", "city")).attributes[0].versions[0].source).toMatchObject({ expression: "lower(city)" });

    const back = (await clinic.rollback()).mended.run;
    expect(await told("1")).toMatchObject({
      versions: ["01-01 oslo 1", `02-01 rome 1 merged ${run}`],
      lost: expect.arrayContaining([`01-01 Oslo 1 repaired 2 rolled back ${back}`]),
    });
    await clinic.restate("crm.customers");
    const restating = await load(customers("1 01-01 Oslo a@x"));
    expect((await told("1")).lost).toContain(
      `02-01 Rome 1 merged ${run} repaired ${Number(restating) - 1} restated ${restating}`,
    );
  });

  it("refuses what there is not, and shows nothing of an erased instance", async () => {
    await start({});
    await load(customers("1 01-01 Oslo", "2 01-01 Bern"));
    await clinic.erase("CUSTOMER", "2");
    await expect(explain("2")).rejects.toThrow("The warehouse has no CUSTOMER under that key");
    await expect(explain("1", "citi")).rejects.toThrow(/no attribute 'citi'.*city/);
  });
});
