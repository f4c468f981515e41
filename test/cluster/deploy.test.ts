import { expect, test } from "vitest";
import { erase } from "../../src/commands/data/erase.ts";
import { loadedShop, refusalOf, shop, worldOf } from "../migrations/world.ts";
import { connectTo, freshDatabase, linesOf, PASSWORD } from "../support/database.ts";
import { addItems, onWorkers, shopOn, shown } from "./support.ts";

const GROUPS = `
  SELECT count(*), count(DISTINCT colocationid), string_agg(DISTINCT column_to_column_name(logicalrelid, partkey), ' ')
  FROM pg_dist_partition WHERE logicalrelid::text LIKE 'daana%'`;

async function undistributedShop(model = shop()) {
  const db = await freshDatabase();
  const world = await loadedShop(model, { ...db, target: { ...db.target, distributes: false } });
  return { world, db, distribute: () => worldOf(world, db).deploy() };
}

test("a deploy converts a loaded warehouse, whose views and functions then give what they gave", async () => {
  const { world, db, distribute } = await undistributedShop();
  expect(await db.lines(GROUPS)).toEqual(["0|0|NULL"]);
  const [before, migrations] = [await shown(db), world.migrations()];
  await distribute();
  expect(await db.lines(GROUPS)).toEqual(["18|1|item_key key owner_key"]);
  expect([await shown(db), world.migrations()]).toEqual([before, migrations]);

  const versions = "SELECT name, xmin FROM daana_metadata.objects ORDER BY 1";
  const registered = await db.lines(versions);
  expect((await distribute()).drift).toEqual([]);
  expect(await db.lines(versions)).toEqual(registered);
  // The warehouse knows that it is distributed, though this profile does not say so.
  await addItems(db, 3, 40);
  await world.load();
  expect(await db.lines("SELECT count(*), count(name) FROM daana_dw.view_item_with_rel")).toEqual(["40|40"]);
});

test("no node keeps anything of an erased instance, not even in the planner's statistics", async () => {
  const { world, db, distribute } = await undistributedShop();
  await db.query(
    `INSERT INTO s.items (id, at, label) SELECT 'secret', now() - n * interval '1 day', 'secret' || n % 2 FROM generate_series(1, 9) n`,
  );
  await world.load();
  await db.query("TRUNCATE s.items; ANALYZE");
  const sampled = "SELECT tablename FROM pg_stats WHERE schemaname LIKE 'daana%' AND pg_stats::text LIKE '%secret%'";
  expect(await db.lines(sampled)).toContain("item_desc");
  await distribute();
  expect(await db.lines(sampled)).toEqual([]);
  expect((await onWorkers(db, sampled)).flat()).not.toEqual([]);
  await erase(db.target, { entity: "ITEM", keys: ["secret"] });
  expect((await onWorkers(db, sampled)).flat()).toEqual([]);
});

test("a load refuses a table that is not distributed with the others, and a deploy mends that", async () => {
  const world = await shopOn(await freshDatabase());
  await world.db.query("SELECT undistribute_table('daana_stage.owner_earlier')");
  await world.db.query("INSERT INTO s.owners VALUES ('a', '2024-02-01', 'Anne')");
  expect(await refusalOf(world.load())).toMatch(/owner_earlier is not distributed.*dmdl deploy/s);
  await world.deploy();
  await world.load();
  expect(await world.db.lines("SELECT count(*) FROM daana_dw.view_owner_hist")).toEqual(["3"]);
});

test("readers read the views and functions, and no observations", async () => {
  const world = await shopOn(await freshDatabase());
  const { db } = world;
  await world.load();
  const reader = `${db.name}_reader`;
  await db.admin(`CREATE ROLE ${reader} LOGIN PASSWORD '${PASSWORD}'`);
  await worldOf(world, db, { ...db.target, readers: [reader] }).deploy();
  const session = await connectTo(Object.assign(new URL(db.url), { username: reader }).href);
  try {
    const read = ["view_item", "view_item_hist", "view_item_with_rel", "f_item_with_rel(now())", "v_item_desc"];
    for (const from of read) {
      const count = `SELECT count(*) FROM daana_dw.${from}`;
      expect(await linesOf(session, count)).toEqual(await db.lines(count));
    }
    await expect(linesOf(session, "TABLE daana_stage.item_newest")).rejects.toThrow("permission denied");
  } finally {
    await session.close();
    await db.admin(`DROP OWNED BY ${reader}; DROP ROLE ${reader}`);
  }
});

test("a snapshot that has reached the workers fails after a change of type, and is never shown an empty table", async () => {
  const world = await shopOn(await freshDatabase());
  await world.load();
  const report = await world.db.connect();
  await linesOf(report, "BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT count(*) FROM s.items");
  Object.assign(world.column("city"), { type: "NUMBER", from: "4", using: "length(value)" });
  await world.migrate();
  await world.deploy();
  await expect(linesOf(report, "SELECT count(*) FROM daana_dw.view_item")).rejects.toThrow("was rewritten");
});

test("marts give what they give on one server, whatever they join on", async () => {
  const joined = `
    SELECT i.label, o.name, n.label AS namesake FROM view_item i
    LEFT JOIN view_item_owned_by_owner l USING (item_key) LEFT JOIN view_owner o USING (owner_key)
    LEFT JOIN f_item('2024-02-15') n ON length(n.label) = length(o.name) + 2`;
  const marts = [
    { id: "joined", sql: joined, materialized: true },
    {
      id: "peers",
      sql: "SELECT a.item_key, count(b.*) FROM view_item a LEFT JOIN view_item_hist b ON a.city = b.city GROUP BY 1",
    },
    { id: "per_owner", sql: "SELECT name, count(*) FROM view_item_with_rel JOIN joined USING (name) GROUP BY 1" },
  ];
  const read = (db) => Promise.all(marts.map(({ id }) => db.lines(`SELECT t::text FROM daana_dw.${id} t ORDER BY 1`)));
  async function evolve(world) {
    const seen = [await read(world.db)];
    await addItems(world.db, 3, 5);
    await world.load();
    seen.push(await read(world.db));
    world.entity("ITEM").columns.unshift({ id: "code", type: "STRING", from: "code" });
    await world.migrate();
    await world.deploy();
    seen.push(await read(world.db));
    await erase(world.target, { entity: "OWNER", keys: ["b"] });
    await world.rollback();
    return [...seen, await read(world.db)];
  }
  const expected = await evolve((await undistributedShop({ ...shop(), marts })).world);
  const { world, distribute } = await undistributedShop({ ...shop(), marts });
  await distribute();
  expect(await evolve(world)).toEqual(expected);
  expect(expected.flat().map((rows) => rows.length > 0)).not.toContain(false);
});

test("a user's view of an as-of function outlives the conversion, migrations and their rollbacks", async () => {
  const { world, db, distribute } = await undistributedShop();
  await db.query(
    "CREATE VIEW s.february AS SELECT item_key, city FROM daana_dw.f_item('2024-02-15'); GRANT SELECT ON s.february TO PUBLIC",
  );
  await distribute();
  world.entity("ITEM").columns.push({ id: "code", type: "STRING", from: "code" });
  await world.migrate();
  Object.assign(world.column("code"), { id: "number", renamedFrom: "code" });
  await world.migrate();
  await world.deploy();
  await world.rollback();
  expect(
    await db.lines("SELECT *, has_table_privilege('public', 's.february', 'SELECT') FROM s.february ORDER BY 1"),
  ).toEqual(["1|Rome|t", "2|Bern|t"]);
});
