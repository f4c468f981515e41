import { describe, expect, it } from "vitest";
import { rowsOf } from "../migrations/snapshots.ts";
import { loadedShop, SHOP_SOURCES, shop } from "../migrations/world.ts";
import { hasServer } from "../support/database.ts";

async function start(model = shop()) {
  const world = await loadedShop(model);
  await world.db.query(`DROP SCHEMA s CASCADE; ${SHOP_SOURCES}`);
  const [entity] = model.entities;
  return {
    ...world,
    entity,
    async step(options = {}) {
      await world.migrate(options);
      await world.deploy();
      await world.load();
    },
    remove: (id) => entity.columns.splice(entity.columns.indexOf(world.column(id)), 1),
    mentions: async (pattern) => (await rowsOf(world.db)).filter((row) => pattern.test(row)).length,
  };
}

describe.skipIf(!hasServer)("--purge", () => {
  it.for(["ITEM", `I${"_LONG".repeat(11)}`])("reaches the archives of the rebuilds of %s", async (id) => {
    const model = shop();
    model.entities[0].id = id;
    model.relationships[0].source = id;
    const world = await start(model);
    await world.step({ rebuild: [id] });
    world.remove("city");
    world.remove("currency");
    model.relationships.pop();
    await world.step();
    await world.db.query("TRUNCATE s.items");
    await world.step({ purge: ["city", "currency", "OWNED_BY"].map((name) => `${id}.${name}`), rebuild: [id] });
    expect(await world.mentions(/Oslo|Rome|EUR|CHF|"target"|\["[ab]"\]/)).toBe(0);

    for (const _ of [4, 3, 2]) await world.rollback({ discardData: true });
    const [view] = await world.db.lines(
      "SELECT viewname FROM pg_views WHERE viewname ~ '^view_i' ORDER BY length(viewname)",
    );
    const shown = `SELECT label, amount, city, currency FROM daana_dw.${view} ORDER BY 1`;
    expect(await world.db.lines(shown)).toEqual(["Desk|20|NULL|NULL", "Lamp|12.5|NULL|NULL"]);
    expect(await world.mentions(/Oslo|Rome|EUR|CHF|"target"|\["[ab]"\]/)).toBe(0);
  });

  it("finds an attribute that had another name, type and slot, and spares the one that has its slot now", async () => {
    const model = shop();
    model.entities[0].columns.push({ id: "code", type: "STRING", from: "'98765'" });
    const world = await start(model);
    await world.step({ rebuild: ["ITEM"] });
    Object.assign(world.column("code"), { id: "serial", renamedFrom: "code", type: "NUMBER" });
    Object.assign(world.entity, { id: "THING", renamedFrom: "ITEM" });
    model.relationships[0].source = "THING";
    await world.step();
    world.entity.columns.push({ id: "note", type: "STRING", from: "'Kept'" });
    await world.step();
    await world.step({ rebuild: ["THING"] });
    world.remove("serial");
    await world.step();
    const kept = await world.mentions(/Kept/);
    expect(await world.mentions(/"98765"|:98765/)).toBeGreaterThan(0);
    await world.step({ purge: ["THING.serial"] });
    expect([await world.mentions(/"98765"|:98765/), await world.mentions(/Kept/)]).toEqual([0, kept]);
  });

  it("reaches the archives of rollbacks, and spares another attribute's", async () => {
    const world = await start();
    const tryOut = async (column) => {
      world.entity.columns.push(column);
      await world.step();
      await world.rollback();
    };
    await tryOut({ id: "since", type: "START_TIMESTAMP", from: "date '1999-09-09'", group: "price" });
    world.model.relationships.push({ name: "NEAR", source: "ITEM", target: "OWNER", from: "'nearby'" });
    await tryOut({ id: "secret", type: "STRING", from: "'Secret'" });
    await tryOut({ id: "note", type: "STRING", from: "'Kept'" });
    for (const id of ["secret", "currency"]) world.remove(id);
    world.model.relationships.pop();
    await world.step();
    const counts = async () => [
      await world.mentions(/Secret|nearby|EUR/),
      await world.mentions(/Kept/),
      await world.mentions(/1999-09-09/),
    ];
    const [purged, ...kept] = await counts();
    await world.step({ purge: ["ITEM.secret", "ITEM.currency", "ITEM.NEAR"] });
    expect([purged > 0, await counts()]).toEqual([true, [0, ...kept]]);
  });
});
