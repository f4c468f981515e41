import { describe, expect, it } from "vitest";
import { checkSources } from "../../src/postgres/source-check.ts";
import { renderLoad } from "../../src/report/load.ts";
import { CUSTOMERS, mapped, SERVED_BY } from "../load/support/customers.ts";
import { hasServer } from "../support/database.ts";
import { customers, useClinic } from "./clinic.ts";

const OTHERS =
  "CREATE TABLE crm.others (LIKE crm.customers); INSERT INTO crm.others VALUES ('9', '2024-01-01', 'Riga', NULL, 90);";
const OTHER = { table: "crm.others", attributes: [mapped("city"), mapped("credit", "revision")] };
const credit = (from, repair = undefined, more = {}) => ({
  tables: [{ attributes: [mapped("city"), mapped("credit", from, { repair_using: repair })], ...more }, OTHER],
});
const ACCEPT = ["repair:CUSTOMER.credit"];

describe.skipIf(!hasServer)("mending a mapping", () => {
  const clinic = useClinic();
  const { start, load, migrate, history, linkHistory, keepingRecord } = clinic;
  const credits = () => history("credit::float");

  describe("with repair_using", () => {
    it("rewrites what this table loaded under the replaced expression, and a rollback or an undo takes that back", async () => {
      await start(credit("revision"), OTHERS);
      await load(customers("1 01-01 Oslo - 10", "2 01-01 Bern - 50"));
      await migrate(credit("revision * 10"));
      await load(customers("1 02-01 Rome - 20", "2 02-01 Bern - 5", "3 02-01 Lyon"));
      const wrong = await credits();
      await keepingRecord(() => migrate(credit("revision", "coalesce(value / 10, 0)"), ACCEPT));
      const right = ["1 01-01 10", "1 02-01 20", "2 01-01 50", "2 02-01 5", "3 02-01 0", "9 01-01 90"];
      expect(await credits()).toEqual(right);

      await clinic.undo();
      expect(await credits()).toEqual(wrong);
      await clinic.sql(customers("1 03-01 Rome - 30"));
      expect(renderLoad(await clinic.warehouse.load())).toMatch(
        /^Run \d+, a repair, wrote 3 rows\n +CUSTOMER: 3 observations/,
      );
      expect(await credits()).toEqual(right.toSpliced(2, 0, "1 03-01 30"));
      await clinic.expectNothingToLoad();

      expect((await clinic.rollback()).mended).toMatchObject({ takenBack: 1, changed: [{ withdrawn: 3, added: 3 }] });
      expect(await credits()).toEqual(wrong.toSpliced(2, 0, "1 03-01 30"));
      await clinic.warehouse.deploy({});
      expect(await credits()).toEqual(right.toSpliced(2, 0, "1 03-01 30"));
    });

    it("repairs what a retraction brings back, unless it has been rolled back", async () => {
      await start(credit("revision * 10"), OTHERS);
      await load(customers("1 01-01 Oslo - 1", "2 01-01 Bern - 2", "3 01-01 Lyon - 3"));
      const bad = await load(customers("1 01-01 Oslo - 666", "2 02-01 Bern - 666"));
      await migrate(credit("revision", "value / 10"), ACCEPT);
      await clinic.retract(bad);
      expect(await credits()).toEqual(["1 01-01 1", "2 01-01 2", "3 01-01 3", "9 01-01 90"]);
      const later = await load(customers("3 01-01 Lyon - 777"));
      await clinic.rollback();
      await clinic.retract(later);
      expect(await credits()).toEqual(["1 01-01 10", "2 01-01 20", "3 01-01 30", "9 01-01 90"]);
    });

    it("leaves a gone row without a value, and a snapshot's past as it was", async () => {
      const fields = (from, repair = undefined) => ({
        tables: [
          { ...credit(from, repair).tables[0], ingestion_strategy: "FULL", deleted_when: "city = 'gone'" },
          { ...OTHER, history_of: "crm.customers" },
        ],
      });
      await start(fields("revision * 10"), `${OTHERS} UPDATE crm.others SET changed = '2023-12-01'`);
      await load(customers("9 01-01 Oslo - 1", "2 01-01 Bern - 2", "2 02-01 gone - 2"));
      await migrate(fields("revision", "100 / coalesce(value, 0)"), ACCEPT);
      expect(await credits()).toEqual(["2 01-01 5", "2 02-01 -", "9 01-01 10", "9 12-01 90"]);
    });

    it.each([
      ["value / 10", []],
      ["current_date", ["source-type"]],
      ["nonesuch(value)", ["source-expression"]],
    ])("has check --source try %s", async (repair, rules) => {
      await start(credit("revision", repair), OTHERS);
      const { target, project } = clinic.warehouse;
      expect((await checkSources(target, project)).map(({ rule }) => rule)).toEqual(rules);
    });

    it("refuses the deploy for a value that it cannot convert", async () => {
      await start(credit("revision * 10"), OTHERS);
      await load(customers("1 01-01 Oslo - 1", "2 01-01 Bern - 0"));
      const refused = await clinic.refusal(() => migrate(credit("revision", "1 / value"), ACCEPT));
      expect(refused).toMatch(/repair_using of CUSTOMER.credit fails: .*--supersede/s);
      await clinic.expectNothingToLoad();
    });
  });

  describe("with --restate", () => {
    const dated = (clock, more = {}) => ({
      tables: [{ entity_effective_timestamp_expression: clock, ...more }, OTHER],
      relationships: [{ ...SERVED_BY, cardinality: "many" }],
    });
    const WRONG = "changed + interval '1 month'";
    const ROWS = customers("1 01-01 Oslo ann", "1 02-01 Rome bo", "2 01-01 JUNK x");

    it("reads the table anew, leaves the others, and is taken back by undo and by rollback", async () => {
      await start(dated(WRONG), OTHERS);
      await load(ROWS);
      await clinic.sql("DELETE FROM crm.others");
      const before = [await history(), await linkHistory()];
      await clinic.restate("crm.customers", dated("changed", { where: "city <> 'JUNK'" }));
      const stored = await clinic.contents();
      const restated = [
        ["1 01-01 Oslo", "1 02-01 Rome", "9 01-01 Riga"],
        ["1 ann 01-01", "1 bo 02-01"],
      ];
      await load("", { dryRun: true });
      await load();
      await clinic.undo();
      expect(await clinic.contents()).toEqual(stored);
      await keepingRecord(load);
      expect([await history(), await linkHistory()]).toEqual(restated);
      await clinic.expectNothingToLoad();

      const later = await load(customers("1 02-01 Pisa cy"));
      await clinic.rollback();
      expect([await history(), await linkHistory()]).toEqual(before);
      await clinic.retract(later);
      expect([await history(), await linkHistory()]).toEqual(before);
      await load(ROWS);
      expect([await history(), await linkHistory()]).toEqual(before);
    });

    it("is not undone by retracting its load, and waits for a load that reads the whole table", async () => {
      const marked = { ingestion_strategy: "INCREMENTAL", batch_expression: "changed" };
      await start(dated(WRONG, marked), OTHERS);
      await load(ROWS);
      await clinic.restate("crm.customers", dated("changed", marked));
      await load("", { batch: { start: "2024-01-15", end: "2024-03-01" } });
      expect(await history()).toContain("2 02-01 JUNK");
      await clinic.retract(await load());
      expect(await history()).toEqual(["9 01-01 Riga"]);
      await load();
      expect(await history()).toEqual(["1 01-01 Oslo", "1 02-01 Rome", "2 01-01 JUNK", "9 01-01 Riga"]);
    });

    it("refuses a table that has lost its rows, and only withdraws one that is no longer mapped", async () => {
      await start({ tables: [CUSTOMERS, OTHER] }, OTHERS);
      await load(ROWS);
      await clinic.restate("crm.customers");
      await clinic.sql(customers());
      expect(await clinic.refusal(load)).toMatch(/has only 0 of the 2 keys.*--allow-mass-close/s);
      await load(ROWS);
      await clinic.restate("crm.others", { tables: [CUSTOMERS] });
      await keepingRecord(load);
      expect(await history()).toEqual(["1 01-01 Oslo", "1 02-01 Rome", "2 01-01 JUNK"]);
    });
  });
});
