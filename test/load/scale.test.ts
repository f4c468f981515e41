// Sizes at which the engine changes its statements, and which the model's small cases never reach.
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { stringify } from "yaml";
import { hasServer, isCluster } from "../support/database.ts";
import { serverBinaries, startServer } from "../support/server.ts";
import { customerFiles, described, mapped, SERVED_BY, SOURCE_TABLES } from "./support/customers.ts";
import { timestampOf } from "./support/hours.ts";
import { useWarehouse, Warehouse } from "./support/warehouse.ts";

const range = (length) => Array.from({ length }, (_, index) => index + 1);

/** Entities E1, E2… with text attributes a1, a2…, all mapped from one table. */
function manyFiles(entityCount, attributeCount) {
  const ids = range(attributeCount).map((n) => `a${n}`);
  const attributes = ids.map((id) => ({ ...described(id), type: "STRING" }));
  const entities = range(entityCount).map((n) => ({ ...described(`E${n}`), attributes }));
  const table = {
    table: "crm.customers",
    primary_keys: ["id"],
    attributes: range(attributeCount).map((n) => mapped(`a${n}`, `nullif(id::integer + ${n}, revision)`)),
  };
  const files = [
    ["model.yaml", { model: { ...described("MANY"), entities } }],
    [
      "workflow.yaml",
      { workflow: { ...described("FLOW"), model: "model.yaml", mappings: ["E*.yaml"], connection: "dev" } },
    ],
    ...entities.map(({ id }) => [`${id}.yaml`, { entity_id: id, mapping_groups: [{ name: "main", tables: [table] }] }]),
  ];
  return Object.fromEntries(
    files.map(([file, content]) => [file, stringify(content, { aliasDuplicateObjects: false })]),
  );
}

describe.skipIf(!hasServer)("a large load", () => {
  const warehouse = useWarehouse();
  const run = (statements) => warehouse.db.query(statements);
  const expectSameRows = async (actual, expected) =>
    expect(
      await warehouse.db.lines(
        `(${actual} EXCEPT ALL (${expected})) UNION ALL ((${expected}) EXCEPT ALL ${actual}) LIMIT 5`,
      ),
    ).toEqual([]);

  const closing = { ingestion_strategy: "FULL", on_missing: "close" };
  it.each([
    ["FULL, with a primary key", closing, "ADD PRIMARY KEY (id)", true],
    ["FULL", closing, undefined, true],
    ["FULL_LOG", {}, undefined, true],
    ["FULL, by the rows that changed", closing, "ADD PRIMARY KEY (id)", false],
    ["FULL_LOG, by the rows that changed", {}, undefined, false],
  ])("of 25,000 rows keeps the history that plain SQL finds: %s", async (_, fields, primaryKey, comparesAll) => {
    await run(`${SOURCE_TABLES}
      INSERT INTO crm.customers SELECT n, '2024-01-01', nullif(n % 50, 0), NULL, n FROM generate_series(1, 25000) n;
      ${primaryKey ? `ALTER TABLE crm.customers ${primaryKey}` : ""};
      ANALYZE crm.customers;
      CREATE TABLE crm.seen AS SELECT id, changed, city, true AS present FROM crm.customers`);
    await warehouse.install(customerFiles(fields));
    await warehouse.load({ loadTime: "2024-02-01" });

    await run(`
      UPDATE crm.customers SET city = 'corrected' WHERE revision % 100 = 1;
      UPDATE crm.customers SET city = nullif(revision % 3, 0), changed = '2024-01-02' WHERE revision % 100 = 2;
      UPDATE crm.customers SET changed = '2024-01-02' WHERE revision % 100 = 3;
      INSERT INTO crm.customers SELECT 'new' || n, '2024-01-03', 'new' FROM generate_series(1, 100) n;
      DELETE FROM crm.seen WHERE (id, changed) IN (SELECT id, changed FROM crm.customers);
      INSERT INTO crm.seen SELECT id, changed, city, true FROM crm.customers;
      DELETE FROM crm.customers WHERE revision % 100 = 4`);
    if (fields.on_missing)
      await run("INSERT INTO crm.seen SELECT n, '2024-02-02', NULL, false FROM generate_series(4, 25000, 100) n");
    const statements = [];
    const tuning = { off: comparesAll ? ["changed-rows"] : [] };
    await warehouse.load({ loadTime: "2024-02-02", tuning, onStatement: (statement) => statements.push(statement) });
    if (comparesAll) expect(statements.join("\n")).toMatch(/CREATE (\w+ )?TABLE \S+ .*\bAS\b/);
    expect((await warehouse.load()).rowsWritten).toBe(0);

    await expectSameRows(
      "SELECT customer_key, eff_tmstp, city FROM daana_dw.view_customer_hist",
      `SELECT id, changed, city FROM (
        SELECT *, lag((city, present)::text) OVER (PARTITION BY id ORDER BY changed) AS before FROM crm.seen) s
      WHERE before IS DISTINCT FROM (city, present)::text`,
    );
    if (primaryKey) return;
    await run("INSERT INTO crm.customers VALUES ('777', '2024-01-01', 'tied')");
    await expect(warehouse.load()).rejects.toThrow(/^2 rows .* disagree on 'city'/);
  });

  it("of a daily snapshot rewrites only the changed keys, and still places a late row between any two nights", async () => {
    const nights = range(5).map((n) => `2024-01-0${n + 1}`);
    await run(`${SOURCE_TABLES}
      ALTER TABLE crm.customers ADD PRIMARY KEY (id);
      INSERT INTO crm.customers SELECT n, '2024-01-01', 'Oslo', NULL, n FROM generate_series(1, 25000) n;
      ANALYZE crm.customers;
      CREATE TABLE crm.seen AS SELECT id, changed, city FROM crm.customers`);
    await warehouse.install(customerFiles());
    await warehouse.load();
    const deliver = async (changes) => {
      await run(`${changes}; INSERT INTO crm.seen SELECT id, changed, city FROM crm.customers`);
      return warehouse.load();
    };
    for (const [index, night] of nights.entries()) {
      const { loadTime } = await deliver(`
        DELETE FROM crm.customers WHERE revision % 1000 = 500 + ${index};
        UPDATE crm.customers SET changed = '${night}', city = CASE WHEN revision % 1000 = ${index} THEN 'Bern' ELSE city END`);
      const written = `SELECT count(*) FROM daana_stage.customer_newest WHERE ver = '${loadTime}'`;
      expect(await warehouse.db.lines(written)).toEqual(["25"]);
    }
    await deliver(`
      DELETE FROM crm.customers;
      INSERT INTO crm.customers SELECT n, timestamp '2024-01-01 12:00' + n % 6 * interval '1 day', 'Late'
      FROM generate_series(1, 25000) n WHERE n % 500 < 10`);
    await expectSameRows(
      "SELECT customer_key, eff_tmstp, city FROM daana_dw.view_customer_hist",
      `SELECT id, changed, city FROM (
        SELECT *, lag(city) OVER (PARTITION BY id ORDER BY changed) AS before FROM crm.seen) s
      WHERE before IS DISTINCT FROM city`,
    );
  });

  const FILL = "INSERT INTO crm.customers SELECT n, '2024-01-01', 'Oslo', 'a' || n, n FROM generate_series(1, 25000) n";
  const MOVE = "UPDATE crm.customers SET city = 'Bern', changed = '2024-01-02' WHERE revision % 100 = 0";
  const expectMoved = () =>
    expectSameRows(
      "SELECT customer_key, city FROM daana_dw.view_customer",
      "SELECT n::text, CASE WHEN n % 100 = 0 THEN 'Bern' ELSE 'Oslo' END FROM generate_series(1, 25000) n",
    );

  it("needs the right to read only the mapped columns", async () => {
    await run(`${SOURCE_TABLES} ${FILL}; ANALYZE crm.customers`);
    await warehouse.install(customerFiles());
    await warehouse.load();
    await warehouse.db.admin(`
      ${MOVE};
      ALTER TABLE crm.customers OWNER TO CURRENT_USER;
      GRANT SELECT (id, changed, city) ON crm.customers TO ${warehouse.db.name}`);
    await warehouse.load();
    await expectMoved();
  });

  it("from another database leaves no table behind", async () => {
    await warehouse.other.query(`${SOURCE_TABLES} ${FILL}`);
    await warehouse.install(customerFiles({ connection: "other" }));
    const tables = () =>
      warehouse.db.lines("SELECT tablename FROM pg_tables WHERE schemaname LIKE 'daana%' ORDER BY 1");
    const before = await tables();
    await warehouse.load();
    await warehouse.other.query(MOVE);
    await warehouse.load();
    await expectMoved();
    expect(await tables()).toEqual(before);
  });

  it.each([
    ["a few", "revision % 50 = 0", true],
    ["all", "true", false],
  ])("finds the instances when %s of its rows have only an alias", async (_, condition, isListed) => {
    await run(`${SOURCE_TABLES} ${FILL}; ANALYZE crm.customers`);
    await warehouse.install(customerFiles({ allow_multiple_identifiers: true, primary_keys: ["id", "agent"] }));
    await warehouse.load();
    await run(`${MOVE}; UPDATE crm.customers SET id = NULL WHERE ${condition}`);
    const { entities } = await warehouse.load({ entities: ["CUSTOMER"] });
    expect(entities[0].paths.includes("own-keys")).toBe(isListed && !isCluster);
    await expectMoved();
  });

  it("of a link table starts and ends the links that changed, and closes the keys that left", async () => {
    await run(`${SOURCE_TABLES}
      INSERT INTO crm.customers
      SELECT n / 3, timestamp '2024-01-01' + n % 3 * interval '1 hour', NULL, n % 7, n FROM generate_series(0, 29999) n`);
    await warehouse.install(customerFiles({ ingestion_strategy: "FULL", attributes: [], relationships: [SERVED_BY] }));
    await warehouse.load();
    await run(`
      UPDATE crm.customers SET agent = 'new', changed = '2024-01-02' WHERE revision % 100 = 1;
      DELETE FROM crm.customers WHERE revision % 100 = 2 OR id LIKE '%77'`);
    await warehouse.load();
    await expectSameRows(
      "SELECT customer_key, agent_key, eff_tmstp FROM daana_dw.view_customer_is_served_by_agent",
      "SELECT id, agent, changed FROM crm.customers",
    );
    await expectSameRows("SELECT customer_key FROM daana_dw.view_customer", "SELECT DISTINCT id FROM crm.customers");
    expect((await warehouse.load()).rowsWritten).toBe(0);
  });

  it("remembers each of 70 repeats, within a load and over many", async () => {
    const hours = (from, to) => `generate_series(timestamp '${timestampOf(from)}', '${timestampOf(to)}', '2 hours')`;
    const deliver = async (select) => {
      await run(`DELETE FROM crm.customers; INSERT INTO crm.customers ${select}`);
      await warehouse.load();
    };
    await run(SOURCE_TABLES);
    await warehouse.install(customerFiles());
    await deliver(`SELECT 1, t, 'even' FROM ${hours(0, 68)} t`);
    for (const n of range(35)) await deliver(`SELECT 1, '${timestampOf(68 + 2 * n)}', 'even'`);
    await deliver(`SELECT 1, t, 'odd' FROM ${hours(1, 139)} t`);
    await expectSameRows(
      "SELECT eff_tmstp, city FROM daana_dw.view_customer_hist",
      `SELECT t, 'even' FROM ${hours(0, 138)} t UNION SELECT t, 'odd' FROM ${hours(1, 139)} t`,
    );
  });

  it("of 40 attributes writes a row for each value that is not NULL", async () => {
    await run(`${SOURCE_TABLES} INSERT INTO crm.customers (id, revision) SELECT n, 30 FROM generate_series(1, 5) n`);
    await warehouse.install(manyFiles(1, 40));
    await warehouse.load();
    await expectSameRows(
      "SELECT e1_key, name, val_str FROM daana_dw.v_e1_desc",
      "SELECT k::text, 'E1_a' || a, (k + a)::text FROM generate_series(1, 5) k, generate_series(1, 40) a WHERE k + a <> 30",
    );
  });

  it.skipIf(isCluster)("of unchanged entities takes as many round trips for 12 as for 2", async () => {
    await run(`${SOURCE_TABLES} INSERT INTO crm.customers (id) VALUES (1), (2)`);
    async function roundTrips(entities) {
      await warehouse.install(manyFiles(entities, 2));
      const { database } = warehouse.target;
      const counting = { ...database, query: vi.fn(database.query), queryEach: vi.fn(database.queryEach) };
      // Rows count as written for as long as another test's transaction is older than they are.
      await vi.waitFor(
        async () => {
          vi.clearAllMocks();
          await warehouse.load({}, { ...warehouse.target, database: counting });
          expect(counting.query.mock.calls.join()).not.toMatch(/INSERT INTO (pg_temp|"daana_stage")/);
        },
        { timeout: 60_000 },
      );
      return counting.query.mock.calls.length + counting.queryEach.mock.calls.length;
    }
    expect(await roundTrips(12)).toBe(await roundTrips(2));
  });

  it("names each table that fails among those that are asked together, and loads the others", async () => {
    await run(`${SOURCE_TABLES} INSERT INTO crm.customers (id) VALUES (1), (2)`);
    const files = manyFiles(4, 1);
    const edited = (file, before, after) => ({ [file]: files[file].replace(before, after) });
    await warehouse.install({
      ...files,
      ...edited("E2.yaml", "revision", "revised"),
      ...edited("E3.yaml", /( +)primary_keys/, "$1where: 1 / (id::integer - 2) <> 0\n$&"),
    });
    const failure = await warehouse.load({ keepGoing: true }).catch((error) => error);
    expect([failure, ...failure.details.others].map(({ message }) => message)).toEqual([
      expect.stringMatching(/attribute 'a1' cannot be evaluated.*"revised"/),
      expect.stringMatching(/reading the table fails on some row/),
    ]);
    expect(failure.summary.entities.map(({ entity, rowsWritten }) => [entity, rowsWritten])).toEqual([
      ["E1", 2],
      ["E4", 2],
    ]);
  });
});

it.skipIf(!serverBinaries())("200 entities load twice on a server with the default limit on locks", async () => {
  const server = await startServer({ settings: { fsync: "off" } });
  const warehouse = new Warehouse();
  onTestFinished(() => warehouse.close().finally(server.stop));
  await warehouse.open(server.url);
  await warehouse.db.query(`${SOURCE_TABLES} INSERT INTO crm.customers (id) VALUES (1), (2)`);
  await warehouse.install(manyFiles(200, 2));
  expect((await warehouse.load()).rowsWritten).toBe(800);
  await warehouse.db.query("UPDATE crm.customers SET revision = 2");
  expect((await warehouse.load()).rowsWritten).toBe(200);
});
