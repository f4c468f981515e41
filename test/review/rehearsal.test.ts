import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readHistory } from "../../src/migrations/chain/history.ts";
import { blueprintAfter } from "../../src/migrations/chain/migration.ts";
import { warehouseSql } from "../../src/migrations/chain/write.ts";
import { diskFiles } from "../../src/workspace/disk.ts";
import { startAction } from "../fake-github/runner.ts";
import { freshDatabase, hasServer, PASSWORD } from "../support/database.ts";
import { attribute, CUSTOMER, MODEL, mapped, ORDER, openThreads, repository, SHOP } from "./repository.ts";

const SOURCES = `
  CREATE SCHEMA shop;
  CREATE TABLE shop.customers AS
    SELECT id, 'Private ' || id AS name, 'p' || id || '@example.com' AS email,
      CASE WHEN id <= 3 THEN '' WHEN id <= 1207 THEN 'oslo' ELSE 'Oslo' END AS city,
      CASE WHEN id % 2 = 0 THEN '555' END AS phone
    FROM generate_series(1, 2000) id;
  CREATE TABLE shop.orders AS
    SELECT id, 'paid' AS status, 1.50 AS total, id AS customer_id, date '2024-01-01' AS day FROM generate_series(1, 10) id`;

async function rehearsing(files = SHOP) {
  const [shop, database] = [await repository(files), await freshDatabase()];
  await database.query(SOURCES);
  const inputs = { "rehearsal-database-url": database.url };
  const scratch = () => database.lines("SELECT nspname FROM pg_namespace WHERE nspname LIKE 'dmdl%'");
  return { ...shop, database, inputs, scratch };
}

const impactOf = (run) => JSON.parse(readFileSync(run.outputs.report, "utf8")).rehearsal.impact;

describe.skipIf(!hasServer)("the rehearsal", () => {
  it("counts what changes in the touched entities, and shows no value", async () => {
    const { open, edit, addAttribute, migrate, inputs, scratch, database } = await rehearsing();
    // Loading this entity would fail.
    await database.query("UPDATE shop.orders SET id = NULL");
    addAttribute("tidy", "phone", "phone");
    edit("tidy", CUSTOMER, mapped("city"), mapped("city", "nullif(initcap(city), '')"));
    await migrate("tidy");
    const pull = open("tidy");
    const run = await pull.run({ inputs });

    expect(run.status).toBe(0);
    expect(pull.comments[0].body).toContain(
      "This change alters `CUSTOMER.city` for 1,204 of 2,000 (and clears 3) and fills `CUSTOMER.phone` for 1,000 of 2,000.",
    );
    expect(run.log + run.summary).not.toMatch(/oslo|Private/i);
    expect(run.log + run.summary).not.toContain(encodeURIComponent(PASSWORD));
    expect(await scratch()).toEqual([]);
  });

  it("fails on rows that a policy hides, unless the profile accepts that", async () => {
    const { open, edit, addAttribute, migrate, inputs, database } = await rehearsing();
    await database.query(`
      CREATE POLICY few ON shop.customers USING (id <= 10);
      ALTER TABLE shop.customers ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY`);
    addAttribute("tidy", "phone", "phone");
    await migrate("tidy");
    const pull = open("tidy");
    expect(await pull.run({ inputs })).toMatchObject({ status: 1, log: expect.stringMatching(/row-level security/i) });
    edit("tidy", "connections.yaml", "    url:", "    row_security: on\n    url:");
    expect(impactOf(await pull.run({ inputs }))).toMatchObject([{ instances: { after: 10 } }]);
  });

  it("follows renames and new types, and counts instances, links and history", async () => {
    const { open, edit, inputs } = await rehearsing();
    edit("more", MODEL, attribute("status"), `${attribute("state")}          renamed_from: status\n`);
    edit("more", MODEL, "NUMBER", "STRING");
    edit("more", ORDER, "id: status", "id: state");
    edit("more", ORDER, "[id]", "[id]\n        where: id > 2\n        entity_effective_timestamp_expression: day");
    edit("more", ORDER, "customer_id", "least(customer_id, 9)");
    const [impact] = impactOf(await open("more").run({ inputs }));
    expect(impact).toMatchObject({
      entity: "ORDER",
      instances: { before: 10, after: 8, added: 0, cleared: 2 },
      history: { added: 8, cleared: 10 },
      relationships: [{ id: "ORDER_PLACED_BY_CUSTOMER", added: 1, cleared: 3 }],
    });
    expect(impact.attributes.map(({ id, added, changed, cleared }) => [id, added, changed, cleared]).sort()).toEqual([
      ["state", 0, 0, 2],
      ["total", 0, 0, 2],
    ]);
  });

  it("resolves links through the aliases of an entity that is not touched", async () => {
    const aliased = SHOP[CUSTOMER]
      .replace("    tables", "    allow_multiple_identifiers: true\n$&")
      .replace("[id]", "[id, email]");
    const { open, edit, inputs } = await rehearsing({ ...SHOP, [CUSTOMER]: aliased });
    edit("email", ORDER, "customer_id", "concat('p', customer_id, '@example.com')");
    const run = await open("email").run({ inputs });
    expect(impactOf(run)).toMatchObject([{ entity: "ORDER", relationships: [{ after: 10, added: 0, cleared: 0 }] }]);
    expect(run.summary).toContain("The rehearsal loaded the same data before and after.");
  });

  it("measures a first pull request and a removed entity", async () => {
    const { origin, open, edit, inputs } = await rehearsing();
    edit("drop", MODEL, / {4}- id: ORDER.*/s.exec(SHOP[MODEL])[0], "");
    origin.commit("drop", { [ORDER]: null });
    expect(impactOf(await open("drop").run({ inputs }))).toMatchObject([
      { entity: "ORDER", instances: { cleared: 10 } },
    ]);

    const empty = await repository({ "README.md": "Soon\n" }, { migrated: [] });
    empty.origin.commit("first", SHOP);
    expect((await empty.open("first").run({ inputs })).summary).toContain("adds 2,000 `CUSTOMER` instances");
  });

  it("turns a missing column, a failed load and a failed scenario into comments without data", async () => {
    const { origin, open, edit, addAttribute, inputs, scratch } = await rehearsing();
    addAttribute("age", "age", "phoen");
    const pull = open("age");
    await pull.run({ inputs });
    expect(pull.threads[0]).toMatchObject({ path: CUSTOMER, body: expect.stringContaining("phone") });

    edit("age", CUSTOMER, "phoen", "name::integer");
    const steps =
      "  - given:\n      shop.orders: [{ id: 1, status: new }]\n    expect:\n      view_order: [{ status: old }]\n";
    origin.commit("age", { "tests/status.yaml": `steps:\n${steps}` });
    const run = await pull.run({ inputs });
    expect(run.annotations.map(({ title }) => title)).toEqual(["scenario", "load", "migration-missing"]);
    expect(openThreads(pull)).toHaveLength(3);
    expect(JSON.stringify([run, pull.threads, readFileSync(run.outputs.report, "utf8")])).not.toContain("Private");
    expect(await scratch()).toEqual([]);
  });

  it("keeps the server's words and its address out of the comment", async () => {
    const { open, addAttribute, inputs, database } = await rehearsing();
    addAttribute("cast", "relation", "('x' || id * 7777)::regclass::text");
    const pull = open("cast");
    const run = await pull.run({ inputs });
    expect(run.annotations[0].title).toBe("load");
    expect(run.log + run.summary).not.toContain("x7777");

    await pull.run({ inputs: { "rehearsal-database-url": `${database.url}_absent` } });
    expect(pull.comments[0].body).toContain("The rehearsal did not finish");
    expect(pull.comments[0].body).not.toMatch(/absent|127\.0/);
  });

  it("stops at its time limit, and sweeps up after a run that was killed", async () => {
    const { github, open, addAttribute, migrate, inputs, scratch, database } = await rehearsing();
    addAttribute("slow", "slow", "(SELECT 'x' FROM pg_sleep(600))");
    await migrate("slow");
    const pull = open("slow");
    const killed = startAction(github, { ...pull.event(), inputs });
    const sleeping = () =>
      database.lines("SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND usename = user");
    await expect.poll(sleeping, { timeout: 60_000 }).not.toEqual([]);
    killed.child.kill("SIGKILL");
    await killed.finished;
    await expect.poll(sleeping, { timeout: 60_000 }).toEqual([]);
    const left = await scratch();
    expect(left).toHaveLength(3);

    const run = await pull.run({ inputs: { ...inputs, "rehearsal-minutes": "0.05" } });
    expect(run.status).toBe(0);
    expect(run.summary).toContain("It passed its limit of 0.05 minutes");
    expect(await scratch()).toEqual([]);
  });

  it("runs nothing under pull_request_target, on a gated warehouse or on another profile", async () => {
    const connections = `${SHOP["connections.yaml"]}  crm:\n    type: postgresql\n    url: \${CRM_URL}\n`;
    const { origin, open, edit, inputs, database } = await rehearsing({ ...SHOP, "connections.yaml": connections });
    await database.query("CREATE SEQUENCE shop.calls");
    edit("count", CUSTOMER, mapped("city"), mapped("city", "nextval('shop.calls')"));
    const pull = open("count");
    expect((await pull.run({ event: "pull_request_target", inputs })).summary).toContain("no rehearsal under");

    edit("other", CUSTOMER, "[id]", "[id]\n        connection: crm");
    const other = await open("other").run({ inputs, env: { CRM_URL: database.url } });
    expect(other.summary).toContain("CUSTOMER reads another database");
    expect(other.summary).not.toContain("**Data:**");

    const { chain } = await readHistory(diskFiles(origin.checkout("main")));
    await database.query(`${warehouseSql(blueprintAfter(chain), { target: "dw", stage: "st", metadata: "meta" })}`);
    await database.query(
      "INSERT INTO meta.approvals (operation, proof, actor, gated) VALUES ('deploy', 'review', 'a', true)",
    );
    expect((await pull.run({ inputs })).summary).toContain("holds a gated warehouse");
    expect(await database.lines("SELECT is_called FROM shop.calls")).toEqual(["f"]);
  });
});

describe.skipIf(!hasServer)("a review of marts", () => {
  const SALES = "marts/sales.sql";
  const files = {
    ...SHOP,
    "workflow.yaml": `${SHOP["workflow.yaml"]}  marts:
    - {id: sales, definition: By city, sql: ${SALES}, materialized: true, tests: {city: [unique]}}
    - {id: top, definition: The best, sql: marts/top.sql}
    - {id: people, definition: Everyone, sql: marts/people.sql}\n`,
    [SALES]: "select city,\n  sum(total) as total\nfrom view_order_with_rel\ngroup by 1\n",
    "marts/top.sql": "select city from daana_dw.sales order by total desc limit 1",
    "marts/people.sql": "select email from view_customer",
  };

  it("shows their diff and what a change reaches, and builds just those", async () => {
    const { open, edit, migrate, inputs, scratch } = await rehearsing(files);
    edit("more", SALES, "sum(total)", "2 * sum(total)");
    edit("more", ORDER, mapped("status"), mapped("status", "upper(status)"));
    await migrate("more");
    const { status, summary } = await open("more").run({ inputs });
    expect(status).toBe(0);
    expect(summary).toContain("changes the mart `sales`");
    expect(summary).toMatch(
      /`sales` \| changed, and reads `ORDER`, which changes \| 2 \|\n\| `top` \| reads `ORDER` and `sales`, which change \| 1 \|\n\n/,
    );
    expect(summary).toContain("```diff\n select city,\n-  sum(total) as total\n+  2 * sum(total) as total\n");
    expect(await scratch()).toEqual([]);
  });

  it("fails on the line of one that reads a renamed attribute, or that the server refuses", async () => {
    const { open, edit, migrate, inputs } = await rehearsing(files);
    edit("rename", MODEL, attribute("email"), `${attribute("mail")}          renamed_from: email\n`);
    edit("rename", CUSTOMER, "id: email", "id: mail");
    const renamed = await open("rename").run({ inputs });
    expect([renamed.status, renamed.summary]).toEqual([
      1,
      expect.stringMatching(/marts\/people.sql:1.*now called mail/),
    ]);

    edit("sum", SALES, "sum(total)", "sum(status)");
    await migrate("sum");
    const refused = await open("sum").run({ inputs });
    expect([refused.status, refused.summary]).toEqual([
      1,
      expect.stringMatching(/marts\/sales.sql:2.*cannot be built: function sum/),
    ]);
  });
});
