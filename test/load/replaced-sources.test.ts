// Rule 13: a load sees each source whole, and harms no job that fills one.
import { describe, expect, it, vi } from "vitest";
import { checkSources } from "../../src/postgres/source-check.ts";
import { connectTo, hasServer } from "../support/database.ts";
import { AGENTS, mapped } from "./support/customers.ts";
import { useExample } from "./support/example.ts";
import { startProxy } from "./support/proxy.ts";

const SNAPSHOT = { ingestion_strategy: "FULL", on_missing: "close" };
const ROWS = "VALUES ('1', '2024-01-01'::timestamp, 'osl'), ('2', '2024-01-01', 'rom'), ('3', '2024-01-01', 'rom')";
const CITIES = "VALUES ('osl', 'Oslo'), ('rom', 'Rome')";
const SETUP = `
  INSERT INTO crm.customers ${ROWS};
  CREATE TABLE crm.cities (code text, name text);
  INSERT INTO crm.cities ${CITIES};
  CREATE TABLE crm.spare (LIKE crm.cities);
  CREATE VIEW crm.city_view AS TABLE crm.cities;
  CREATE MATERIALIZED VIEW crm.city_copy AS ${CITIES};
  CREATE TABLE crm.parted (LIKE crm.cities) PARTITION BY LIST (code);
  CREATE TABLE crm.north PARTITION OF crm.parted FOR VALUES IN ('osl');
  CREATE TABLE crm.rest PARTITION OF crm.parted DEFAULT;
  INSERT INTO crm.parted ${CITIES};
  CREATE FUNCTION crm.city_of(text) RETURNS text LANGUAGE plpgsql STABLE
    AS 'BEGIN RETURN (SELECT name FROM crm.cities WHERE code = $1); END';
  CREATE FUNCTION crm.strict_city_of(text) RETURNS text LANGUAGE plpgsql STABLE
    AS 'DECLARE found text; BEGIN SELECT name INTO STRICT found FROM crm.cities WHERE code = $1; RETURN found; END';`;
const from = (table) => `(SELECT name FROM crm.${table} c (code, name) WHERE code = city)`;
const REFILL = `TRUNCATE crm.cities; INSERT INTO crm.cities ${CITIES}`;
const WHOLE = ["1|Oslo", "2|Rome", "3|Rome"];

describe.skipIf(!hasServer)("a source that is replaced just after the load's snapshot", () => {
  const { warehouse, start, lines, session } = useExample();

  /** Runs `job` before each of the first `times` statements that plan the mapped table, on whichever database. */
  async function loadWhile(database, job, times = 1) {
    const run = vi.fn(await session(database));
    const url = await startProxy(warehouse[database].url, async (statement) => {
      if (/"crm"\."customers"\s+LIMIT 0(;|$)/.test(statement) && run.mock.calls.length < times) await run(job);
    });
    const own = database === "db" ? await connectTo(url) : undefined;
    const target = { ...warehouse.target, ...(own ? { database: own } : { openSource: () => connectTo(url) }) };
    const onRetry = vi.fn();
    await warehouse.load({ onRetry }, target).finally(() => own?.close());
    return onRetry.mock.calls.flat();
  }

  describe.each([
    ["the warehouse's database", "db", "dev"],
    ["another database", "other", "other"],
  ])("in %s", (_, database, connection) => {
    it.each([
      ["the mapped table is refilled", from("cities"), `TRUNCATE crm.customers; INSERT INTO crm.customers ${ROWS}`],
      ["the mapped table is rewritten", from("cities"), "ALTER TABLE crm.customers ALTER revision TYPE numeric"],
      ["a subquery's table is refilled", from("cities"), REFILL],
      ["a view's table is refilled", from("city_view"), REFILL],
      ["a function's table is refilled", "crm.city_of(city)", REFILL],
      ["a function fails on its refilled table", "crm.strict_city_of(city)", REFILL],
      ["a partition is refilled", from("parted"), "TRUNCATE crm.north; INSERT INTO crm.north VALUES ('osl', 'Oslo')"],
      [
        "a table that was there before is filled and swapped in",
        from("cities"),
        `INSERT INTO crm.spare ${CITIES}; ALTER TABLE crm.cities RENAME TO old; ALTER TABLE crm.spare RENAME TO cities`,
      ],
      [
        "a view is pointed at a table that is filled meanwhile",
        from("city_view"),
        `INSERT INTO crm.spare ${CITIES}; CREATE OR REPLACE VIEW crm.city_view AS TABLE crm.spare`,
      ],
      [
        "a partition's rows move to another",
        from("parted"),
        "ALTER TABLE crm.parted DETACH PARTITION crm.north; INSERT INTO crm.parted TABLE crm.north",
      ],
      [
        "a materialized view is made anew",
        from("city_copy"),
        `DROP MATERIALIZED VIEW crm.city_copy; CREATE MATERIALIZED VIEW crm.city_copy AS ${CITIES}`,
      ],
    ])("is read whole when %s", async (_, city, job) => {
      // The agents come first, so that their database's snapshot has been taken by the time the job runs.
      const agents = { tables: [{ ...AGENTS, connection }] };
      await start({ ...SNAPSHOT, connection, agents, attributes: [mapped("city", city)] }, SETUP, database);
      await warehouse.load();
      expect(await loadWhile(database, job)).toEqual([expect.stringContaining("starts again")]);
      expect(await lines("SELECT customer_key, city FROM daana_dw.view_customer_hist")).toEqual(WHOLE);
      expect(await lines("SELECT status FROM daana_metadata.runs")).toEqual(["succeeded", "succeeded"]);
    });
  });

  it("is given up on when every attempt finds something else replaced", async () => {
    await start({ attributes: [mapped("city", from("city_copy"))] }, SETUP);
    const job = `DROP MATERIALIZED VIEW crm.city_copy; CREATE MATERIALIZED VIEW crm.city_copy AS ${CITIES}`;
    await expect(loadWhile("db", job, 100)).rejects.toThrow("crm.city_copy was replaced during each of 11 attempts");
    expect(await lines("TABLE daana_dw.view_customer")).toEqual([]);
  });

  it.each([
    ["a mapped table", "crm.customers", from("cities")],
    ["a function's table", "crm.cities", "crm.city_of(city)"],
  ])("lets a job that holds %s take another of the load's", async (_, table, city) => {
    await start({ agents: { tables: [AGENTS] }, attributes: [mapped("city", city)] }, SETUP);
    const job = await session();
    await job(`BEGIN; LOCK ${table}`);
    const onRetry = vi.fn();
    const loading = warehouse.load({ onRetry });
    await vi.waitFor(() => expect(onRetry).toHaveBeenCalledWith(expect.stringContaining("crm.customers")), 20_000);
    await job("TRUNCATE crm.agents; INSERT INTO crm.agents VALUES ('ann', 'Ann'); COMMIT");
    await loading;
    expect(await lines("SELECT customer_key, city FROM daana_dw.view_customer")).toEqual(WHOLE);
    expect(await lines("TABLE daana_dw.view_agent")).toEqual(["ann|Ann"]);
  });
});

describe.skipIf(!hasServer)("row-level security", () => {
  const { warehouse, start, sql, customers } = useExample();
  const policy = (table) =>
    `ALTER TABLE crm.${table} ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY; CREATE POLICY p ON crm.${table} USING (false)`;

  it.each([
    ["the mapped table", "customers", from("cities"), 1],
    ["a view's table", "cities", from("city_view"), 1],
    ["a function's table", "cities", "crm.city_of(city)", 0],
  ])("on %s fails the load, naming it", async (_, table, city, findings) => {
    await start({ ...SNAPSHOT, attributes: [mapped("city", city)] }, SETUP);
    await warehouse.load();
    await sql(policy(table));
    await expect(warehouse.load()).rejects.toMatchObject({
      message: `Table 'crm.customers' cannot be read: query would be affected by row-level security policy for table "${table}"`,
      details: { help: expect.stringContaining("row_security: on") },
    });
    expect(await customers()).toEqual(WHOLE);
    expect(await checkSources(warehouse.target, warehouse.project)).toHaveLength(findings);
  });
});
