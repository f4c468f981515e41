import { describe, expect, it } from "vitest";
import { AGENTS, mapped, SERVED_BY } from "../load/support/customers.ts";
import { hasServer } from "../support/database.ts";
import { customers, useClinic } from "./clinic.ts";

const LINKED = { relationships: [SERVED_BY], agents: { tables: [AGENTS] } };
const LINK_TABLE = { ...LINKED, ingestion_strategy: "FULL", attributes: [] };

describe.skipIf(!hasServer)("retract", () => {
  const clinic = useClinic();
  const { start, load, retract, history, linkHistory } = clinic;

  it("withdraws values, links and instances, keeps later loads, and brings back what was corrected", async () => {
    await start(LINKED, "INSERT INTO crm.agents VALUES ('ann', 'Ann')");
    await load(customers("1 01-01 Oslo ann", "2 01-01 Bern ann"));
    const bad = await load(
      `${customers("1 01-01 JUNK x", "2 02-01 JUNK x", "3 02-01 JUNK x")} INSERT INTO crm.agents VALUES ('bo', 'Bo')`,
    );
    await load(customers("2 03-01 Lyon bo"));
    const { changed } = await retract(bad);
    expect(changed).toMatchObject([{ entity: "CUSTOMER", instances: 3, withdrawn: 3, added: 1 }]);
    expect(await history()).toEqual(["1 01-01 Oslo", "2 01-01 Bern", "2 03-01 Lyon"]);
    expect(await linkHistory()).toEqual(["1 ann 01-01", "2 ann 01-01 03-01", "2 bo 03-01"]);
    expect(await clinic.lines("SELECT agent_name FROM daana_dw.view_agent")).toEqual(["Ann", "Bo"]);
    await clinic.expectNothingToLoad();
    expect((await retract(bad)).changed).toMatchObject([{ withdrawn: 0, added: 0, rowsWritten: 0 }]);
  });

  it("takes only the given keys, and never brings back what was retracted before", async () => {
    await start({});
    const runs = [];
    for (const city of ["Oslo", "JUNK", "TRASH"])
      runs.push(await load(customers(`1 01-01 ${city}`, `2 01-01 ${city}`, `3 01-01 ${city}`)));
    await retract(runs[1], runs[1], ["1"]);
    expect(await history()).toEqual(["1 01-01 TRASH", "2 01-01 TRASH", "3 01-01 TRASH"]);
    await retract(runs[2], runs[2], ["1", "2"]);
    expect(await history()).toEqual(["1 01-01 Oslo", "2 01-01 JUNK", "3 01-01 TRASH"]);
    await retract(runs[1]);
    await retract(runs[2]);
    expect(await history()).toEqual(["1 01-01 Oslo", "2 01-01 Oslo", "3 01-01 Oslo"]);
    await retract(runs[0], runs[0], ["1"]);
    expect(await history()).toEqual(["2 01-01 Oslo", "3 01-01 Oslo"]);

    await clinic.undo({ to: runs[1] });
    expect(await history()).toEqual(["1 01-01 JUNK", "2 01-01 JUNK", "3 01-01 JUNK"]);
  });

  it("can leave nothing, after which the next load reads past the watermark", async () => {
    await start({ ingestion_strategy: "INCREMENTAL", batch_expression: "changed" });
    const first = await load(customers("1 01-01 Oslo", "1 02-01 JUNK"));
    await retract(first, await load(customers("2 05-01 JUNK")));
    expect(await history()).toEqual([]);
    await load(customers("1 01-01 Oslo", "1 02-01 Oslo"));
    expect(await history()).toEqual(["1 01-01 Oslo"]);
  });

  it("withdraws closings, and brings back a row that a snapshot withdrew", async () => {
    await start({ ...LINKED, ingestion_strategy: "FULL", on_missing: "close" });
    const whole = customers("1 01-01 Oslo ann", "2 01-01 Bern ann", "3 01-01 Lyon", "3 12-01 Rome");
    await load(whole);
    const short = await load(customers("1 01-01 Oslo ann"));
    await retract(short);
    expect(await history()).toEqual(["1 01-01 Oslo", "2 01-01 Bern", "3 01-01 Lyon", "3 12-01 Rome"]);
    expect(await linkHistory()).toEqual(["1 ann 01-01", "2 ann 01-01"]);
    await clinic.sql(whole);
    await clinic.expectNothingToLoad();
    await load(customers("1 01-01 Oslo ann", "3 01-01 Lyon"));
    expect(await history()).toContain("2 06-05 -");
  });

  it("takes one night out of a daily snapshot", async () => {
    await start({ ingestion_strategy: "FULL" });
    const night = (date, city) => load(customers(`1 ${date} ${city}`, `2 ${date} Bern`, `3 ${date} Lyon`));
    await night("05-01", "Oslo");
    await night("05-02", "Oslo");
    const bad = await night("05-03", "JUNK");
    await night("05-04", "Oslo");
    expect(await clinic.lines("SELECT count(*) > 1 FROM daana_metadata.sweeps")).toEqual(["t"]);
    const { changed } = await retract(bad);
    expect(changed).toMatchObject([{ withdrawn: 3 }]);
    await night("05-05", "Oslo");
    await load(customers("2 05-02 Bern", "2 05-03 Rome", "2 05-05 Bern"));
    expect(await history()).toEqual(["1 05-01 Oslo", "2 05-01 Bern", "2 05-03 Rome", "2 05-04 Bern", "3 05-01 Lyon"]);
  });

  it("withdraws ends, and an end that comes back still waits for its time", async () => {
    await start({ valid_to: "until" }, "ALTER TABLE crm.customers ADD until timestamp");
    const until = (date) => `UPDATE crm.customers SET until = '2024-${date}' WHERE id = '1';`;
    await load(customers("1 01-01 Oslo", "2 01-01 Bern") + until("06-05"));
    const bad = await load("UPDATE crm.customers SET until = '2024-02-01'");
    expect(await clinic.customers()).toEqual([]);
    await retract(bad);
    await load(customers());
    expect(await history()).toEqual(["1 01-01 Oslo", "2 01-01 Bern"]);
    await load();
    expect(await history()).toEqual(["1 01-01 Oslo", "1 06-05 -", "2 01-01 Bern"]);
  });

  it("lets a link table's links go on, until a later load says otherwise", async () => {
    await start(LINK_TABLE);
    const others = ["4 01-01 - ann", "5 01-01 - ann", "6 01-01 - ann"];
    await load(customers("1 01-01 - ann", "2 01-01 - ann", "3 01-01 - ann", ...others));
    const bad = await load(customers(...[1, 2, 3, 4, 5].map((id) => `${id} 02-01 - x`), "6 01-01 - ann"));
    await load(customers("1 02-01 - x", "2 03-01 - bo", "3 03-01 - ann", "4 03-01 - ann", "6 01-01 - ann"));
    await load(customers("1 02-01 - x", "2 03-01 - bo", "3 03-01 - ann", "4 04-01 - cy", "6 01-01 - ann"));
    await retract(bad);
    expect(await linkHistory()).toEqual([
      "1 ann 01-01",
      "2 ann 01-01 03-01",
      "2 bo 03-01",
      "3 ann 01-01",
      "4 ann 01-01 04-01",
      "4 cy 04-01",
      "5 ann 01-01 06-03",
      "6 ann 01-01",
    ]);
    await load(customers("1 01-01 - ann", "2 03-01 - bo", "3 05-01 - di", "4 04-01 - cy", "6 01-01 - ann"));
    expect(await clinic.links()).toEqual(["1|ann", "2|bo", "3|di", "4|cy", "6|ann"]);
  });

  it("dates an instance of a link table by the rows that were stored, until the next load reads the others", async () => {
    await start({
      ...LINK_TABLE,
      ingestion_strategy: "FULL_LOG",
      relationships: [{ ...SERVED_BY, cardinality: "many" }],
    });
    await load(customers("1 03-01 - ann"));
    const bad = await load(customers("1 01-01 - x"));
    await load(customers("1 02-01 - bo", "1 03-01 - ann"));
    await retract(bad);
    expect([await history(), await linkHistory()]).toEqual([["1 03-01 -"], ["1 ann 03-01", "1 bo 02-01"]]);
    await load();
    expect(await history()).toEqual(["1 02-01 -"]);
  });

  it("takes links with ends as rows, and leaves nothing of them to an erasure", async () => {
    await start(
      { ...LINK_TABLE, valid_to: "until" },
      "ALTER TABLE crm.customers ADD until timestamp; INSERT INTO crm.agents VALUES ('zelda')",
    );
    await load(customers("1 01-01 - ann", "1 01-01 - zelda", "2 01-01 - zelda"));
    const bad = await load(
      `${customers("1 01-01 - ann", "2 01-01 - zelda", "2 02-01 - x")} UPDATE crm.customers SET until = '2024-03-01'`,
    );
    await retract(bad);
    expect(await linkHistory()).toEqual(["1 ann 01-01", "1 zelda 01-01", "2 zelda 01-01"]);
    await clinic.erase("AGENT", "zelda");
    expect((await clinic.contents()).join()).not.toContain("zelda");
    await clinic.undo();
    expect(await linkHistory()).toEqual(["1 ann 01-01 03-01", "2 x 02-01 03-01"]);
  });

  it("takes back the identifiers that the loads gave and passed on", async () => {
    await start({ allow_multiple_identifiers: true, primary_keys: ["id", "agent"], ingestion_strategy: "FULL" });
    await load(customers("1 01-01 Oslo a@x", "2 01-01 Bern b@x"));
    const bad = await load(customers("1 02-01 Oslo c@x", "2 02-01 Bern junk@x", "9 02-01 JUNK a@x"));
    await retract(bad, bad, ["junk@x"]);
    expect(await clinic.aliases()).toEqual(["1 1", "2 2", "9 9", "a@x 9", "b@x 2", "c@x 1"]);
    await retract(bad);
    expect(await clinic.aliases()).toEqual(["1 1", "2 2", "a@x 1", "b@x 2"]);
    await load(customers("1 01-15 Oslo c@x", "2 01-01 Bern b@x", "3 01-01 Lyon junk@x", "- 01-20 Rome a@x"));
    expect(await clinic.aliases()).toEqual(["1 1", "2 2", "3 3", "a@x 1", "b@x 2", "c@x 1", "junk@x 3"]);
    expect(await history()).toEqual(["1 01-01 Oslo", "1 01-20 Rome", "2 01-01 Bern", "3 01-01 Lyon"]);
  });

  it("leaves a retracted instance within an erasure's reach, under its own aliases and no other's", async () => {
    await start({ allow_multiple_identifiers: true, primary_keys: ["id", "agent"], ingestion_strategy: "FULL" });
    await load(customers("1 01-01 Oslo a@x"));
    const first = await load(
      customers("1 02-01 Oslo c@x", "zelda 02-01 Zeldaville a@x", "zelda 02-02 Zeldaville zelda@x"),
    );
    await retract(first);
    expect(await clinic.erase("CUSTOMER", "zelda@x")).toMatchObject({ instances: 1 });
    await load(customers("1 01-01 Oslo a@x", "zelda 02-02 Zeldaville", "- 02-02 Zeldaville zelda@x"));
    expect((await clinic.contents()).filter((row) => /zelda/i.test(row))).toEqual([]);
    expect(await clinic.aliases()).toEqual(["1 1", "a@x 1"]);
  });

  it("crosses a migration, and an observation that comes back is still older than a later mapping's", async () => {
    await start({});
    await load(customers("1 01-01 Oslo - 5"));
    const bad = await load(customers("1 01-01 JUNK - 5"));
    await clinic.migrate({ attributes: [mapped("city"), mapped("credit", "revision")] });
    await load(customers("1 01-01 Rome - 5"));
    await retract(bad);
    expect(await history("city || credit")).toEqual(["1 01-01 Rome5"]);
  });

  it("refuses runs and keys that there are not", async () => {
    await start({});
    const run = await load(customers("1 01-01 Oslo", "k-4711 01-01 Bern"));
    const undone = await load();
    await clinic.undo();
    await clinic.erase("CUSTOMER", "k-4711");
    const refused = (...given) => clinic.refusal(() => retract(...given));
    expect(await refused("99")).toContain("There is no run 99");
    expect(await refused(run, "99999999999999999999")).toContain("There is no run 99999999999999999999");
    expect(await refused(undone, run)).toContain("comes after");
    expect(await refused(undone)).toContain("is not a load that stands");
    expect(await refused(run, run, ["1", "nobody"])).toMatch(/^The warehouse has no CUSTOMER under key number 2\n/);
    expect(await refused(run, run, ["k-4711"])).toMatch(/^The CUSTOMER under that key has been erased\n/);
    expect(await refused((await retract(run)).run)).toContain("is not a load that stands");
    expect(await clinic.refusal(() => clinic.mend({ kind: "retract", entity: "CUSTOMR", runs: {} }))).toContain(
      "CUSTOMER",
    );
  });
});
