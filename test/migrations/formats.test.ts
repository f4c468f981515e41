// Every release must open and load into what earlier ones stored. A fixture is written once for each format, with
// DMDL_WRITE_FIXTURE=1, and is never written again after that format has been released.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { erase } from "../../src/commands/data/erase.ts";
import { undo } from "../../src/commands/data/undo.ts";
import { changesMade } from "../../src/commands/gate/same-changes.ts";
import { LOCK_FORMAT } from "../../src/migrations/chain/lock.ts";
import { hasOwnLayout } from "../../src/migrations/chain/own-layout.ts";
import { METADATA_FORMAT } from "../../src/warehouse/layout.ts";
import { freshDatabase, hasServer, isCluster } from "../support/database.ts";
import { ROOT, run } from "../support/project.ts";
import { serverBinaries } from "../support/server.ts";
import { expectFreshSchema, onlyTargets, schemaOf } from "./snapshots.ts";
import { loadedShop, projectOf, SHOP_SOURCES, worldOf } from "./world.ts";

const FIXTURES = join(ROOT, "test/fixtures/formats");
const CURRENT = join(FIXTURES, `lock-${LOCK_FORMAT}-metadata-${METADATA_FORMAT}`);

async function writeFixture() {
  const world = await loadedShop();
  world.entity("ITEM").columns.shift();
  Object.assign(world.column("currency"), { type: "STRING", using: "lower(value)", from: "lower(currency)" });
  await world.migrate();
  await world.generate({ empty: true });
  await world.deploy();
  await world.db.query("INSERT INTO s.items (id, at, city, owner) VALUES ('1', '2024-01-15', 'Lyon', 'a')");
  await world.load();
  rmSync(CURRENT, { recursive: true, force: true });
  cpSync(world.folder, CURRENT, { recursive: true });
  const flags = ["--no-owner", "--no-privileges", "--rows-per-insert=100", world.db.url];
  const dump = execFileSync(join(serverBinaries(), "pg_dump"), flags, { encoding: "utf8" });
  // psql's own commands, comments between statements, and settings that older servers lack.
  const portable = dump.replace(
    /^(\\(un)?restrict .*|--|-- (Name:|Data for|Dumped|PostgreSQL) .*|SET transaction_timeout.*)\n/gm,
    "",
  );
  writeFileSync(
    join(CURRENT, "warehouse.sql"),
    portable.replaceAll(world.db.name, "deployer").replace(/\n{3,}/g, "\n\n"),
  );
}

test("the current formats have a fixture", async () => {
  if (process.env.DMDL_WRITE_FIXTURE) await writeFixture();
  expect(existsSync(CURRENT)).toBe(true);
});

async function openFixture(name: string, { empty = false } = {}) {
  const world = worldOf(projectOf(), await freshDatabase());
  world.copy(`test/fixtures/formats/${name}`);
  await world.db.query(empty ? SHOP_SOURCES : `${world.read("warehouse.sql")}; RESET ALL`);
  if (isCluster && !empty) await world.deploy();
  return world;
}

const FORMAT_1 = "lock-1-metadata-1";
const formatOf = (db) => db.lines("SELECT format FROM daana_metadata.installation");

test.for(readdirSync(FIXTURES))("%s opens, loads, migrates and rolls back", async (name) => {
  const world = await openFixture(name);
  const { db } = world;
  expect((await world.generate({ check: true })).written).toEqual([]);
  expect(await world.deploy()).toEqual({ written: [], applied: [], drift: [] });
  expect((await world.load()).rowsWritten).toBe(0);

  await db.query("INSERT INTO s.items (id, at, city, owner) VALUES ('1', '2024-04-01', 'Riga', 'a')");
  await world.load();
  const history = "SELECT city, currency FROM daana_dw.view_item_hist WHERE item_key = '1' ORDER BY eff_tmstp";
  expect(await db.lines(history)).toEqual(["Oslo|eur", "Lyon|NULL", "Rome|eur", "Rome|eur", "Riga|NULL"]);
  expect(await db.lines("SELECT name FROM daana_dw.view_item_with_rel ORDER BY item_key")).toEqual(["Ann", "Bo"]);

  world.edit(
    "model.yaml",
    "        - id: city\n",
    "        - {id: label, name: n, definition: d, type: STRING}\n        - id: city\n",
  );
  await world.deploy({ frozen: false });
  expect(await formatOf(db)).toEqual([String(METADATA_FORMAT)]);
  expect(await db.lines("SELECT label FROM daana_dw.f_item('2024-01-01') ORDER BY 1")).toEqual(["Desk", "Lamp"]);
  for (const _ of world.migrations().filter((file) => file > "0002")) await world.rollback();
  expect(await db.lines("SELECT currency FROM daana_dw.view_item WHERE item_key = '2'")).toEqual(["CHF"]);
  expect(await formatOf(db)).toEqual([name.at(-1)]);
});

describe.each([FORMAT_1, "lock-2-metadata-2"])("the views and functions of format 3 come to %s", (name) => {
  const OWNERS = "SELECT owner_key, name FROM daana_dw.f_item_with_rel('2024-02-01') ORDER BY 1";

  test.for([{ upgrade: true }, { rebuild: ["OWNER"] }])(
    "with %o, under users' views, and leave again",
    async (options) => {
      const world = await openFixture(name);
      const { db } = world;
      await db.query("GRANT SELECT ON daana_dw.view_item_hist TO PUBLIC");
      const before = await schemaOf(db);
      const { written, chain } = await world.generate(options);
      expect([written[0], hasOwnLayout(chain.slice(0, chain.length - written.length + 1))]).toEqual([
        "migrations/0004_upgrade.sql",
        true,
      ]);
      await db.query("CREATE VIEW mine AS SELECT h.*, d.name FROM daana_dw.view_item_hist h, daana_dw.v_item_desc d");
      expect((await world.deploy()).drift).toEqual([]);
      expect(await db.lines(OWNERS)).toEqual(options.upgrade ? ["a|Ann", "b|Bo"] : ["a|NULL", "b|NULL"]);
      expect(
        await db.lines("SELECT DISTINCT row_deleted, source_table FROM daana_dw.view_item_hist, daana_dw.v_item_desc"),
      ).toEqual(["f|s.items"]);

      await db.query("DROP VIEW mine");
      for (const _ of written) await world.rollback();
      expect(await schemaOf(db)).toEqual(before);
      expect(await db.lines("SELECT has_table_privilege('public', 'daana_dw.view_item_hist', 'SELECT')")).toEqual([
        "t",
      ]);
      expect((await world.deploy()).drift).toEqual([]);
    },
  );
});

describe("format 1", () => {
  test("is what --upgrade brings to a fresh warehouse's schema, and what its rollback brings back", async () => {
    const world = await openFixture(FORMAT_1);
    const { db } = world;
    const before = await schemaOf(db);
    expect((await world.generate({ upgrade: true })).written).toEqual(["migrations/0004_upgrade.sql"]);
    expect((await world.generate({ upgrade: true })).written).toEqual([]);
    await world.deploy();
    await expectFreshSchema(world);
    expect((await world.load()).rowsWritten).toBe(0);
    expect((await world.deploy()).drift).toEqual([]);
    await world.rollback();
    expect([await formatOf(db), await schemaOf(db)]).toEqual([["1"], before]);
    expect((await world.deploy()).drift).toEqual([]);
  });

  test("gives the current rows their only targets in the upgrade", async () => {
    const world = await openFixture(FORMAT_1);
    await world.generate({ upgrade: true });
    await world.deploy();
    expect(await onlyTargets(world.db)).toEqual(["1|b", "2|b"]);
  });

  test("loses the key indexes that can become unique, and keeps one over duplicates and those of users", async () => {
    const world = await openFixture(FORMAT_1);
    const { db } = world;
    await db.query(`
      INSERT INTO daana_stage.owner_current TABLE daana_stage.owner_current;
      CREATE INDEX mine ON daana_stage.item_current (key)`);
    const indexes = () => db.lines("SELECT indexname FROM pg_indexes WHERE schemaname IN ('daana_dw', 'daana_stage')");
    const before = await indexes();
    await world.generate({ upgrade: true });
    await world.deploy();
    const after = await indexes();
    const dropped = before.filter((name) => !after.includes(name)).sort();
    expect(dropped).toEqual(["item_current$key", "item_newest$key", "owner_newest$key"]);
  });

  test("is upgraded before the next change, which an approval of the YAML alone still covers", async () => {
    const world = await openFixture(FORMAT_1);
    const { chain: base } = await world.history();
    world.edit("mappings/item.yaml", "transformation_expression: city", "transformation_expression: upper(city)");
    const { chain, written } = await world.generate();
    expect(written).toEqual(["migrations/0004_upgrade.sql", "migrations/0005_remap_item.sql"]);
    expect(changesMade(base, chain)).toBe(changesMade(base, base, (await world.open()).definition));
    expect((await world.generate({ supersede: 4 })).chain.slice(0, 4)).toEqual(chain.slice(0, 4));
  });

  test.skipIf(!hasServer || isCluster)(
    "is what its chain builds, by deploy as by the stock command, which can upgrade it",
    async () => {
      const [ours, theirs] = [
        await openFixture(FORMAT_1, { empty: true }),
        await openFixture(FORMAT_1, { empty: true }),
      ];
      const stock = (direction: string) =>
        run(process.execPath, [`${ROOT}/node_modules/node-pg-migrate/bin/node-pg-migrate.js`, direction], {
          cwd: theirs.folder,
          env: { DATABASE_URL: theirs.db.url },
        });
      await ours.deploy();
      await theirs.generate({ upgrade: true });
      expect([(await stock("up")).status, await formatOf(theirs.db)]).toEqual([0, [String(METADATA_FORMAT)]]);
      expect((await stock("down")).status).toBe(0);
      expect([await formatOf(ours.db), await schemaOf(ours.db)]).toEqual([["1"], await schemaOf(theirs.db)]);
    },
  );
});

describe.skipIf(!hasServer).each(readdirSync(FIXTURES))("in a database that publishes all its tables, %s", (name) => {
  const PUBLISH = "CREATE PUBLICATION everything FOR ALL TABLES";
  const NEWS = "INSERT INTO s.items (id, at, city, owner) VALUES ('1', '2024-04-01', 'Riga', 'a')";

  test("deploys, loads, rebuilds and rolls back", async () => {
    const world = await openFixture(name, { empty: true });
    await world.db.admin(PUBLISH);
    await world.deploy();
    await world.load();
    await world.generate({ rebuild: ["ITEM"] });
    await world.deploy();
    await erase(world.target, { entity: "ITEM", keys: ["2"] });
    for (const _ of world.migrations().filter((file) => file > "0002")) await world.rollback();
    expect(await world.db.lines("SELECT item_key, city FROM daana_dw.view_item")).toEqual(["1|Rome"]);
  });

  test.for([
    ["loads", (world) => world.load(), ["Riga", "Bern"]],
    ["undoes", ({ target }) => undo(target), ["Rome", "Bern"]],
    ["erases", ({ target }) => erase(target, { entity: "ITEM", keys: ["2"] }), ["Rome"]],
    ["rolls back", (world) => world.rollback().then(() => world.rollback()), ["Rome", "Bern"]],
  ])("%s when the publication came later", async ([, command, cities]) => {
    const world = await openFixture(name);
    await world.db.query(NEWS);
    await world.db.admin(PUBLISH);
    await command(world);
    expect(await world.db.lines("SELECT city FROM daana_dw.view_item ORDER BY item_key")).toEqual(cities);
    expect(await world.db.lines("SELECT relreplident FROM pg_class WHERE oid = 's.items'::regclass")).toEqual(["d"]);
  });
});
