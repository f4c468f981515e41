// What a deploy and a rollback do to a warehouse that people use.
import { describe, expect, test } from "vitest";
import { erase } from "../../src/commands/data/erase.ts";
import { undo } from "../../src/commands/data/undo.ts";
import { status } from "../../src/commands/migrating/status.ts";
import { formatLock } from "../../src/migrations/chain/lock.ts";
import { blueprintAfter, halves, NO_HASH, seal } from "../../src/migrations/chain/migration.ts";
import { readDeployed } from "../../src/postgres/deployed.ts";
import { install } from "../../src/postgres/migrate.ts";
import { renderStatus } from "../../src/report/status.ts";
import { freshDatabase, hasServer, isCluster, linesOf } from "../support/database.ts";
import { ROOT, run } from "../support/project.ts";
import { rowsOf, schemaOf } from "./snapshots.ts";
import { loadedShop, projectOf, refusalOf, SHOP_SOURCES, shop, worldOf } from "./world.ts";

const addCode = (world) => {
  world.entity("ITEM").columns.push({ id: "code", type: "STRING", from: "code" });
  return world.migrate();
};
const removeCity = (world) => {
  world.entity("ITEM").columns.splice(1, 1);
  return world.migrate();
};
const statusOf = async (world) => status(world.target, await world.open());
const emptyWorld = async () => worldOf(projectOf(), await freshDatabase());

async function handWritten(world, up: string, down = "") {
  const [file] = (await world.generate({ empty: true })).written;
  world.write({ [file]: `-- Up Migration\n${up}\n-- Down Migration\n${down}` });
  await world.generate();
}

describe.skipIf(!hasServer)("users' objects", () => {
  test("survive additions and renames, and stop a removal, which names them", async () => {
    const world = await loadedShop();
    const { db } = world;
    await db.query(`
      CREATE VIEW s.mart AS SELECT r.city, r.name, h.label, f.amount
      FROM daana_dw.view_item_with_rel r JOIN daana_dw.view_item_hist h USING (item_key) JOIN daana_dw.f_item() f USING (item_key)`);
    const storage = "SELECT relname, relfilenode FROM pg_class WHERE relname LIKE 'item\\_%' ORDER BY 1";
    const [mart, files] = [await db.lines("TABLE s.mart ORDER BY 1"), await db.lines(storage)];
    await addCode(world);
    Object.assign(world.column("label"), { id: "title", renamedFrom: "label" });
    await world.migrate();
    await world.deploy();
    expect([await db.lines("TABLE s.mart ORDER BY 1"), await db.lines(storage)]).toEqual([mart, files]);

    await removeCity(world);
    const schema = await schemaOf(db);
    expect(await refusalOf(world.deploy())).toContain("view s.mart depends on");
    expect(await schemaOf(db)).toEqual(schema);
    await db.query("DROP VIEW s.mart; CREATE RULE mine AS ON DELETE TO daana_dw.view_item DO INSTEAD NOTHING");
    expect(await refusalOf(world.deploy())).toContain("rule mine on");
  });

  test("that a migration created are dropped by another, as the refusal says, so that the chain replays", async () => {
    const world = await loadedShop();
    const create = (columns) => `CREATE VIEW s.mart AS SELECT ${columns} FROM daana_dw.view_item;`;
    await handWritten(world, create("city"), "DROP VIEW s.mart;");
    await removeCity(world);
    const refusal = await refusalOf(world.deploy());
    expect(refusal).toContain("If 0002_by_hand created them, a migration must drop them too");
    expect(refusal).not.toContain("Drop those objects");
    const commands = refusal.match(/(?<=dmdl )generate migration --supersede [^,\n]+/g);
    expect((await world.dmdl(...commands[0].split(" "))).status).toBe(0);
    const clear = `-- Up Migration\nDROP VIEW IF EXISTS s.mart;\n-- Down Migration\n${create("city")}`;
    world.write({ "migrations/0003_clear.sql": clear });
    expect((await world.dmdl(...commands[1].split(" "))).status).toBe(0);
    await handWritten(world, create("label"), "DROP VIEW s.mart;");

    const replay = worldOf(world, await freshDatabase());
    await replay.db.query(SHOP_SOURCES);
    for (const one of [world, replay]) {
      await one.deploy();
      await one.load();
      expect(await one.db.lines("TABLE s.mart ORDER BY 1")).toEqual(["Desk", "Lamp"]);
    }
    for (const _ of ["create", "remove", "clear"]) await replay.rollback();
    expect(await replay.db.lines("SELECT count(*) FROM s.mart WHERE city IS NULL")).toEqual(["2"]);

    await addCode(world);
    await world.deploy();
    expect(await refusalOf(world.rollback())).toMatch(/s.mart depends.*Instead of rolling back, drop them in a new/s);
  });

  test("keep exactly their grants on a view or function that is made again", async () => {
    const world = await loadedShop();
    const { db } = world;
    await db.query(`
      GRANT SELECT ON daana_dw.view_item TO pg_monitor WITH GRANT OPTION;
      GRANT SELECT (label, city) ON daana_dw.view_item_hist TO PUBLIC;
      GRANT SELECT ON daana_dw.view_owner TO pg_monitor;
      REVOKE EXECUTE ON FUNCTION daana_dw.f_item(anycompatible, anyelement) FROM PUBLIC;
      ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO pg_signal_backend`);
    world.model.entities.pop();
    world.model.relationships.pop();
    Object.assign(world.column("label"), { id: "title", renamedFrom: "label" });
    await removeCity(world);
    await world.deploy();
    const privileges = `
      SELECT has_table_privilege('pg_monitor', 'daana_dw.view_item', 'SELECT WITH GRANT OPTION'),
        has_column_privilege('public', 'daana_dw.view_item_hist', 'title', 'SELECT'),
        has_column_privilege('public', 'daana_dw.view_item_hist', 'amount', 'SELECT'),
        has_function_privilege('public', 'daana_dw.f_item(anycompatible, anyelement)', 'EXECUTE'),
        has_table_privilege('pg_signal_backend', 'daana_dw.view_item', 'SELECT')`;
    expect(await db.lines(privileges)).toEqual(["t|t|f|f|f"]);
    await world.rollback();
    expect(await db.lines("SELECT has_table_privilege('pg_monitor', 'daana_dw.view_owner', 'SELECT')")).toEqual(["t"]);
  });

  test.for([
    ["view_item", "CREATE SCHEMA daana_dw; CREATE VIEW daana_dw.view_item AS SELECT 'theirs'::varchar AS item_key"],
    ["runs", "CREATE SCHEMA daana_metadata; CREATE TABLE daana_metadata.runs ()"],
    ["installation", "CREATE SCHEMA daana_metadata; CREATE TABLE daana_metadata.installation ()"],
  ])("are never taken over: %s", async ([name, theirs]) => {
    const world = await emptyWorld();
    await world.db.query(theirs);
    expect(await refusalOf(world.deploy({ frozen: false }))).toContain(name);
    expect(await world.db.lines("SELECT count(*) FROM pg_namespace WHERE nspname LIKE 'daana%'")).toEqual(["1"]);
  });

  test("are reported as drift, and never overwritten", async () => {
    const world = await loadedShop();
    const { db } = world;
    await db.query(`
      CREATE OR REPLACE VIEW daana_dw.view_item AS
        SELECT key AS item_key, text_1 AS label, text_2 AS city, number_1 AS amount, text_3 AS currency FROM daana_stage.item_current;
      DROP VIEW daana_dw.v_owner_desc;
      ALTER TABLE daana_dw.owner_focal ADD COLUMN note text;
      CREATE INDEX mine ON daana_dw.item_desc (val_str)`);
    const { drift } = await world.deploy();
    expect(drift.map(({ object, problem }) => `${problem} ${object}`)).toEqual([
      "changed daana_dw.owner_focal",
      "missing daana_dw.v_owner_desc",
      "changed daana_dw.view_item",
      "added index mine on daana_dw.item_desc",
    ]);
    await addCode(world);
    expect(await refusalOf(world.deploy())).toContain('changed by hand: "daana_dw"."view_item"');
    expect(renderStatus(await statusOf(world))).toContain("daana_dw.view_item was changed by hand. This restores it");
    await db.query(`${drift[1].expected} ${drift[2].expected}`);
    expect((await world.deploy()).drift).toHaveLength(2);
  });
});

describe.skipIf(!hasServer)("a deploy", () => {
  // A worker admits no role that cannot log in. test/cluster/deploy.test.ts has a reader that can.
  test.skipIf(isCluster)("lets readers read the target schema and f_focal_read, and nothing else", async () => {
    const world = await loadedShop();
    const { db } = world;
    await addCode(world);
    const withReaders = (...readers) => worldOf(world, db, { ...db.target, readers }).deploy();
    expect(await refusalOf(withReaders("nobody_at_all"))).toContain("no such role");
    await withReaders("pg_monitor");
    const asReader = (query) => db.admin(`SET ROLE pg_monitor; ${query}`);
    const counts = [
      "daana_dw.f_item(now())",
      "daana_dw.f_item('2024-01-01', '9999-12-31')",
      "daana_dw.item_desc",
      "daana_metadata.f_focal_read(now())",
    ];
    expect(await asReader(`SELECT ${counts.map((from) => `(SELECT count(*) FROM ${from})`)}`)).toEqual(["2|2|8|10"]);
    await expect(asReader("TABLE daana_stage.item_current")).rejects.toThrow("permission denied");
    await expect(asReader("TABLE daana_metadata.runs")).rejects.toThrow("permission denied");
  });

  test("goes into other schemas, and leaves users' text alone", async () => {
    const db = await freshDatabase();
    const schemas = { target: "Qa dw", stage: "daana_dw", metadata: "qa_meta" };
    const world = worldOf(projectOf(), db, { ...db.target, schemas });
    Object.assign(world.column("label"), { id: "daana_dw", from: `'"daana_dw".' || label`, text: 'é "daana_dw".x' });
    await db.query(SHOP_SOURCES);
    await world.migrate();
    await handWritten(
      world,
      "CREATE VIEW s.mart AS SELECT daana_dw, 'daana_dw.x' AS text FROM DAANA_DW.view_item; GRANT USAGE ON SCHEMA s, daana_dw TO PUBLIC",
    );
    await world.deploy();
    await world.load();
    expect(await db.lines("TABLE s.mart ORDER BY 1")).toEqual([
      '"daana_dw".Desk|daana_dw.x',
      '"daana_dw".Lamp|daana_dw.x',
    ]);
    const facts = `SELECT col_description('"Qa dw".view_item'::regclass, 2), has_schema_privilege('public', 'Qa dw', 'USAGE'), min(focal_physical_schema)`;
    expect(await db.lines(`${facts} FROM qa_meta.f_focal_read(now())`)).toEqual(['é "daana_dw".x|t|QA DW']);
    await world.generate({ rebuild: ["OWNER"] });
    await world.deploy();
    await world.rollback();
    await handWritten(world, "DROP VIEW daana_dw.view_item; SELECT 'unfinished");
    expect(await refusalOf(world.deploy())).toContain("cannot be read as SQL");
    const moved = { ...db.target, schemas: { ...schemas, target: "elsewhere" } };
    expect(await refusalOf(readDeployed(moved))).toContain("is in Qa dw and daana_dw");
  });

  test("changes nothing when one value cannot be converted, and --supersede gets past it", async () => {
    const world = await loadedShop();
    const before = [await schemaOf(world.db), await rowsOf(world.db)];
    await addCode(world);
    world.column("city").type = "NUMBER";
    await world.migrate();
    const error = await world.deploy().catch((error) => error);
    expect(error.message).toMatch(
      /^0003_retype_item_city failed, and nothing was changed: .* ITEM.city cannot be converted to NUMBER$/,
    );
    expect(error.details.sample).toMatch(/Oslo|Rome|Bern/);
    expect([await schemaOf(world.db), await rowsOf(world.db)]).toEqual(before);

    world.column("city").using = "length(value)";
    world.save();
    await world.generate({ supersede: 3, accept: ["retype:ITEM.city"] });
    await world.deploy();
    expect(await world.db.lines("SELECT DISTINCT city FROM daana_dw.view_item_hist")).toEqual(["4"]);
  });

  test("tells a warehouse that applied a superseded migration to roll back, which needs no file", async () => {
    const world = await loadedShop();
    await handWritten(world, "CREATE TABLE s.mart ();", "DROP TABLE s.mart;");
    await addCode(world);
    await world.deploy();
    await world.generate({ supersede: 2 });
    expect(await refusalOf(world.deploy())).toContain("roll back first: run dmdl rollback 2 times");
    expect((await statusOf(world)).foreign).toEqual(["0002_by_hand", "0003_add_item_code"]);
    await world.rollback();
    await world.rollback();
    expect((await world.deploy()).applied.map(({ name }) => name)).toEqual(["0002_add_item_code"]);
    expect(await world.db.lines("SELECT to_regclass('s.mart')")).toEqual(["NULL"]);
  });

  test("does not take a warehouse with a withdrawn migration for one that is ahead", async () => {
    const world = await loadedShop();
    await addCode(world);
    await world.deploy();
    world.entity("ITEM").columns.pop();
    world.save();
    expect((await world.generate({ supersede: 2 })).written).toEqual(["migrations/0002_withdraw.sql"]);
    expect(await refusalOf(world.deploy())).toContain("roll back first");
    await world.rollback();
    expect((await world.deploy()).applied).toHaveLength(1);
  });

  test("does not guess at a date that is not in ISO form", async () => {
    const model = shop();
    model.entities[0].columns[0].from = "'01/02/2024'";
    const world = await loadedShop(model);
    world.column("label").type = "START_TIMESTAMP";
    await world.migrate();
    expect(await refusalOf(world.deploy())).toContain("not ISO 8601: 01/02/2024");
  });

  test("leaves archives that erase reaches and undo does not cross", async () => {
    const world = await loadedShop();
    const { db, target } = world;
    Object.assign(world.column("name"), { type: "NUMBER", using: "length(value)" });
    await world.migrate({ rebuild: ["ITEM"] });
    await world.deploy();
    expect(await refusalOf(undo(target, {}))).toContain("0002_");
    const mentions = async (pattern) => (await rowsOf(db)).filter((row) => pattern.test(row)).length;
    expect([await mentions(/"Ann"/), await mentions(/"a"/), await mentions(/"Desk"/)]).not.toContain(0);
    await erase(target, { entity: "OWNER", keys: ["a"] });
    await erase(target, { entity: "ITEM", keys: ["2"] });
    expect(await mentions(/"Ann"|"a"|"Desk"|"2"/)).toBe(0);
    await world.rollback();
    expect(await db.lines("SELECT item_key, city, name FROM daana_dw.view_item_with_rel")).toEqual(["1|Rome|Bo"]);
  });

  test("locates an error in a hand-written migration", async () => {
    const world = await loadedShop();
    await handWritten(world, "SELECT 'é😀';\nSELECT nothing FROM daana_dw.view_item;");
    expect(await refusalOf(world.deploy())).toMatch(/^migrations\/0002_by_hand.sql:4\n.*"nothing"/);
  });

  test.for(["COMMIT;", "SELECT 1; end", "ROLLBACK;", "SELECT 1; /* two */ begin;"])(
    "refuses a hand-written %s",
    async (statement) => {
      const world = await emptyWorld();
      await world.generate();
      expect(await refusalOf(handWritten(world, `CREATE TABLE mart ();\n${statement}`))).toMatch(
        /by_hand.sql:4\n.*one transaction/s,
      );
      expect(await refusalOf(world.deploy({ frozen: false }))).toContain("one transaction");
      expect(await world.db.lines("SELECT to_regclass('mart'), to_regnamespace('daana_dw')")).toEqual(["NULL|NULL"]);
    },
  );

  test("brings in a newer release's views only with --upgrade, and can take them out again", async () => {
    const world = await emptyWorld();
    const [installer, first] = (await world.generate()).chain;
    const older = seal(
      first.name,
      first.text.replaceAll(first.hash, NO_HASH).replace("WHERE present AND", "WHERE present IS TRUE AND"),
    );
    world.write({
      "migrations/0001_initial.sql": older.text,
      "dmdl.lock.json": formatLock([installer, older], blueprintAfter([older])),
    });
    await world.deploy();
    const schema = await schemaOf(world.db);
    expect((await world.generate({ upgrade: true })).written).toEqual(["migrations/0002_upgrade.sql"]);
    expect((await world.generate({ upgrade: true })).written).toEqual([]);
    await world.deploy();
    expect((await schemaOf(world.db)).join()).not.toContain("IS TRUE");
    await world.rollback();
    expect(await schemaOf(world.db)).toEqual(schema);
    expect((await statusOf(world)).drift).toEqual([]);
  });

  // The stock command sends a migration as one text, which Citus cannot pass on to its workers.
  test.skipIf(isCluster)("carries on from the stock command, which refuses a migration out of turn", async () => {
    const world = await emptyWorld();
    const stock = (...args) =>
      run(process.execPath, [`${ROOT}/node_modules/node-pg-migrate/bin/node-pg-migrate.js`, ...args], {
        cwd: world.folder,
        env: { DATABASE_URL: world.db.url },
      });
    await world.generate();
    await addCode(world);
    await install(world.target);
    expect(await install(world.target)).toBe(false);
    expect((await stock("up", "0002_add_item_code")).output).toContain(
      "0002_add_item_code cannot run on this warehouse",
    );
    expect((await stock("up", "2")).status).toBe(0);
    expect((await world.deploy()).applied).toHaveLength(1);
    expect((await stock("down", "--migrations-schema", "daana_metadata")).status).toBe(0);
    expect((await statusOf(world)).pending).toEqual(["0002_add_item_code"]);
  });

  test("refuses a warehouse of a newer format", async () => {
    const world = await loadedShop();
    await world.db.query("UPDATE daana_metadata.installation SET format = 99");
    for (const attempt of [world.deploy, world.load, world.rollback])
      expect(await refusalOf(attempt())).toContain("Use a newer release");
  });
});

describe.skipIf(!hasServer)("a rollback", () => {
  test("archives the rows of an attribute that it takes away, each time, where erase finds them", async () => {
    const world = await loadedShop();
    const { db } = world;
    const history = () => db.lines("SELECT * FROM daana_dw.view_item_hist ORDER BY 1, eff_tmstp");
    const before = await history();
    await addCode(world);
    await db.query(
      "INSERT INTO s.items SELECT item_key, '2024-06-01', label, city, amount, currency, 'a', 'later' FROM daana_dw.view_item",
    );
    for (const archive of ['"daana_stage"."item$code$0002"', '"daana_stage"."item$code$0002$2"']) {
      await world.deploy();
      await world.load();
      const codes = await db.lines("SELECT val_str FROM daana_dw.v_item_desc WHERE name = 'ITEM_code' ORDER BY 1");
      expect(codes).toContain("later");
      expect((await world.rollback()).archives).toEqual([archive]);
      expect(await db.lines(`SELECT val_str FROM ${archive} ORDER BY 1`)).toEqual(codes);
    }
    expect((await world.load()).rowsWritten).toBe(0);
    expect(await history()).toEqual(before);
    await erase(db.target, { entity: "ITEM", keys: ["1"] });
    expect(await db.lines(`SELECT FROM daana_stage."item$code$0002$2" WHERE item_key = '1'`)).toEqual([]);
  });

  // The load tells that a column has gone by its number, which the next deploy gives out again.
  test("leaves no trace in history of an attribute that a deploy adds again before the next load", async () => {
    const world = await loadedShop();
    const history = () => world.db.lines("SELECT item_key, eff_tmstp FROM daana_dw.view_item_hist ORDER BY 1, 2");
    const before = await history();
    await addCode(world);
    await world.deploy();
    await world.db.query(`
      INSERT INTO s.items VALUES ('2', '2024-06-01', 'Desk', 'Bern', 20, 'CHF', 'b', 'only the code is new')`);
    await world.load();
    await world.db.query("TRUNCATE s.items");
    await world.rollback();
    await world.deploy();
    await world.load();
    expect(await history()).toEqual(before);
  });

  test.for([
    [
      "ITEM's relationships",
      (w) => w.model.relationships.push({ name: "NEAR", source: "ITEM", target: "ITEM", from: "id" }) && w.migrate(),
    ],
    ["TOWN", (w) => w.model.entities.push({ ...w.entity("ITEM"), id: "TOWN" }) && w.migrate()],
    ["ITEM that were loaded since its rebuild", (w) => w.generate({ rebuild: ["ITEM"] })],
  ])("discards the rows of %s only when told to", async ([what, change]) => {
    const world = await loadedShop();
    const { db } = world;
    const views = () =>
      db.lines(
        "SELECT * FROM daana_dw.view_item_with_rel JOIN daana_dw.view_item_hist USING (item_key) ORDER BY 1, eff_tmstp",
      );
    const before = [await schemaOf(db), await views()];
    await change(world);
    await world.deploy();
    await db.query("INSERT INTO s.items VALUES ('2', '2024-01-01', 'Desk', 'Bern', 20, 'CHF', 'b', 'new')");
    await world.load();
    expect(await refusalOf(world.rollback())).toMatch(new RegExp(`${what}.*--discard-data`, "s"));
    await world.rollback({ discardData: true });
    expect([await schemaOf(db), await views()]).toEqual(before);
    expect((await world.load()).rowsWritten).toBe(0);
    await world.deploy();
    expect((await world.load()).rowsWritten).toBeGreaterThan(0);
  });

  test("of the first migration leaves a warehouse that can be deployed again", async () => {
    const world = await loadedShop();
    await world.rollback({ discardData: true });
    expect(
      await world.db.lines(
        "SELECT count(*) FROM pg_class WHERE relnamespace::regnamespace::text IN ('daana_dw', 'daana_stage')",
      ),
    ).toEqual(["0"]);
    expect((await statusOf(world)).pending).toEqual(["0001_initial"]);
    expect((await world.rollback()).name).toBe("0000_install");
    expect(await refusalOf(world.rollback())).toContain("no migration to roll back");
    expect((await world.deploy()).applied).toHaveLength(2);
  });

  test("of a change of type restores a long history exactly, and reads few archived rows for each", async () => {
    const world = await loadedShop();
    const { db } = world;
    const versions = (from: number) => `
      INSERT INTO s.items (id, at, city)
      SELECT 'long', timestamp '2020-01-01' + n * interval '1 hour', repeat('0', n % 7) || n % 3 FROM generate_series(${from}, ${from + 499}) n`;
    const history = () =>
      db.lines("SELECT city FROM daana_dw.view_item_hist WHERE item_key = 'long' ORDER BY eff_tmstp");
    await db.query(versions(0));
    await world.load();
    const originals = await history();
    Object.assign(world.column("city"), { type: "NUMBER", from: "city::int + 3", using: "substring(value, '[0-9]+')" });
    const { chain } = await world.migrate();
    await world.deploy();
    await db.query(`TRUNCATE s.items; ${versions(500)}`);
    await world.load();

    if (!isCluster) await expectFewReads();
    await world.rollback();
    expect((await history()).slice(0, 503)).toEqual([...originals, "5", "3", "4"]);

    async function expectFewReads() {
      const keepingArchive = halves(chain.at(-1).text).down.replace(/^DROP TABLE .*/m, "");
      const read = `SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_xact_user_tables WHERE relname = 'item$city$0002'`;
      const session = await db.connect();
      const [rows] = await linesOf(session, `BEGIN; ${keepingArchive}; ${read}`);
      await linesOf(session, "ROLLBACK");
      expect(Number(rows)).toBeLessThan(20 * originals.length);
    }
  });

  test("casts the values that were loaded after a change of type", async () => {
    const world = await loadedShop();
    Object.assign(world.column("city"), { type: "NUMBER", from: "length(city)", using: "length(value)" });
    await world.migrate();
    await world.deploy();
    await world.db.query("INSERT INTO s.items (id, at, city) VALUES ('2', '2024-05-01', 'Stockholm')");
    await world.load();
    await world.rollback();
    expect(
      await world.db.lines("SELECT city FROM daana_dw.view_item_hist WHERE item_key = '2' ORDER BY eff_tmstp"),
    ).toEqual(["Bern", "9"]);
    await world.load();
    const cities = "SELECT city FROM daana_dw.view_item_hist ORDER BY item_key, eff_tmstp";
    expect(await world.db.lines(cities)).toEqual(["Oslo", "Rome", "Rome", "Bern", "Stockholm"]);
  });
});

test.skipIf(!hasServer)("status shows what is pending, what is not written yet, runs and freshness", async () => {
  const world = await loadedShop();
  await world.load();
  await addCode(world);
  world.column("city").text = "Another";
  world.save();
  const text = renderStatus(await statusOf(world));
  expect(text).toMatch(/^Profile dev: at 0001_initial since/);
  expect(text).toMatch(/Pending migrations \(plan hash \w+\)\n {2}0002_add_item_code/);
  expect(text).toContain("changes that no migration holds");
  expect(text).toMatch(/2 .* succeeded {2}0 rows written\n +1 .* succeeded {2}14 rows written/);
  expect(text).toMatch(/OWNER {2}loaded .* UTC, last changed .* UTC/);
});
