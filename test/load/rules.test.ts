// What the model cannot show: other sessions, the real clock, large counts, and the figures that a run reports.
import { describe, expect, it, vi } from "vitest";
import { erase } from "../../src/commands/data/erase.ts";
import { undo } from "../../src/commands/data/undo.ts";
import { connectTo, hasServer, linesOf } from "../support/database.ts";
import { AGENTS, customerFiles, mapped, SERVED_BY, SOURCE_TABLES } from "./support/customers.ts";
import { startProxy } from "./support/proxy.ts";
import { useWarehouse } from "./support/warehouse.ts";

const CLOSING = { ingestion_strategy: "FULL", on_missing: "close" };
const numbered = (count) =>
  `INSERT INTO crm.customers SELECT n, '2024-01-01', 'Oslo' FROM generate_series(1, ${count}) n`;

describe.skipIf(!hasServer)("a load", () => {
  const warehouse = useWarehouse();
  const lines = (query) => warehouse.db.lines(query);

  async function start(fields, rows) {
    await warehouse.db.query(`${SOURCE_TABLES} ${rows}`);
    await warehouse.install(customerFiles(fields));
  }

  /** Loads on a session of its own, and runs `meanwhile` just before the first statement that matches. */
  async function loadAround(pattern, meanwhile) {
    const interrupt = vi.fn(meanwhile);
    const url = await startProxy(warehouse.db.url, async (statement) => {
      if (pattern.test(statement) && interrupt.mock.calls.length === 0) await interrupt();
    });
    const database = await connectTo(url);
    const summary = await warehouse.load({}, { ...warehouse.target, database }).finally(database.close);
    expect(interrupt).toHaveResolved();
    return summary;
  }

  it("dates every load clock and every written row at one instant", async () => {
    const agents = { tables: [{ ...AGENTS, entity_effective_timestamp_expression: "CURRENT_TIMESTAMP" }] };
    await start(
      { entity_effective_timestamp_expression: "now()", agents },
      `${numbered(2)}; INSERT INTO crm.agents VALUES ('ann', 'Ann')`,
    );
    const { loadTime, run } = await warehouse.load();
    const stamps = "SELECT eff_tmstp, ver_tmstp, inst_key FROM daana_dw";
    expect(await lines(`${stamps}.customer_desc UNION ${stamps}.agent_desc`)).toEqual([
      `${loadTime}|${loadTime}|${run}`,
    ]);
  });

  it("counts corrections, vanished keys and dangling links", async () => {
    await start({ ingestion_strategy: "FULL", relationships: [SERVED_BY] }, numbered(6));
    await warehouse.load();
    await warehouse.db.query(`
      DELETE FROM crm.customers WHERE id > '4';
      UPDATE crm.customers SET city = 'Rome', agent = 'nobody' WHERE id < '4'`);
    const { entities } = await warehouse.load();
    expect(entities.find(({ entity }) => entity === "CUSTOMER")).toMatchObject({
      tables: [{ table: "crm.customers", rowsRead: 4, corrections: 3, vanished: 2, closed: 0 }],
      dangling: [{ relationship: "CUSTOMER_IS_SERVED_BY_AGENT", links: 3 }],
    });
  });

  it("guards against closing all keys, or over half of them and more than ten", async () => {
    await start(CLOSING, "");
    const outcomes = [];
    for (const [keys, kept] of [
      [1, 0],
      [11, 1],
      [12, 1],
      [22, 11],
      [21, 10],
    ]) {
      await warehouse.empty();
      await warehouse.db.query(`DELETE FROM crm.customers; ${numbered(keys)}`);
      await warehouse.load();
      await warehouse.db.query(`DELETE FROM crm.customers WHERE id::integer > ${kept}`);
      outcomes.push(
        await warehouse.load().then(
          () => "closed",
          (error) => /--allow-mass-close/.exec(error.details.help)[0],
        ),
      );
    }
    const refused = "--allow-mass-close";
    expect(outcomes).toEqual([refused, "closed", refused, "closed", refused]);
  });

  it("finds a link table's instances by the identifier attribute", async () => {
    const tables = [
      { attributes: [mapped("credit", "CAST(id AS integer)")] },
      {
        table: "crm.agents",
        ingestion_strategy: "FULL",
        entity_effective_timestamp_expression: "now()",
        primary_keys: ["email || '/' || id"],
        attributes: [mapped("credit", "email")],
      },
    ];
    const relationships = [{ ...SERVED_BY, source_table: "crm.agents", target_transformation_expression: "id" }];
    await start(
      { allow_multiple_identifiers: true, tables, relationships },
      `${numbered(1)}; INSERT INTO crm.agents VALUES ('ann', 'Ann', '1'), ('bo', 'Bo', '1')`,
    );
    await warehouse.load();
    expect(await lines("SELECT customer_key, agent_key FROM daana_dw.view_customer_with_rel ORDER BY 2")).toEqual([
      "1|ann",
      "1|bo",
    ]);
  });

  it("reads all tables of a database as they were at one moment", async () => {
    await start({ agents: { tables: [AGENTS] } }, numbered(1));
    await loadAround(/"crm"\."customers"/, () => warehouse.db.query("UPDATE crm.customers SET city = 'Rome'"));
    expect(await lines("SELECT city FROM daana_dw.view_customer")).toEqual(["Oslo"]);
  });

  it("never blocks readers, and makes the next load wait and then see its work", async () => {
    await start({ relationships: [SERVED_BY] }, numbered(3));
    const [reader, database] = [await warehouse.db.connect(), await warehouse.db.connect()];
    let queued: ReturnType<typeof warehouse.load>;
    const first = await loadAround(/^COMMIT/, async () => {
      const everything = [
        "view_customer_with_rel",
        "view_customer_hist",
        "f_customer(now())",
        "customer_desc",
        "customer_agent_x",
      ];
      const counts = everything.map((name) => `(SELECT count(*) FROM daana_dw.${name})`);
      expect(await linesOf(reader, `SET lock_timeout = 100; SELECT ${counts}`)).toEqual(["0|0|0|0|0"]);
      queued = warehouse.load({}, { ...warehouse.target, database });
      const waiting = "SELECT count(*) FROM pg_stat_activity WHERE usename = current_user AND wait_event_type = 'Lock'";
      await expect.poll(() => lines(waiting), { timeout: 30_000 }).toEqual(["1"]);
    });
    expect([first.rowsWritten, (await queued).rowsWritten]).toEqual([3, 0]);
  });

  it("skips an erased instance under each of its names, and links to it", async () => {
    const agents = { allow_multiple_identifiers: true, tables: [{ ...AGENTS, primary_keys: ["id", "email"] }] };
    await start(
      { agents, relationships: [SERVED_BY] },
      `${numbered(1)}; UPDATE crm.customers SET agent = 'zed@example.com'; INSERT INTO crm.agents VALUES ('zed', 'Zed', 'zed@example.com')`,
    );
    await warehouse.load();
    await erase(warehouse.target, { entity: "AGENT", keys: ["zed@example.com"] });
    await warehouse.db.query("UPDATE crm.agents SET id = NULL");
    await warehouse.load();
    expect((await warehouse.contents()).join()).not.toMatch(/zed/i);
    expect(await lines("SELECT customer_key, city, agent_key FROM daana_dw.view_customer_with_rel")).toEqual([
      "1|Oslo|NULL",
    ]);
  });

  it("cannot be undone when there is none, or past a run that does not stand", async () => {
    await start({}, numbered(1));
    await expect(undo(warehouse.target)).rejects.toThrow("no load to undo");
    const { run } = await warehouse.load();
    await undo(warehouse.target);
    await warehouse.load();
    await expect(undo(warehouse.target, { to: run })).rejects.toThrow("not a load that stands");
  });
});
