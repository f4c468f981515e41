// Rule 14: what a failed load says, in a terminal and in CI, and that it changes nothing.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { asRefusal } from "../../src/commands/failure.ts";
import { renderRefusal } from "../../src/report/refusal.ts";
import { hasServer } from "../support/database.ts";
import { AGENTS, CUSTOMERS, customerFiles, mapped, SOURCE_TABLES } from "./support/customers.ts";
import { useWarehouse } from "./support/warehouse.ts";

const insert = (rows) => `INSERT INTO crm.customers (id, changed, city, agent, revision) VALUES ${rows}`;
const withValue = (id, expression) => ({ attributes: [...CUSTOMERS.attributes, mapped(id, expression)] });

// Every key and value at fault holds "secret". `line` is on the line that the failure must point at.
const FAILURES = {
  "a NULL key": {
    change: insert("(NULL, '2024-01-02', 'secret', NULL, 1), (NULL, '2024-01-03', 'secret', NULL, 1)"),
    line: /primary_keys|- id$/,
    says: ["2 rows", "NULL", "where"],
    showsKeys: false,
  },
  "a NULL part of a key": {
    mapping: { primary_keys: ["id", "revision"] },
    change: insert("('secret', '2024-01-02', 'Rome', NULL, NULL)"),
    line: /primary_keys|- id$/,
    says: ["1 row", "NULL"],
    showsKeys: false,
  },
  "a key of 1,001 bytes": {
    change: insert(
      "('secret!' || repeat('é', 497), '2024-01-02', 'Rome', NULL, 1), (repeat('é', 500), '2024-01-02', 'Rome', NULL, 1)",
    ),
    line: /primary_keys|- id$/,
    says: ["1 row", "1,000 bytes", "md5"],
  },
  "a NULL time": {
    change: insert("('secret', NULL, 'Rome', NULL, 1)"),
    line: /entity_effective_timestamp_expression/,
    says: ["1 row", "NULL", "coalesce"],
  },
  "a NULL on an attribute's own clock": {
    mapping: {
      attributes: [
        mapped("city", "city", { attribute_effective_timestamp_expression: "changed + revision * interval '1 day'" }),
      ],
    },
    change: insert("('secret', '2024-01-02', 'Rome', NULL, NULL)"),
    line: /attribute_effective_timestamp_expression/,
    says: ["1 row", "city", "NULL"],
  },
  "a tie": {
    change: insert("('secret', '2024-01-02', 'secret 1', NULL, 1), ('secret', '2024-01-02', 'secret 2', NULL, 2)"),
    line: /city/,
    says: ["2 rows", "city", "tie_breaker"],
  },
  "a tie that the tie_breaker leaves": {
    mapping: { tie_breaker: "revision" },
    change: insert("('secret', '2024-01-02', 'secret 1', NULL, 1), ('secret', '2024-01-02', NULL, NULL, 1)"),
    line: /city|tie_breaker/,
    says: ["2 rows", "city", "tie_breaker"],
  },
  "text that is no number": {
    mapping: withValue("credit", "agent"),
    change: insert("('secret', '2024-01-02', 'Rome', '12 secrets', 1)"),
    line: /credit|agent/,
    says: ["1 row", "credit"],
  },
  "text that could be either of two days": {
    mapping: withValue("joined", "agent"),
    change: insert("('secret', '2024-01-02', 'Rome', '03/04/2024', 1)"),
    line: /joined|agent/,
    says: ["1 row", "joined", "to_timestamp"],
  },
  "an expression that fails on a row": {
    mapping: withValue("credit", "agent::integer"),
    change: insert("('secret', '2024-01-02', 'Rome', 'secret', 1)"),
    line: /credit|agent/,
    says: ["credit"],
    hasQuery: false,
  },
  "a column that has gone": {
    change: "ALTER TABLE crm.customers RENAME city TO citty",
    line: /city/,
    says: ["city", "citty"],
    showsKeys: false,
    hasQuery: false,
  },
  ...Object.fromEntries(
    [
      ["deleted_when", "boolean", "integer", "COLUMN = 1"],
      ["deleted_when", "boolean", "date", "belongs in valid_to"],
      ["valid_to", "date", "boolean", "belongs in deleted_when"],
      ["valid_to", "date", "bigint", "to_timestamp(COLUMN)"],
    ].map(([field, right, wrong, advice]) => [
      `a ${field} of type ${wrong}`,
      {
        mapping: { [field]: "gone" },
        prepare: `ALTER TABLE crm.customers ADD gone ${right}`,
        change: `ALTER TABLE crm.customers ALTER gone TYPE ${wrong} USING NULL`,
        line: /gone/,
        says: [field, advice],
        showsKeys: false,
        hasQuery: false,
      },
    ]),
  ),
  "closing every key": {
    mapping: { ingestion_strategy: "FULL", on_missing: "close" },
    change: "DELETE FROM crm.customers",
    line: /on_missing/,
    says: ["2 keys", "--allow-mass-close"],
    hasQuery: false,
  },
  "joining two instances": {
    mapping: { allow_multiple_identifiers: true, primary_keys: ["id", "agent"] },
    change: "UPDATE crm.customers SET agent = 'secret 1'",
    line: /primary_keys|- id$/,
    says: ["two instances", "where"],
  },
  ...Object.fromEntries(
    [
      ["not_null", "not_null", "NULL"],
      ["unique", "unique", "'Oslo'"],
      ["accepted_values", { accepted_values: ["Oslo", "Bern"] }, "'secret'"],
    ].map(([name, test, city]) => [
      `a broken ${name} test`,
      {
        mapping: { tests: [test] },
        change: insert(`('secret', '2024-01-02', ${city}, NULL, 1)`),
        line: /city/,
        says: ["city", name],
      },
    ]),
  ),
};

describe.skipIf(!hasServer)("a load fails, changes nothing and says why", () => {
  const warehouse = useWarehouse();

  it.each(Object.entries(FAILURES))(
    "%s",
    async (_, { mapping, prepare = "SELECT", change, line, says, showsKeys = true, hasQuery = true }) => {
      const { db } = warehouse;
      await db.query(
        SOURCE_TABLES +
          insert("('secret 1', '2024-01-01', 'Oslo', NULL, 1), ('secret 2', '2024-01-01', 'Bern', NULL, 1)"),
      );
      await db.query(prepare);
      await warehouse.install(customerFiles({ ...mapping, agents: { tables: [AGENTS] } }));
      await warehouse.load();
      await db.query(`INSERT INTO crm.agents VALUES ('ann', 'Ann'); ${change}`);
      const before = await warehouse.contents();

      const refusal = await warehouse.load().then(() => expect.fail("The load succeeded"), asRefusal);
      const [terminal, ci] = [true, false].map((showData) =>
        renderRefusal(refusal, { showData, displayPath: (file) => file }),
      );

      const [, file, number] = /^(customer\.yaml):(\d+):\d+: /.exec(terminal) ?? expect.fail(terminal);
      expect(readFileSync(join(warehouse.folder, file), "utf8").split("\n")[number - 1]).toMatch(line);
      for (const words of ["crm.customers", "help: ", ...says])
        for (const text of [terminal, ci]) expect(text).toContain(words);
      if (showsKeys) expect(terminal).toContain("secret");
      expect(ci).not.toMatch(/secret|03\/04/);
      if (hasQuery) {
        expect(ci).toContain("This query finds the rows");
        expect(await db.lines(refusal.details.query)).not.toEqual([]);
      }

      expect(await warehouse.contents()).toEqual(before);
      expect(await db.lines("SELECT status, r::text ~ 'secret' FROM daana_metadata.runs r ORDER BY run")).toEqual([
        "succeeded|f",
        "failed|f",
      ]);
    },
  );
});
