// Rule 1: one key, several spellings.
import { describe, expect, it } from "vitest";
import { erase } from "../../src/commands/data/erase.ts";
import { hasServer } from "../support/database.ts";
import { AGENTS, SERVED_BY } from "./support/customers.ts";
import { useExample } from "./support/example.ts";

const UUID = "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11";
const retype = (table, column, type) =>
  `ALTER TABLE crm.${table} ALTER ${column} TYPE ${type} USING ${column}::text::${type};`;
const CITEXT = "CREATE EXTENSION IF NOT EXISTS citext;";

describe.skipIf(!hasServer)("a key", () => {
  const { warehouse, start, load, sql, lines, customers, links } = useExample();
  const insert = (id, day = 1, city = "Oslo") =>
    `INSERT INTO crm.customers VALUES ('${id}', '2024-01-0${day}', '${city}');`;

  const CHANGES = [
    ["integer", "45", "numeric(38, 9)", "45"],
    ["numeric(10, 2)", "45.5", "numeric(12, 4)", "45.5"],
    ["numeric(10, 2)", "45", "text", "45"],
    ["text", "007", "integer", "007"],
    ["float8", "1e20", "numeric", "1e+20"],
    ["date", "2024-03-01", "timestamp", "2024-03-01"],
    ["timestamp", "2024-03-01 12:00", "timestamptz", "2024-03-01 12:00:00"],
    ["text", UUID.toUpperCase(), "uuid", UUID.toUpperCase()],
  ];

  describe.each([
    ["alone", { primary_keys: ["id"] }, ""],
    ["as a part", { primary_keys: ["'a|b'", "id"] }, "a\\|b|"],
    ["as an identifier", { primary_keys: ["id", "agent"], allow_multiple_identifiers: true }, ""],
  ])("%s", (_, fields, prefix) => {
    it.each(CHANGES)("keeps its instance when %s %s becomes %s", async (before, id, after, key) => {
      await start(fields, `${retype("customers", "id", before)} ${insert(id)}`);
      await load();
      await load(`${retype("customers", "id", after)} UPDATE crm.customers SET city = 'Rome', changed = '2024-02-01'`);
      expect(await customers()).toEqual([`${prefix}${key}|Rome`]);
      expect((await load()).rowsWritten).toBe(0);

      await sql(`TRUNCATE crm.customers; ${retype("customers", "id", before)} ${insert(id)}`);
      await erase(warehouse.target, { entity: "CUSTOMER", keys: [prefix + key] });
      expect((await load(retype("customers", "id", after))).tables[0].skipped).toBe(1);
      expect(await customers()).toEqual([]);
    });
  });

  it("is matched when its row returns long after the change of type", async () => {
    await start({}, insert("007"));
    await load();
    await load(`TRUNCATE crm.customers; ${retype("customers", "id", "integer")} ${insert(8)}`);
    await load(insert(7, 2, "Rome"));
    expect(await customers()).toEqual(["007|Rome", "8|Oslo"]);
  });

  it("stays two keys where a text column holds both spellings", async () => {
    await start({}, `${retype("customers", "id", "integer")} ${insert(7)}`);
    await load();
    await load(`${retype("customers", "id", "text")} ${insert("07", 2, "Rome")} ${insert("8")} ${insert("08")}`);
    expect(await customers()).toEqual(["07|Rome", "08|Oslo", "7|Oslo", "8|Oslo"]);
  });

  it("is one instance in any case where its column ignores case, and erased in any", async () => {
    await start({}, `${CITEXT} ${retype("customers", "id", "citext")} ${insert("Ann")} ${insert("ann", 2, "Rome")}`);
    await load();
    await load(insert("ANN", 3, "Bern"));
    expect(await lines("SELECT customer_key, city FROM daana_dw.view_customer_hist")).toEqual([
      "Ann|Bern",
      "Ann|Oslo",
      "Ann|Rome",
    ]);
    await erase(warehouse.target, { entity: "CUSTOMER", keys: ["Ann"] });
    await load(insert("aNN", 4));
    expect(await customers()).toEqual([]);
  });

  it("keeps the zeros with which format 1 stored it, for new keys too", async () => {
    await start({}, insert("45.00"));
    await load();
    await sql(
      "UPDATE daana_metadata.load_states SET state = jsonb_set(state, '{tables}', (SELECT jsonb_object_agg(key, value - 'spellings') FROM jsonb_each(state -> 'tables')))",
    );
    await load(`${retype("customers", "id", "numeric(10, 2)")} ${insert(46)}`);
    expect(await customers()).toEqual(["45.00|Oslo", "46.00|Oslo"]);
    await load(`${retype("customers", "id", "numeric(10, 4)")} ${insert(45, 2, "Rome")}`);
    expect(await customers()).toEqual(["45.00|Rome", "46.00|Oslo"]);
  });

  const TARGETS = [
    ["numeric(4, 1)", "3.0", "integer", "3", "3"],
    ["numeric(4, 1)", "3.0", "text", "3", "3"],
    ["numeric(4, 1)", "3.0", "text", "3.0", "3.0"],
    ["text", "3.0", "integer", "3", "3"],
    ["integer", "3", "numeric(6, 2)", "3", "3"],
    ["citext", "ANN", "citext", "Ann", "Ann"],
    ["text", "ANN", "citext", "Ann", "Ann"],
    ["citext", "ANN", "text", "Ann", "Ann"],
    ["timestamp", "2024-03-01", "date", "2024-03-01", "2024-03-01"],
    ["text", UUID.toUpperCase(), "uuid", UUID, UUID],
  ];
  const linked = (fields = {}) => ({ ...fields, relationships: [SERVED_BY], agents: { tables: [AGENTS] } });
  const linking = (type, target, keyType) => `
    ${CITEXT} ${retype("customers", "agent", type)} ${retype("agents", "id", keyType)}
    INSERT INTO crm.customers VALUES ('1', '2024-01-01', 'Oslo', '${target}'), ('2', '2024-01-09', 'Oslo', NULL);`;

  it.each(TARGETS)("is found by the %s target %s, as the %s key %s", async (type, target, keyType, id, key) => {
    await start(linked(), `${linking(type, target, keyType)} INSERT INTO crm.agents VALUES ('${id}', 'Ann')`);
    expect((await load()).dangling).toEqual([]);
    expect(await links()).toEqual([`1|${key}`]);
    expect((await load()).rowsWritten).toBe(0);
  });

  it("is found by a target that a watermark passed before the key came", async () => {
    await start(
      linked({ ingestion_strategy: "INCREMENTAL", batch_expression: "changed" }),
      linking("citext", "ANN", "citext"),
    );
    await load();
    await load("INSERT INTO crm.agents VALUES ('Ann', 'Ann')");
    await load();
    expect(await links()).toEqual(["1|Ann"]);
  });

  it("is not found by a text in another case", async () => {
    await start(linked(), `${linking("text", "ANN", "text")} INSERT INTO crm.agents VALUES ('Ann', 'Ann')`);
    expect((await load()).dangling).toEqual([{ relationship: "CUSTOMER_IS_SERVED_BY_AGENT", links: 1 }]);
  });
});
