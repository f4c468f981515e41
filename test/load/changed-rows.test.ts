import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { erase } from "../../src/commands/data/erase.ts";
import { undo } from "../../src/commands/data/undo.ts";
import { script } from "../../src/sql/script.ts";
import { hasServer, isCluster } from "../support/database.ts";
import { customerFiles, mapped } from "./support/customers.ts";
import { useWarehouse } from "./support/warehouse.ts";

const COLUMNS = "id integer NOT NULL, city text, town text, changed timestamp DEFAULT '2024-01-01', hidden boolean";
const ROWS = "SELECT i, 'city ' || i, 'town ' || i FROM generate_series(1, 40) i";
const PLAIN = `CREATE TABLE crm.customers (${COLUMNS}, PRIMARY KEY (id)); INSERT INTO crm.customers ${ROWS}`;
const PARTITIONED = `
  CREATE TABLE crm.customers (${COLUMNS}, PRIMARY KEY (id)) PARTITION BY RANGE (id);
  CREATE TABLE crm.low PARTITION OF crm.customers FOR VALUES FROM (1) TO (36);
  CREATE TABLE crm.high PARTITION OF crm.customers FOR VALUES FROM (36) TO (99);
  INSERT INTO crm.customers ${ROWS};
  CREATE TABLE crm.spare (${COLUMNS}); INSERT INTO crm.spare SELECT i, 'spare' FROM generate_series(36, 40) i`;
const SWAP_COLUMNS = (table) =>
  `ALTER TABLE ${table} RENAME city TO was; ALTER TABLE ${table} RENAME town TO city; ALTER TABLE ${table} RENAME was TO town`;

/** Each changes what the mapping gives for some rows, and leaves their `xmin` as it was. */
const UNSEEN = {
  "two columns swap names": { change: SWAP_COLUMNS("crm.customers") },
  "a column is dropped and added with a default": {
    change: "ALTER TABLE crm.customers DROP city, ADD city text DEFAULT 'Oslo'",
  },
  "an older table takes its name": {
    setUp: `${PLAIN}; CREATE TABLE crm.older (LIKE crm.customers INCLUDING ALL); INSERT INTO crm.older SELECT id, town FROM crm.customers`,
    change: "DROP TABLE crm.customers; ALTER TABLE crm.older RENAME TO customers",
  },
  "a type changes without a rewrite": {
    setUp: `${PLAIN}; ALTER TABLE crm.customers ALTER city TYPE timestamp USING timestamp '2024-01-01'`,
    change: "SET LOCAL TimeZone = 'UTC'; ALTER TABLE crm.customers ALTER city TYPE timestamptz",
  },
  "a partition is exchanged": {
    setUp: PARTITIONED,
    change: `ALTER TABLE crm.customers DETACH PARTITION crm.high;
      ALTER TABLE crm.customers ATTACH PARTITION crm.spare FOR VALUES FROM (36) TO (99)`,
  },
  "a partition's columns swap names while it is detached": {
    setUp: PARTITIONED,
    change: `ALTER TABLE crm.customers DETACH PARTITION crm.high; ${SWAP_COLUMNS("crm.high")};
      ALTER TABLE crm.customers ATTACH PARTITION crm.high FOR VALUES FROM (36) TO (99)`,
  },
  "a child table is exchanged": {
    setUp: `${PLAIN}; CREATE TABLE crm.a () INHERITS (crm.customers); CREATE TABLE crm.b (LIKE crm.customers);
      INSERT INTO crm.a VALUES (41, 'a', '', '2024-01-01'); INSERT INTO crm.b VALUES (41, 'b', '', '2024-01-01')`,
    change: "ALTER TABLE crm.a NO INHERIT crm.customers; ALTER TABLE crm.b INHERIT crm.customers",
  },
  "an enum's label is renamed": {
    setUp: `${PLAIN}; CREATE TYPE crm.place AS ENUM ('Oslo'); ALTER TABLE crm.customers ALTER city TYPE crm.place USING 'Oslo'`,
    change: "ALTER TYPE crm.place RENAME VALUE 'Oslo' TO 'Rome'",
  },
  "the relation that a column names is renamed": {
    setUp: `${PLAIN}; CREATE TABLE crm.a (); ALTER TABLE crm.customers ALTER city TYPE regclass USING 'crm.a'`,
    change: "ALTER TABLE crm.a RENAME TO b",
  },
  "a view is replaced": {
    setUp: `${PLAIN}; ALTER TABLE crm.customers RENAME TO base; CREATE VIEW crm.customers AS SELECT id, city, changed, hidden FROM crm.base`,
    change: "CREATE OR REPLACE VIEW crm.customers AS SELECT id, town AS city, changed, hidden FROM crm.base",
  },
  "a subquery's table changes": {
    setUp: `${PLAIN}; CREATE TABLE crm.names AS SELECT 'Oslo' AS name`,
    city: "(SELECT name FROM crm.names)",
    change: "UPDATE crm.names SET name = 'Rome'",
  },
  "another row of a window changes": {
    city: "max(city) OVER ()",
    change: "UPDATE crm.customers SET city = 'z' WHERE id = 1",
  },
  "an immutable function is replaced": {
    setUp: `${PLAIN}; CREATE FUNCTION crm.clean(text) RETURNS text IMMUTABLE RETURN $1`,
    city: "crm.clean(city)",
    change: "CREATE OR REPLACE FUNCTION crm.clean(text) RETURNS text IMMUTABLE RETURN upper($1)",
  },
  "a function with a built-in's name is replaced": {
    setUp: `${PLAIN}; CREATE FUNCTION public.lower(integer) RETURNS text IMMUTABLE RETURN 'Oslo'`,
    city: "lower(id)",
    change: "CREATE OR REPLACE FUNCTION public.lower(integer) RETURNS text IMMUTABLE RETURN 'Rome'",
    cleanUp: "DROP FUNCTION public.lower",
  },
  "a function that is written as a column is replaced": {
    setUp: `${PLAIN}; CREATE FUNCTION public.home(crm.customers) RETURNS text IMMUTABLE RETURN 'Oslo'`,
    city: "customers.home",
    change: "CREATE OR REPLACE FUNCTION public.home(crm.customers) RETURNS text IMMUTABLE RETURN 'Rome'",
  },
  "an operator's function is replaced": {
    setUp: `${PLAIN}; CREATE FUNCTION crm.plus(text, text) RETURNS text IMMUTABLE RETURN $1;
      CREATE OPERATOR public.+ (leftarg = text, rightarg = text, function = crm.plus)`,
    city: "city + town",
    change: "CREATE OR REPLACE FUNCTION crm.plus(text, text) RETURNS text IMMUTABLE RETURN $2",
  },
  "a whole row gains a column": {
    city: "customers::text",
    change: "ALTER TABLE crm.customers ADD more integer DEFAULT 1",
  },
  "a literal means the present": {
    city: "CASE WHEN hidden IS NULL THEN (timestamp 'now' > changed)::text END",
    change: "UPDATE crm.customers SET hidden = true WHERE id = 1",
  },
  "a text that is read as a time could mean the present": {
    setUp: `${PLAIN}; UPDATE crm.customers SET town = 'now'`,
    city: "(town::timestamp > changed AND hidden IS NULL)::text",
    change: "UPDATE crm.customers SET hidden = true WHERE id = 1",
  },
};

/** Changes to a table with a primary key, of which some leave `xmin` alone. */
const CHANGES = [
  (id) => `UPDATE crm.customers SET city = city || '+' WHERE id = ${id}`,
  (id) => `UPDATE crm.customers SET changed = changed + interval '1 day', town = 'moved' WHERE id = ${id}`,
  (id) => `UPDATE crm.customers SET hidden = hidden IS NOT TRUE WHERE id = ${id}`,
  (id) => `DELETE FROM crm.customers WHERE id = ${id}`,
  (id) => `INSERT INTO crm.customers (id, city, town) VALUES (${id}, 'back', 'new') ON CONFLICT DO NOTHING`,
  (id) =>
    `UPDATE crm.customers SET id = id + 40 WHERE id = ${id} AND NOT EXISTS (SELECT FROM crm.customers WHERE id = ${id + 40})`,
  (id) => `BEGIN; SAVEPOINT s; UPDATE crm.customers SET city = 'nested' WHERE id = ${id}; RELEASE s; COMMIT`,
  (id) => `BEGIN; UPDATE crm.customers SET city = 'lost' WHERE id = ${id}; ROLLBACK`,
  () => "VACUUM (FREEZE) crm.customers",
  () => "VACUUM (FULL) crm.customers",
  () => SWAP_COLUMNS("crm.customers"),
  (id) => `ALTER TABLE crm.customers DROP town, ADD town text DEFAULT 'default ${id}'`,
];

// A cluster reads every row.
describe.skipIf(!hasServer || isCluster)("reading only the rows that changed", () => {
  const warehouse = useWarehouse();

  async function start({ setUp = PLAIN, city = "city", remote = false, ...fields } = {}) {
    const source = remote ? warehouse.other : warehouse.db;
    await source.query(`DROP SCHEMA IF EXISTS crm CASCADE; CREATE SCHEMA crm; ${setUp}`);
    const table = { ingestion_strategy: "FULL", on_missing: "close", where: "hidden IS NOT TRUE", ...fields };
    await warehouse.install(
      customerFiles({ attributes: [mapped("city", city)], ...table, ...(remote && { connection: "other" }) }),
    );
    await settle();
    await warehouse.load();
    const delivered = `SELECT id, (${city})::text FROM crm.customers WHERE hidden IS NOT TRUE ORDER BY id`;
    return { source, delivered: () => source.lines(`SET TimeZone = 'UTC'; ${delivered}`) };
  }

  /** Other tests' transactions on this server make recent rows look new for as long as they last. */
  async function settle() {
    const [now] = await warehouse.db.lines("SELECT pg_snapshot_xmax(pg_current_snapshot())::text");
    const isOver = `SELECT 'yes' WHERE pg_snapshot_xmin(pg_current_snapshot()) >= '${now}'`;
    while ((await warehouse.db.lines(isOver)).length === 0) await setTimeout(20);
  }

  const current = () =>
    warehouse.db.lines("SELECT customer_key, city FROM daana_dw.view_customer ORDER BY customer_key::integer");
  const picksRows = async (options = {}) => (await warehouse.load(options)).entities[0].paths.includes("changed-rows");

  it.each([false, true])("finds updates, new rows and deletions, with remote: %s", async (remote) => {
    const { source, delivered } = await start({ remote, city: "initcap(city) || coalesce(town, '')" });
    await source.query(`
      UPDATE crm.customers SET city = 'Rome' WHERE id = 1; UPDATE crm.customers SET hidden = true WHERE id = 2;
      DELETE FROM crm.customers WHERE id = 3; INSERT INTO crm.customers VALUES (41, 'Bern')`);
    const [{ paths, tables }] = (await warehouse.load()).entities;
    expect(paths).toContain("changed-rows");
    expect(tables[0]).toMatchObject({ rowsRead: 39, corrections: 1, closed: 2 });
    expect(await current()).toEqual(await delivered());
  });

  it("copies only those rows from another database, and writes nothing when there are none", async () => {
    const { source } = await start({ remote: true });
    const before = await warehouse.contents();
    expect(await picksRows()).toBe(true);
    expect(await warehouse.contents()).toEqual(before);

    await source.query("UPDATE crm.customers SET city = 'Rome' WHERE id = 1");
    const copies = [];
    await warehouse.load({ onStatement: (text) => copies.push(...(/^COPY \((.*)\) TO/s.exec(text)?.slice(1) ?? [])) });
    expect(copies).toHaveLength(1);
    expect(await source.lines(`SELECT key FROM (${copies[0]}) r`)).toEqual(["1"]);
  });

  it("finds the rows of a transaction that was open during the last load", async () => {
    const { source, delivered } = await start();
    const session = await source.connect();
    await session.query(script("BEGIN; SAVEPOINT s; UPDATE crm.customers SET city = 'late' WHERE id = 1; RELEASE s"));
    await source.query("UPDATE crm.customers SET city = 'early' WHERE id = 2");
    await warehouse.load();
    await session.query(script("COMMIT"));
    await session.close();
    expect(await picksRows()).toBe(true);
    expect(await current()).toEqual(await delivered());
  });

  it.each(Object.keys(UNSEEN))("compares all rows when %s", async (name) => {
    const { change, cleanUp = "", ...given } = UNSEEN[name];
    const { source, delivered } = await start(given);
    const before = await current();
    await source.query(change);
    expect(await picksRows()).toBe(false);
    expect(await current()).toEqual(await delivered());
    expect(await current()).not.toEqual(before);
    await source.query(cleanUp);
  });

  it("compares all rows after --full is given, a deploy or an erasure, and reads again what an undo took back", async () => {
    const { source, delivered } = await start();
    expect(await picksRows({ full: true })).toBe(false);
    await source.query("UPDATE crm.customers SET city = 'Rome' WHERE id = 1");
    await warehouse.load();
    await undo(warehouse.target);
    expect(await picksRows()).toBe(true);
    expect(await current()).toEqual(await delivered());

    await warehouse.deploy(
      customerFiles({ ingestion_strategy: "FULL", attributes: [mapped("city"), mapped("credit", "id")] }),
    );
    await settle();
    expect([await picksRows(), await picksRows()]).toEqual([false, true]);
    await erase(warehouse.target, { entity: "CUSTOMER", keys: ["5"] });
    for (const _ of [1, 2]) expect((await warehouse.load()).entities[0].tables[0].skipped).toBe(1);
  });

  it("lets a tie's loser count once the winner is deleted", async () => {
    const setUp = `CREATE TABLE crm.customers (${COLUMNS}); INSERT INTO crm.customers ${ROWS}; INSERT INTO crm.customers VALUES (1, 'winner', 'a longer town')`;
    const { source, delivered } = await start({ setUp, tie_breaker: "length(town)" });
    await source.query("DELETE FROM crm.customers WHERE city = 'winner'");
    await warehouse.load();
    expect(await current()).toEqual(await delivered());
  });

  it("loads for a role that may read only some columns", async () => {
    const { source, delivered } = await start({
      setUp: `${PLAIN}; REVOKE SELECT ON crm.customers FROM CURRENT_USER; GRANT SELECT (id, city, changed, hidden) ON crm.customers TO CURRENT_USER`,
    });
    await source.query("UPDATE crm.customers SET city = 'Rome' WHERE id = 1");
    expect(await picksRows()).toBe(false);
    expect(await current()).toEqual(await delivered());
  });

  it.each([false, true])("keeps the view equal to a source that changes at random, with remote: %s", async (remote) => {
    const change = fc.tuple(fc.constantFrom(...CHANGES.slice(0, 8), ...CHANGES), fc.integer({ min: 1, max: 40 }));
    const nights = fc.sample(fc.array(change, { maxLength: 4 }), { seed: remote ? 1 : 2, numRuns: 30 });
    const { source, delivered } = await start({ remote, setUp: remote ? PARTITIONED : PLAIN });
    let picked = 0;
    for (const changes of nights) {
      for (const [statement, id] of changes) await source.query(statement(id));
      if (await picksRows({ tuning: { lowThresholds: true } })) picked++;
      expect(await current()).toEqual(await delivered());
    }
    expect(picked).toBeGreaterThan(10);
  });
});
