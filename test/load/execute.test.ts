// The options and the output of `execute`, `undo` and `erase`, through the built command.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, it } from "vitest";
import { hasServer } from "../support/database.ts";
import { runCli } from "../support/project.ts";
import { AGENTS, customerFiles, mapped, SERVED_BY, SOURCE_TABLES } from "./support/customers.ts";
import { useWarehouse } from "./support/warehouse.ts";

const FIELDS = {
  ingestion_strategy: "INCREMENTAL",
  batch_expression: "changed",
  relationships: [SERVED_BY],
  agents: { tables: [{ ...AGENTS, on_missing: "close" }] },
};

describe.skipIf(!hasServer)("the command line", () => {
  const warehouse = useWarehouse();
  const dmdl = (...args) => runCli(args, { cwd: warehouse.folder });
  const succeed = async (...args) => {
    const outcome = await dmdl(...args);
    expect(outcome.status, outcome.output).toBe(0);
    return outcome;
  };
  const keys = async () =>
    (
      await warehouse.db.lines(
        "SELECT customer_key FROM daana_dw.view_customer UNION ALL SELECT agent_key FROM daana_dw.view_agent ORDER BY 1",
      )
    ).join(" ");

  beforeEach(async () => {
    await warehouse.db.query(`${SOURCE_TABLES}
      INSERT INTO crm.customers VALUES ('1', '2024-01-01', 'Oslo', 'ann'), ('2', '2024-02-01', 'Bern', 'nobody');
      INSERT INTO crm.agents VALUES ('ann', 'Ann')`);
    await warehouse.install(customerFiles(FIELDS));
  });

  it("logs a line per table, and ends with the figures", async () => {
    const { stdout, stderr } = await succeed("execute");
    expect(stderr).toMatch(/AGENT from crm\.agents\n.*CUSTOMER from crm\.customers\n/);
    expect(stdout).toMatch(/^CUSTOMER +2 +4 +0 +0 +0 +1$/m);
    expect(stdout).toMatch(/read 3 rows and wrote 6 in [\d.]+ s\.\n.*Workflow execution completed successfully\n$/);
  });

  it("saves nothing, not even a log entry, with --dry-run or --print-sql", async () => {
    const before = await warehouse.contents();
    const summary = JSON.parse((await succeed("execute", "--dry-run", "--format", "json")).stdout);
    expect(summary).toMatchObject({ dryRun: true, rowsRead: 3, rowsWritten: 6 });
    expect((await succeed("execute", "--print-sql")).stdout).toContain('INSERT INTO "daana_dw"."customer_desc"');
    const { statements } = JSON.parse((await succeed("execute", "--print-sql", "--format", "json")).stdout);
    expect(statements).toContainEqual({ sql: expect.stringContaining('INSERT INTO "daana_dw"."customer_desc"') });
    expect(await warehouse.contents()).toEqual(before);
    expect(await warehouse.db.lines("TABLE daana_metadata.runs")).toEqual([]);
  });

  it("loads what --entity, a batch window and --full select", async () => {
    await succeed("execute", "--entity", "CUSTOMER", "--batch-start", "2024-01-15", "--batch-end", "2024-02-15");
    expect(await keys()).toBe("2");
    await warehouse.load();
    await warehouse.db.query("INSERT INTO crm.customers VALUES ('3', '2023-01-01')");
    await succeed("execute", "--full");
    expect(await keys()).toBe("1 2 3 ann");
    await expect(warehouse.load({ entities: ["CUSTOMERS"] })).rejects.toThrow(/Did you mean.*CUSTOMER/);
    expect((await dmdl("execute", "--batch-start", "2024-01-15")).status).toBe(2);
  });

  it("closes every key only with --allow-mass-close", async () => {
    await warehouse.load();
    await warehouse.db.query("DELETE FROM crm.agents");
    expect(await dmdl("execute")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/agent\.yaml:\d+:\d+: error/),
    });
    await succeed("execute", "--allow-mass-close");
    expect(await keys()).toBe("1 2");
  });

  it("refuses files that differ from the warehouse, unless --deployed ignores them", async () => {
    const edited = customerFiles({ ...FIELDS, attributes: [mapped("city", "upper(city)")] });
    writeFileSync(join(warehouse.folder, "customer.yaml"), edited["customer.yaml"]);
    expect(await dmdl("execute")).toMatchObject({ status: 1, stderr: expect.stringContaining("--deployed") });
    await succeed("execute", "--deployed");
    expect(await warehouse.db.lines("SELECT city FROM daana_dw.view_customer ORDER BY 1")).toEqual(["Bern", "Oslo"]);
  });

  describe("with a large project, which it checks only when its files are new to the warehouse", () => {
    const large = (fields) => {
      const files = customerFiles(fields);
      return { ...files, "model.yaml": `${files["model.yaml"]}${"# Notes on the model\n".repeat(1000)}` };
    };
    const UPPER = { ...FIELDS, attributes: [mapped("city", "upper(city)")] };
    const write = (file, text) => writeFileSync(join(warehouse.folder, file), text);
    const refuses = async (said) =>
      expect(await dmdl("execute")).toMatchObject({ status: 1, output: expect.stringMatching(said) });

    beforeEach(async () => {
      await warehouse.write(large(FIELDS));
      await succeed("execute");
    });

    it("loads again, and still names the line of an expression that fails", async () => {
      await warehouse.db.query("INSERT INTO crm.customers VALUES ('3', '2024-03-01')");
      await succeed("execute");
      expect(await keys()).toBe("1 2 3 ann");
      await warehouse.db.query("ALTER TABLE crm.customers RENAME city TO town");
      await refuses(/customer\.yaml:\d+:\d+: error: .*'city'/);
    });

    it("sees an edit, a mistake and a lost file", async () => {
      write("customer.yaml", large(UPPER)["customer.yaml"]);
      await refuses(/differ from what is deployed/);
      write("customer.yaml", "entity_id: [");
      await refuses(/customer\.yaml:1:\d+: error/);
      rmSync(join(warehouse.folder, "customer.yaml"));
      await refuses(/workflow\.yaml:\d+:\d+: error.*customer\.yaml/);
    });

    it("sees a mistake in the workflow and in the profiles", async () => {
      write("workflow.yaml", `${large(FIELDS)["workflow.yaml"]}modle: x\n`);
      await refuses(/workflow\.yaml:\d+:\d+: error.*modle/);
      write("connections.yaml", "connections: [");
      await refuses(/workflow\.yaml:\d+:\d+: error.*connections\.yaml:1:\d+: error/s);
    });

    it("sees a deploy from another checkout, also after that has loaded", async () => {
      await warehouse.deploy(large(UPPER));
      await warehouse.write(large(FIELDS));
      await refuses(/differ from what is deployed/);
      await succeed("execute", "--deployed");
      await refuses(/differ from what is deployed/);
    });
  });

  it("goes back to a run with undo --to, and forgets keys for good with erase", async () => {
    const { run } = await warehouse.load();
    const then = await warehouse.contents({ physical: false });
    for (const city of ["Rome", "Lyon"]) {
      await warehouse.db.query(`UPDATE crm.customers SET city = '${city}', changed = changed + interval '2 months'`);
      await warehouse.load();
    }
    await succeed("undo", "--to", run);
    expect(await warehouse.contents({ physical: false })).toEqual(then);

    await succeed("erase", "CUSTOMER", "1", "2");
    await warehouse.load({ full: true });
    expect(await keys()).toBe("ann");
    expect((await warehouse.contents()).join()).not.toMatch(/Oslo|Bern|Lyon|nobody/);
  });
});
