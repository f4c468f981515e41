import { expect, onTestFinished, test } from "vitest";
import { erase } from "../../src/commands/data/erase.ts";
import { runLoad } from "../../src/postgres/load.ts";
import { like } from "../load/support/replacing-job.ts";
import { shop } from "../migrations/world.ts";
import { addNodes, nodesOf } from "../support/cluster.ts";
import { createDatabase, freshDatabase } from "../support/database.ts";
import { addItems, clusterUrl, onWorkers, shopOn, shown } from "./support.ts";

const COUNTS = "SELECT count(*), count(DISTINCT item_key), count(name) FROM daana_dw.view_item_with_rel";
const LEFT_OVER = "SELECT relname FROM pg_class WHERE relpersistence = 'u'";

/** The target, with something done before each statement of the load. */
const watched = ({ target }, before) => ({
  ...target,
  database: like(target.database, {
    query: async (statement) => {
      await before(String(statement));
      return target.database.query(statement);
    },
  }),
});

test("the rows of a distributed source move between the workers, and leave no work table behind", async () => {
  const { db } = await shopOn(await freshDatabase());
  const plans = [];
  await runLoad(
    watched(db, async (statement) => {
      const [insert] = /INSERT INTO \S+spread_rows.*FROM "s"."items".*/s.exec(statement) ?? [];
      if (insert) plans.push(...(await db.lines(`EXPLAIN ${insert}`)));
    }),
  );
  expect(plans.join("\n")).toContain("INSERT/SELECT method: repartition");
  expect(await db.lines(COUNTS)).toEqual(["2|2|2"]);
  expect([await db.lines(LEFT_OVER), (await onWorkers(db, LEFT_OVER)).flat()]).toEqual([[], []]);
});

test("the workers' own settings change no value", async () => {
  const db = await freshDatabase();
  await onWorkers(
    db,
    `ALTER ROLE ${db.name} SET TimeZone = 'Pacific/Kiritimati'; ALTER ROLE ${db.name} SET DateStyle = 'German, DMY';
     ALTER ROLE ${db.name} SET extra_float_digits = -3`,
  );
  const model = shop();
  model.entities[0].columns = [
    { id: "seen", type: "START_TIMESTAMP", from: "at AT TIME ZONE 'Europe/Oslo'" },
    { id: "spelled", type: "STRING", from: "at AT TIME ZONE 'UTC'" },
    { id: "third", type: "NUMBER", from: "1 / length(city)::float8 / 3" },
  ];
  const world = await shopOn(db, model);
  await world.load();
  const expected = ["2023-12-31 23:00:00|2024-01-01 00:00:00+00|0.08333333333333333"];
  for (const from of ["view_item", "f_item('2024-01-01 00:30+00')"]) {
    expect(await db.lines(`SELECT seen, spelled, third FROM daana_dw.${from} WHERE item_key = '2'`)).toEqual(expected);
  }
});

test.for([true, false])(
  "expressions read other rows and tables, in a warehouse with distributed: %s",
  async (distributes) => {
    const db = await freshDatabase();
    const model = shop();
    model.entities[0].columns = [
      { id: "place", type: "NUMBER", from: "rank() OVER (PARTITION BY id ORDER BY at)" },
      { id: "first_owner", type: "STRING", from: "(SELECT min(name) FROM s.owners)" },
    ];
    const world = await shopOn(db, model, { ...db.target, distributes });
    await world.load();
    await db.query("INSERT INTO s.items (id, at) VALUES ('2', '2024-06-01'), ('2', '2023-01-01')");
    await world.load();
    expect(await db.lines("TABLE daana_dw.view_item ORDER BY 1")).toEqual(["1|3|Ann", "2|3|Ann"]);
  },
);

test("a load whose sessions on one worker die changes nothing, and the next one is right", async () => {
  const world = await shopOn(await freshDatabase());
  const { db } = world;
  await world.load();
  await addItems(db, 3, 40);
  const before = await shown(db);
  const [, { port }] = await nodesOf(clusterUrl);
  const kill = `
    SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
    WHERE usename = '${db.name}' AND xact_start IS NOT NULL AND current_setting('port') = '${port}'`;
  let failures = 0;
  for (let fatal = 20; ; fatal += 7) {
    let [sent, killed] = [0, false];
    // Citus may end the coordinator's session too.
    const target = { ...db.target, database: await db.connect() };
    const load = runLoad(
      watched({ target }, async (statement) => {
        if (killed || (++sent < fatal && !statement.endsWith("COMMIT"))) return;
        killed = (await onWorkers(db, kill)).flat().length > 0;
      }),
    );
    await expect(load).rejects.toThrow();
    expect(await shown(db)).toEqual(before);
    failures++;
    if (sent < fatal) break;
  }
  expect(failures).toBeGreaterThan(4);
  await world.load();
  expect(await db.lines(COUNTS)).toEqual(["40|40|40"]);
});

test("loads go on after a worker is added, the shards are rebalanced, and one is split", async () => {
  const db = await createDatabase(undefined, 1);
  onTestFinished(db.drop);
  const world = await shopOn(db);
  await addItems(db, 3, 100);
  await world.load();
  const before = await shown(db);
  await db.query("CREATE VIEW s.february AS SELECT item_key, city FROM daana_dw.f_item('2024-02-15')");
  const { host, port } = (await nodesOf(clusterUrl))[2];
  await addNodes(clusterUrl, db.name, `SELECT citus_add_node('${host}', ${port})`);
  await db.query("ALTER TABLE s.items REPLICA IDENTITY FULL");
  await db.admin("SELECT rebalance_table_shards(rebalance_strategy => 'by_shard_count')");
  const current = "FROM citus_shards WHERE table_name = 'daana_stage.item_current'::regclass";
  expect(await db.lines(`SELECT count(DISTINCT (nodename, nodeport)) ${current}`)).toEqual(["2"]);
  expect(await shown(db)).toEqual(before);

  await addItems(db, 101, 150);
  await world.load();
  await db.admin(`
    SELECT citus_split_shard_by_split_points(
      shardid, ARRAY[(shardminvalue::bigint + shardmaxvalue::bigint) / 2]::text[],
      ARRAY(SELECT nodeid FROM pg_dist_node WHERE groupid > 0), 'block_writes')
    FROM pg_dist_shard WHERE logicalrelid = 'daana_stage.item_current'::regclass LIMIT 1`);
  await addItems(db, 151, 200);
  await db.query("UPDATE s.items SET label = 'Changed'");
  await world.load();
  expect(await db.lines(`${COUNTS} WHERE label = 'Changed'`)).toEqual(["200|200|200"]);
});

test.for([0, 1])("a coordinator can hold shards itself, beside %i workers", async (workers) => {
  const db = await createDatabase(undefined, workers);
  onTestFinished(db.drop);
  await db.admin(`
    SELECT citus_set_node_property(nodename, nodeport, 'shouldhaveshards', true) FROM pg_dist_node WHERE groupid = 0`);
  const world = await shopOn(db);
  await world.load();
  await addItems(db, 3, 40);
  await world.load();
  Object.assign(world.column("city"), { type: "NUMBER", from: "length(city)", using: "length(value)" });
  await world.migrate();
  await world.deploy();
  await world.load();
  await erase(db.target, { entity: "ITEM", keys: ["3"] });
  expect(await db.lines(COUNTS)).toEqual(["39|39|39"]);
  expect(await db.lines("SELECT city FROM daana_dw.f_item('2024-02-15') WHERE item_key = '1'")).toEqual(["4"]);
});
