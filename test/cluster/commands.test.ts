// The CLI and the Action, on a profile that says `distributed: true` and on sources that are distributed.
import { expect, test } from "vitest";
import { projectOf, SHOP_SOURCES, shop } from "../migrations/world.ts";
import { CUSTOMER, mapped, repository, SHOP } from "../review/repository.ts";
import { freshDatabase } from "../support/database.ts";
import { connectionsFile } from "../support/project.ts";

async function shopProject(model = shop()) {
  const [db, project] = [await freshDatabase(), projectOf(model)];
  await db.query(`
    ${SHOP_SOURCES}
    SELECT create_distributed_table('s.items', 'at'), create_distributed_table('s.owners', 'name')`);
  project.write({ "connections.yaml": connectionsFile({ dev: db }) });
  return { db, project };
}

test("each command works on a distributed warehouse", async () => {
  const { db, project } = await shopProject();
  async function output(...args) {
    const { status, output } = await project.dmdl(...args);
    expect(status, output).toBe(0);
    return output;
  }
  await output("check", "--source");
  await output("deploy");
  expect(await db.lines("SELECT citus_table_type FROM citus_tables WHERE table_name::text ~ 'item_desc'")).toEqual([
    "distributed",
  ]);
  expect(await output("execute", "--print-sql")).toContain("-- On each shard:");
  await output("execute");
  await output("status");
  expect(await output("query", "SELECT name FROM daana_dw.view_item_with_rel WHERE item_key = '2'")).toContain("Bo");
  expect(await output("explain", "ITEM", "1")).toContain("Rome");
  // The owners share their instant, so one record stands for all that the next night repeats.
  await db.query("UPDATE s.owners SET at = '2024-01-02'");
  await output("execute");
  expect(await output("explain", "OWNER", "a")).toContain("Ann");
  expect(await db.lines("SELECT count(*) FROM daana_metadata.sweeps")).toEqual(["2"]);
  await output("retract", "OWNER", "--runs", ...(await db.lines("SELECT max(run) FROM daana_metadata.runs")));

  await db.query("INSERT INTO s.items (id, at, label) VALUES ('3', '2024-05-01', 'Sofa')");
  await output("execute");
  const labels = () => db.lines("SELECT label FROM daana_dw.view_item ORDER BY 1");
  expect(await labels()).toEqual(["Desk", "Lamp", "Sofa"]);
  await output("undo");
  await output("erase", "ITEM", "1");
  expect(await labels()).toEqual(["Desk"]);
});

test("a subquery that Citus cannot plan is refused by the check and by the load, at its place in the mapping", async () => {
  const model = shop();
  model.entities[0].columns[0].from = "(SELECT max(o.name) FROM s.owners o WHERE o.id = owner)";
  const { db, project } = await shopProject(model);
  const refused = {
    status: 1,
    output: expect.stringMatching(/mappings\/item\.yaml:\d+.*co-located.*reference table/s),
  };
  const checked = await project.dmdl("check", "--source");
  await project.dmdl("deploy");
  const loaded = await project.dmdl("execute");
  expect([checked, loaded]).toMatchObject([refused, refused]);

  await db.query("SELECT undistribute_table('s.owners'); SELECT create_reference_table('s.owners')");
  expect(await project.dmdl("execute")).toMatchObject({ status: 0 });
  expect(await db.lines("SELECT label FROM daana_dw.view_item")).toEqual(["Bo", "Bo"]);
});

test("a rehearsal reads distributed sources, and leaves nothing", async () => {
  const [{ open, edit, migrate }, db] = [await repository(SHOP), await freshDatabase()];
  await db.query(`
    CREATE SCHEMA shop;
    CREATE TABLE shop.customers AS
      SELECT id, 'N' || id AS name, 'e' AS email, CASE WHEN id <= 30 THEN 'oslo' ELSE 'Oslo' END AS city
      FROM generate_series(1, 200) id;
    CREATE TABLE shop.orders AS
      SELECT id, 'paid' AS status, 1.50 AS total, id AS customer_id, date '2024-01-01' AS day FROM generate_series(1, 10) id;
    SELECT create_distributed_table('shop.customers', 'name'), create_distributed_table('shop.orders', 'id')`);
  edit("tidy", CUSTOMER, mapped("city"), mapped("city", "initcap(city)"));
  await migrate("tidy");
  const pull = open("tidy");
  const run = await pull.run({ inputs: { "rehearsal-database-url": db.url } });
  expect(run.status, run.log).toBe(0);
  expect(pull.comments[0].body).toContain("alters `CUSTOMER.city` for 30 of 200");
  expect(await db.lines("SELECT nspname FROM pg_namespace WHERE nspname LIKE 'dmdl%'")).toEqual([]);
});
