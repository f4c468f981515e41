import { asyncBufferFromFile, parquetReadObjects } from "hyparquet";
import { expect, it } from "vitest";
import { freshDatabase, hasServer } from "./support/database.ts";
import { codeBlocks, dmdlCommands } from "./support/markdown.ts";
import { ROOT, run, runCli, scratchProject } from "./support/project.ts";

it("runs the demo on the embedded database, whatever database the shell names", async () => {
  const env = { DMDL_DATABASE_URL: "" };
  const { status, output } = await run(process.execPath, ["scripts/demo.mjs"], { cwd: ROOT, env });
  expect(status, output).toBe(0);
  const [, now, history, april] = output.replace(/ +/g, " ").split("$ dmdl query");
  expect(now).toContain("012 | ready | 3.00 | EUR | Harbour");
  expect(history).toContain("007 | 2024-04-01 00:00:00 | 2024-05-01 00:00:00 | damaged");
  expect(april).toContain("007 | damaged | 2.50 | EUR\n012 | ready | 2.50 | EUR");
}, 300_000);

it("passes the bikes' scenario with no database set up", async () => {
  const { status, output } = await runCli(["test", "--workflow", "examples/bikes"], { cwd: ROOT });
  expect([status, output]).toEqual([0, expect.stringContaining("✓ examples/bikes/tests/late-inspection.yaml")]);
});

it.skipIf(!hasServer)("takes customers and orders from CSV to Parquet as their README says", async () => {
  const db = await freshDatabase();
  const project = scratchProject();
  project.copy("examples/customer-orders");
  project.env.DMDL_DATABASE_URL = db.url;
  for (const args of [...codeBlocks(project.read("README.md"), /sh/).flatMap(dmdlCommands), ["test", "-p", "dev"]]) {
    const { status, output } = await project.dmdl(...args);
    expect(status, output).toBe(0);
  }
  const rows = await parquetReadObjects({ file: await asyncBufferFromFile(project.path("customer_orders.parquet")) });
  expect(rows.map((row) => [row.first_name, row.number_of_orders, row.most_recent_order_date])).toEqual([
    ["Amber", 3n, new Date("2024-03-14")],
    ["Basil", 2n, new Date("2024-03-15")],
    ["Coral", 1n, new Date("2024-02-27")],
    ["Dune", 0n, null],
  ]);

  project.edit("seeds/raw/customers.csv", "Dune,Instance,dune@", "Dusk,Instance,AMBER@");
  await project.dmdl("seed");
  expect(await project.dmdl("execute")).toMatchObject({ status: 1, stderr: expect.stringContaining("unique") });
  expect(await db.lines("SELECT first_name FROM marts.customer_orders WHERE customer_id = '4'")).toEqual(["Dune"]);
});
