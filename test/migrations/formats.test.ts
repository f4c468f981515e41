// Every release must open and load into what earlier ones stored. A fixture is written once for each format, with
// DMDL_WRITE_FIXTURE=1, and is never written again after that format has been released.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LOCK_FORMAT } from "../../src/migrations/chain/lock.ts";
import { METADATA_FORMAT } from "../../src/warehouse/layout.ts";
import { freshDatabase } from "../support/database.ts";
import { ROOT } from "../support/project.ts";
import { serverBinaries } from "../support/server.ts";
import { loadedShop, projectOf, worldOf } from "./world.ts";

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

test.for(readdirSync(FIXTURES))("%s opens, loads, migrates and rolls back", async (name) => {
  const db = await freshDatabase();
  const world = worldOf(projectOf(), db);
  world.copy(`test/fixtures/formats/${name}`);
  await db.query(`${world.read("warehouse.sql")}; RESET ALL`);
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
  expect(await db.lines("SELECT label FROM daana_dw.f_item('2024-01-01') ORDER BY 1")).toEqual(["Desk", "Lamp"]);
  for (const _ of world.migrations().filter((file) => file > "0002")) await world.rollback();
  expect(await db.lines("SELECT currency FROM daana_dw.view_item WHERE item_key = '2'")).toEqual(["CHF"]);
});
