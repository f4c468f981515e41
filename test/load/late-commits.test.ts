// Rule 9: a mark never passes rows that a load could not see.
import { describe, expect, it } from "vitest";
import { nextHolds } from "../../src/load/read/open-transactions.ts";
import { hasServer } from "../support/database.ts";
import { useExample } from "./support/example.ts";

const BY_NUMBER = { ingestion_strategy: "INCREMENTAL", batch_expression: "revision", lookback: 0 };
const row = (number) => `INSERT INTO crm.customers VALUES ('${number}', '2024-01-01', 'Oslo', NULL, ${number});`;

describe.skipIf(!hasServer).each([
  ["the warehouse's database", "db", "dev"],
  ["another database", "other", "other"],
])("a watermark in %s", (_, database, connection) => {
  const { warehouse, start, session, lines } = useExample();
  const keys = async () => (await lines("SELECT customer_key FROM daana_dw.view_customer")).join(" ");
  async function arrive(statements = "") {
    await warehouse[database].query(statements);
    return (await warehouse.load()).rowsRead;
  }

  it("waits for a transaction that is open during several loads, and then moves on", async () => {
    await start({ ...BY_NUMBER, connection }, row(1), database);
    await arrive(row(2));
    const slow = await session(database);
    await slow(`BEGIN; ${row(3)}`);
    for (const number of [4, 5, 6]) await arrive(row(number));
    await slow("COMMIT");
    expect([await arrive(), await arrive()]).toEqual([5, 1]);
    expect(await keys()).toBe("1 2 3 4 5 6");
  });

  it("waits for one that had written nothing yet, also at the first load", async () => {
    await start({ ...BY_NUMBER, connection }, "", database);
    const slow = await session(database);
    await slow("BEGIN");
    await arrive(row(5));
    await slow(`${row(1)} COMMIT`);
    await arrive();
    expect(await keys()).toBe("1 5");
  });

  it("moves on while short transactions are always open", async () => {
    await start({ ...BY_NUMBER, connection }, "", database);
    const busy = await session(database);
    await busy("BEGIN");
    const read = [];
    for (const number of [1, 2, 3, 4, 5]) {
      await busy("COMMIT; BEGIN");
      read.push(await arrive(row(number)));
    }
    expect(read).toEqual([1, 2, 3, 3, 3]);
  });

  it("moves back when no row reaches it any more", async () => {
    await start({ ...BY_NUMBER, connection }, row(1) + row(999), database);
    await arrive();
    expect([await arrive(`DELETE FROM crm.customers WHERE id = '999'; ${row(2)} ${row(3)}`), await arrive()]).toEqual([
      3, 1,
    ]);
    expect(await keys()).toBe("1 2 3 999");
  });
});

it.each([
  ["a prepared transaction may be any that was open", "3/7", { ids: ["prepared"], oldest: null }, true],
  ["a standby still has an older transaction", "below 90", { ids: [], oldest: "89" }, true],
  ["a standby has none as old", "below 90", { ids: [], oldest: "90" }, false],
])("keeps a hold or not when %s", (_, id, open, isKept) => {
  const hold = { mark: "1", transactions: [id] };
  expect(nextHolds([hold], open, { from: "5", to: "5" })).toEqual(isKept ? [hold] : []);
});
