// Rules 1 to 3: keys, times and values come through exactly, whatever the settings of either database.
import { beforeAll, describe, expect, it } from "vitest";
import { hasServer } from "../support/database.ts";
import { customerFiles, mapped } from "./support/customers.ts";
import { useWarehouse } from "./support/warehouse.ts";

const ODD_SETTINGS = [
  "TimeZone = 'Asia/Kathmandu'",
  "DateStyle = 'German, DMY'",
  "IntervalStyle = 'sql_standard'",
  "extra_float_digits = -5",
  "bytea_output = 'escape'",
];

/** By attribute: a source column's type, a value of it, and what must be stored. */
const CONVERSIONS = {
  city: [
    ["text", String.raw`E' a\tb\\N\n''😀'`, " a\tb\\N\n'😀"],
    ["text", "''", ""],
    ["text", "repeat('xy', 300000)", "xy".repeat(300000)],
    ["boolean", "false", "false"],
    ["date", "'2024-03-04'", "2024-03-04"],
    ["timestamptz", "'2024-03-04 01:02:03.000004+05'", /^2024-03-03 20:02:03.000004(\+00)?$/],
    ["double precision", "0.1::float8 + 0.2", "0.30000000000000004"],
    ["interval", "'1 day 2 hours'", "1 day 02:00:00"],
    ["bytea", "'hi'", "\\x6869"],
    ["uuid", "'A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11'", "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"],
    ["json", `'{"a": [1]}'`, '{"a": [1]}'],
  ],
  credit: [
    [
      "numeric",
      "123456789012345678901234567890.000000000000000000001",
      "123456789012345678901234567890.000000000000000000001",
    ],
    ["bigint", "9223372036854775807", "9223372036854775807"],
    ["real", "16777.215", "16777.215"],
    ["double precision", "0.1::float8 + 0.2", "0.30000000000000004"],
    ["double precision", "1e-20", "0.00000000000000000001"],
    ["boolean", "true", "1"],
    ["text", "'-12.5'", "-12.5"],
  ],
  joined: [
    ["date", "'2024-03-04'", "2024-03-04 00:00:00"],
    ["timestamp", "'2024-03-31 02:30:00.999999'", "2024-03-31 02:30:00.999999"],
    ["timestamptz", "'2024-03-04 01:02:03.000004+05'", "2024-03-03 20:02:03.000004"],
    ["timestamptz", "'infinity'", "infinity"],
    ["text", "'2024-03-04T01:02:03+05:00'", "2024-03-03 20:02:03"],
    ["text", "'2024-03-04'", "2024-03-04 00:00:00"],
  ],
};

describe.skipIf(!hasServer)("exact values", () => {
  const warehouse = useWarehouse();

  beforeAll(async () => {
    await warehouse.db.query(ODD_SETTINGS.map((setting) => `SET ${setting}`).join(";"));
    await warehouse.other.query(ODD_SETTINGS.map((setting) => `ALTER ROLE CURRENT_USER SET ${setting}`).join(";"));
  });

  const read = (query) =>
    warehouse.db.lines(`BEGIN; SET LOCAL DateStyle = ISO; ${query}`).finally(() => warehouse.db.query("ROLLBACK"));

  describe.each([
    ["in the warehouse's database", "db", "dev"],
    ["in another database", "other", "other"],
  ])("from a table %s", (_, database, connection) => {
    const source = (definition) =>
      warehouse[database].query(
        `DROP SCHEMA IF EXISTS crm CASCADE; CREATE SCHEMA crm; CREATE TABLE crm.customers ${definition}`,
      );

    it.each(Object.entries(CONVERSIONS))(
      "converts each type for %s, and sees no change in it later",
      async (id, conversions) => {
        await warehouse.install(customerFiles({ connection, attributes: [mapped(id, "value")] }));
        for (const [type, value, stored] of conversions) {
          await warehouse.empty();
          await source(`AS SELECT 1 AS id, date '2024-01-01' AS changed, (${value})::${type} AS value`);
          await warehouse.load();
          const expected = stored instanceof RegExp ? expect.stringMatching(stored) : stored;
          expect(await read(`SELECT ${id} FROM daana_dw.view_customer`), type).toEqual([expected]);
          expect((await warehouse.load()).rowsWritten, type).toBe(0);
        }
      },
    );

    it("keeps composite keys apart, and writes their parts and the clock the same way everywhere", async () => {
      await source(String.raw`(id, part, day, changed, city) AS
        SELECT *, date '2024-03-04', timestamptz '2024-03-04 00:00:00.000001+01', 'Oslo'
        FROM (VALUES ('a|b', 'c'), ('a', 'b|c'), ('a\', 'b|c'), ('', '')) parts`);
      await warehouse.install(customerFiles({ connection, primary_keys: ["id", "part", "day"] }));
      await warehouse.load();
      const keys = [String.raw`a\|b|c`, String.raw`a|b\|c`, String.raw`a\\|b\|c`, "|"];
      expect((await read("SELECT customer_key, eff_tmstp FROM daana_dw.view_customer_hist")).sort()).toEqual(
        keys.map((key) => `${key}|2024-03-04|2024-03-03 23:00:00.000001`).sort(),
      );
    });

    it("tells case apart in values, but not in keys, where the column ignores it", async () => {
      // Some builds of PostgreSQL have no ICU, which such a collation needs.
      const hasIcu = (await warehouse[database].query("SELECT FROM pg_collation WHERE collprovider = 'i'")).length > 0;
      const caseless = hasIcu ? "text COLLATE caseless" : "citext";
      await warehouse[database].query(
        hasIcu
          ? "CREATE COLLATION IF NOT EXISTS caseless (provider = icu, locale = 'und-u-ks-level2', deterministic = false)"
          : "CREATE EXTENSION IF NOT EXISTS citext",
      );
      await source(`(id ${caseless}, changed date, city ${caseless});
        INSERT INTO crm.customers VALUES ('k', '2024-01-01', 'oslo')`);
      await warehouse.install(customerFiles({ connection }));
      await warehouse.load();
      await warehouse[database].query("UPDATE crm.customers SET id = upper(id), city = upper(city)");
      await warehouse.load();
      expect((await read("SELECT customer_key, city FROM daana_dw.view_customer")).sort()).toEqual(["k|OSLO"]);
    });
  });
});
