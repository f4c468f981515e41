// A changed key never doubles an instance, however little of the source the next load sees.
import { describe, expect, it } from "vitest";
import { erase } from "../../src/commands/data/erase.ts";
import { hasServer } from "../support/database.ts";
import { customerFiles, SOURCE_TABLES } from "./support/customers.ts";
import { useWarehouse } from "./support/warehouse.ts";

const WATERMARKED = { ingestion_strategy: "INCREMENTAL", batch_expression: "changed" };

describe.skipIf(!hasServer)("after a change of key", () => {
  const warehouse = useWarehouse();
  const keys = async () => (await warehouse.db.lines("SELECT customer_key FROM daana_dw.view_customer")).sort();

  /** Loads `a` in February and `B` in January, and then deploys a key under which `B` would be another instance. */
  async function start(key = "lower(id)") {
    await warehouse.db.query(SOURCE_TABLES);
    await warehouse.install(customerFiles(WATERMARKED));
    await warehouse.db.query(
      "INSERT INTO crm.customers VALUES ('a', '2024-02-01', 'Oslo'), ('B', '2024-01-01', 'Rome')",
    );
    await warehouse.load();
    await warehouse.deploy(customerFiles({ ...WATERMARKED, primary_keys: [key] }), ["rekey:CUSTOMER"]);
  }

  it("a batch window does not vouch for the rows outside it", async () => {
    await start();
    await warehouse.load({ batch: { start: "2024-01-15", end: "2024-03-01" } });
    await expect(warehouse.load()).rejects.toThrow("The key of crm.customers has changed");
  });

  it("an empty table vouches for nothing, even when the old key's column is gone", async () => {
    await start("code");
    await warehouse.db.query("TRUNCATE crm.customers; ALTER TABLE crm.customers RENAME id TO code");
    await warehouse.load();
    await warehouse.db.query("INSERT INTO crm.customers VALUES ('customer-a', '2024-03-01', 'Oslo')");
    await expect(warehouse.load()).rejects.toThrow("The key of crm.customers has changed");
  });

  it("an instance that the source had purged is not doubled when it returns, and new ones load", async () => {
    await start();
    await warehouse.db.query("DELETE FROM crm.customers WHERE id = 'B'");
    await warehouse.load();
    await warehouse.db.query("INSERT INTO crm.customers VALUES ('C', '2024-03-01', 'Bern')");
    await warehouse.load();
    await warehouse.db.query("INSERT INTO crm.customers VALUES ('B', '2024-04-01', 'Pisa')");
    await expect(warehouse.load()).rejects.toThrow("1 row would become new instances");
    expect(await keys()).toEqual(["B", "a", "c"]);

    await warehouse.deploy(customerFiles(WATERMARKED), ["rekey:CUSTOMER"]);
    await warehouse.db.query("DELETE FROM crm.customers WHERE id = 'C'");
    await warehouse.load();
    await warehouse.load();
    expect(await keys()).toEqual(["B", "a", "c"]);
  });

  it("an erased instance stays away under its new key, also when its row comes back later", async () => {
    await start();
    await warehouse.deploy(customerFiles(WATERMARKED), ["rekey:CUSTOMER"]);
    await erase(warehouse.target, { entity: "CUSTOMER", keys: ["a", "gone"], barUnknown: true });
    const prefixed = customerFiles({ ...WATERMARKED, primary_keys: ["'crm-' || id"] });
    await warehouse.deploy(prefixed, ["rekey:CUSTOMER"], ["CUSTOMER"]);
    await warehouse.load();
    // The old key of the second is the new key of an erased one, which must not count against it.
    await warehouse.db.query(
      "INSERT INTO crm.customers VALUES ('gone', '2024-03-01', 'Bern'), ('crm-a', '2024-03-01', 'Pisa')",
    );
    await warehouse.load();
    expect(await keys()).toEqual(["crm-B", "crm-crm-a"]);
  });
});
