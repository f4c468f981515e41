import { expect, test } from "vitest";
import { expectFreshSchema } from "./snapshots.ts";
import { loadedShop, refusalOf } from "./world.ts";

const PRESENT = "SELECT item_key FROM daana_dw.view_item ORDER BY 1";

async function withDeletion() {
  const world = await loadedShop();
  world.entity("ITEM").settings = { deleted_when: "code = 'D'" };
  await world.migrate();
  await world.deploy();
  await world.db.query("INSERT INTO s.items (id, at, code) VALUES ('2', '2024-05-01', 'D')");
  await world.load();
  expect(await world.db.lines(PRESENT)).toEqual(["1"]);
  return world;
}

test("a rollback drops stored ends only when told to discard them", async () => {
  const world = await withDeletion();
  expect(await refusalOf(world.rollback())).toMatch(
    /rows of ITEM that say when a key or a link ended.*--discard-data/s,
  );
  await world.rollback({ discardData: true });
  await expectFreshSchema(world);
  await world.load();
  expect(await world.db.lines("SELECT item_key, city FROM daana_dw.view_item ORDER BY 1")).toEqual([
    "1|Rome",
    "2|NULL",
  ]);
});

test("ends outlive the field that gave them, and the rollback of a rebuild", async () => {
  const world = await withDeletion();
  await world.db.query("TRUNCATE s.items");
  world.entity("ITEM").settings = undefined;
  await world.migrate();
  await world.generate({ rebuild: ["ITEM"] });
  await world.deploy();
  await world.rollback();
  await world.db.query("INSERT INTO s.items (id, at, city) VALUES ('2', '2024-04-01', 'Lyon')");
  await world.load();
  expect(await world.db.lines(PRESENT)).toEqual(["1"]);
});
