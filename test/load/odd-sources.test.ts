// Sources that are cut short, or whose functions, types or databases are unusual.
import { describe, expect, it, onTestFinished } from "vitest";
import { hasServer } from "../support/database.ts";
import { AGENTS, mapped, SERVED_BY } from "./support/customers.ts";
import { useExample } from "./support/example.ts";

describe.skipIf(!hasServer)("a load", () => {
  const { warehouse, start, load, sql, lines, links, customers } = useExample();
  const PAIRS =
    "INSERT INTO crm.customers SELECT k, '2024-01-01', 'Oslo', a FROM generate_series(1, 2) k, generate_series(1, 10) a";

  it.each([
    ["a link table", { attributes: [], relationships: [SERVED_BY] }],
    ["a link table that keeps its keys", { attributes: [], on_missing: "keep", relationships: [SERVED_BY] }],
    ["`cardinality: many`", { relationships: [{ ...SERVED_BY, cardinality: "many" }] }],
    ["rows that differ in their target", { relationships: [SERVED_BY] }],
  ])("does not end most links of %s that was cut short", async (_, fields) => {
    await start({ ingestion_strategy: "FULL", ...fields }, PAIRS);
    await load();
    await load("UPDATE crm.customers SET agent = 'x' || agent");
    await expect(load("DELETE FROM crm.customers WHERE agent > 'x3'")).rejects.toThrow(
      "crm.customers has lost 12 of its 20 links",
    );
    expect(await links()).toHaveLength(20);
    await load("", { allowMassClose: true });
    expect(await links()).toHaveLength(8);
  });

  it("counts the links that dangle because their target closed", async () => {
    const agents = { tables: [{ ...AGENTS, on_missing: "close" }] };
    await start(
      { relationships: [SERVED_BY], agents },
      `${PAIRS}; INSERT INTO crm.agents SELECT generate_series(1, 10)`,
    );
    expect((await load()).dangling).toEqual([]);
    const dangling = (count) => [{ relationship: "CUSTOMER_IS_SERVED_BY_AGENT", links: count }];
    expect((await load("DELETE FROM crm.agents WHERE id = '1'")).dangling).toEqual(dangling(2));
    await sql("DELETE FROM crm.agents WHERE id = '2'");
    expect((await warehouse.load({ entities: ["AGENT"] })).entities[0].dangling).toEqual(dangling(4));
  });

  it.each([
    ["an attribute", { attributes: [mapped("city", "crm.both(city)")] }, "attribute 'city'"],
    ["the key", { primary_keys: ["crm.both(id)"] }, "the key"],
  ])("refuses a function that returns several rows as %s", async (_, fields, label) => {
    await start(fields, "CREATE FUNCTION crm.both(text) RETURNS SETOF text LANGUAGE sql AS 'VALUES ($1), (upper($1))'");
    await expect(load()).rejects.toThrow(`In crm.customers, ${label} calls a function that can return several rows`);
  });

  it.each(["newest", "current"])("leaves no way to give a key a second row in <e>_%s", async (table) => {
    await start({}, "INSERT INTO crm.customers VALUES ('1', '2024-01-01')");
    await load();
    const stage = `daana_stage.customer_${table}`;
    await expect(sql(`INSERT INTO ${stage} TABLE ${stage}`)).rejects.toMatchObject({ code: "23505" });
  });

  it("reads money in the currency of its database", async () => {
    await start({
      attributes: [mapped("city", "current_setting('lc_monetary')"), mapped("credit", "revision::money")],
    });
    await sql("SET lc_monetary = 'POSIX'");
    onTestFinished(() => sql("RESET lc_monetary"));
    await load("INSERT INTO crm.customers (id, changed, revision) VALUES ('1', '2024-01-01', 1200)");
    expect(await lines("SELECT city, credit FROM daana_dw.view_customer")).toEqual(["POSIX|1200.00"]);
  });

  it.each([
    [
      "is cancelled",
      "pg_cancel_backend(pg_backend_pid()) || pg_sleep(1)::text",
      /on profile 'other': canceling statement/,
    ],
    ["is lost", "pg_terminate_backend(pg_backend_pid()) || pg_sleep(1)::text", /on profile 'other'/],
    ["fails on a value", "city::regclass::text", /attribute 'city' fails on some row \(SQLSTATE 42P01\)/],
  ])("names the table, and no value, when its database %s", async (_, city, message) => {
    await start(
      { connection: "other", attributes: [mapped("city", city)] },
      "INSERT INTO crm.customers VALUES ('1', '2024-01-01', 'secret')",
      "other",
    );
    const error = await load().catch((error) => error);
    expect(error.message).toMatch(message);
    expect(error.message).toContain("crm.customers");
    expect(await lines("SELECT error FROM daana_metadata.runs WHERE error NOT LIKE '%secret%'")).toEqual([
      error.message,
    ]);
    expect(await customers()).toEqual([]);
  });

  it.each([
    ["FULL", {}],
    ["FULL_LOG", {}],
    ["INCREMENTAL", { batch_expression: "revision", lookback: 0 }],
    ["INCREMENTAL", { batch_expression: "revision", lookback: 0, entity_effective_timestamp_expression: "now()" }],
  ])("compares a large set of targets as a whole under %s %j", async (ingestion_strategy, fields) => {
    const rows =
      "INSERT INTO crm.customers SELECT '1', '2024-01-01', 'Oslo', md5(a::text), a FROM generate_series(1, 300) a";
    await start({ ingestion_strategy, ...fields, relationships: [SERVED_BY] }, rows);
    await load();
    const before = await warehouse.contents();
    await load();
    expect(await warehouse.contents()).toEqual(before);
    await load("DELETE FROM crm.customers WHERE revision = 1", { full: true });
    expect(await links()).toHaveLength(299);
  });
});
