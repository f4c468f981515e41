// The random sequences check what `view_<e>_with_rel` shows. These check that it can do so without reading the links.
import { expect, test } from "vitest";
import { erase } from "../../src/commands/data/erase.ts";
import { undo } from "../../src/commands/data/undo.ts";
import { SHORTCUTS } from "../../src/load/plan/shortcuts.ts";
import { freshDatabase } from "../support/database.ts";
import { expectFreshSchema, onlyTargets } from "./snapshots.ts";
import { loadedShop, projectOf, SHOP_SOURCES, shop, worldOf } from "./world.ts";

const shown = (db) => db.lines("SELECT item_key, owner_key, name FROM daana_dw.view_item_with_rel ORDER BY 1, 2");
const deliver = (db, rows) => db.query(`INSERT INTO s.items (id, at, owner) VALUES ${rows}`);

test.for([
  ["with the shortcuts", {}],
  ["without them", { off: SHORTCUTS }],
])("current rows keep their only target through loads, undo and an erasure, %s", async ([, tuning]) => {
  const world = worldOf(projectOf(), await freshDatabase());
  const { db, target } = world;
  await db.query(`${SHOP_SOURCES} TRUNCATE s.items; INSERT INTO s.owners VALUES ('', '2024-01-01', 'Blank')`);
  await world.deploy({ frozen: false });
  await deliver(db, "('1', '2024-01-01', 'a'), ('2', '2024-01-01', NULL), ('3', '2024-01-01', 'b')");
  await world.load({ tuning });
  const first = ["1|a", "2|none", "3|b"];
  expect(await onlyTargets(db)).toEqual(first);

  await deliver(db, "('1', '2024-02-01', NULL), ('2', '2024-02-01', 'b'), ('4', '2024-02-01', NULL)");
  await world.load({ tuning });
  expect(await onlyTargets(db)).toEqual(["1|none", "2|b", "3|b", "4|none"]);

  await deliver(db, "('3', '2024-03-01', 'a'), ('3', '2024-03-01', 'b'), ('4', '2024-03-01', '')");
  await world.load({ tuning });
  expect(await onlyTargets(db)).toEqual(["1|none", "2|b", "3|NULL", "4|NULL"]);
  expect(await shown(db)).toEqual(["1|NULL|NULL", "2|b|Bo", "3|a|Ann", "3|b|Bo", "4||Blank"]);

  await undo(target);
  await undo(target);
  expect(await onlyTargets(db)).toEqual(first);
  await erase(target, { entity: "OWNER", keys: ["b"] });
  expect(await onlyTargets(db)).toEqual(["1|a", "2|none", "3|none"]);
  expect(await shown(db)).toEqual(["1|a|Ann", "2|NULL|NULL", "3|NULL|NULL"]);
});

test("a new relationship has no targets until it is loaded, and its migration updates no row", async () => {
  const world = await loadedShop({ ...shop(), relationships: [] });
  world.model.relationships = shop().relationships;
  const { written } = await world.migrate();
  expect(world.read(written[0])).not.toMatch(/UPDATE \S+_current/);
  await world.deploy();
  expect(await onlyTargets(world.db)).toEqual(["1|none", "2|none"]);
  await deliver(world.db, "('1', '2024-04-01', 'a')");
  await world.load();
  expect(await onlyTargets(world.db)).toEqual(["1|a", "2|none"]);
});

test("a relationship loses them with cardinality: many, and a rollback takes them from the links", async () => {
  const world = await loadedShop();
  await world.db.query("CREATE VIEW s.mine AS SELECT item_key, name FROM daana_dw.f_item_with_rel('2024-02-15')");
  world.edit("mappings/item.yaml", "source_table: s.items\n", "source_table: s.items\n        cardinality: many\n");
  await world.generate({ accept: (await world.plan()).missing?.breaking });
  await world.deploy();
  expect(await world.db.lines("TABLE s.mine ORDER BY 1")).toEqual(["1|Ann", "2|Bo"]);
  await world.db.query("DROP VIEW s.mine");
  await expectFreshSchema(world);
  await deliver(world.db, "('1', '2024-04-01', 'a'), ('1', '2024-04-01', 'b'), ('2', '2024-04-01', 'b')");
  await world.load();
  expect(await onlyTargets(world.db)).toEqual(["1|NULL", "2|NULL"]);

  await world.rollback();
  expect(await onlyTargets(world.db)).toEqual(["1|NULL", "2|b"]);
  expect(await shown(world.db)).toEqual(["1|a|Ann", "1|b|Bo", "2|b|Bo"]);
});

test("the rollback of a rebuild brings them back, but for a target that was erased since", async () => {
  const world = await loadedShop();
  await deliver(world.db, "('1', '2024-04-01', 'a')");
  await world.load();
  await world.generate({ rebuild: ["ITEM"] });
  await world.deploy();
  await erase(world.target, { entity: "OWNER", keys: ["b"] });
  await world.rollback();
  expect(await onlyTargets(world.db)).toEqual(["1|a", "2|none"]);
});
