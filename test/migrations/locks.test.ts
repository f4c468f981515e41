import { describe, expect, onTestFinished, test } from "vitest";
import { connectTo, freshDatabase, hasServer, linesOf } from "../support/database.ts";
import { pgbouncer, startPooler } from "../support/pooler.ts";
import { serverBinaries, startServer } from "../support/server.ts";
import { schemaOf } from "./snapshots.ts";
import { projectOf, refusalOf, SHOP_SOURCES, worldOf } from "./world.ts";

test.skipIf(!hasServer || !pgbouncer)(
  "behind PgBouncer, deploys queue, give up on a blocker, retry, load and roll back",
  async () => {
    const db = await freshDatabase();
    const url = await startPooler(db);
    const project = projectOf();
    const sessions = await Promise.all([1, 2, 3].map(() => connectTo(url)));
    onTestFinished(() => Promise.all(sessions.map((session) => session.close())).then(() => {}));
    const worlds = sessions.map((database) => worldOf(project, db, { ...db.target, database }));
    const [world] = worlds;
    await db.query(SHOP_SOURCES);
    await project.generate();
    const deploys = await Promise.all(worlds.map(({ deploy }) => deploy()));
    expect(deploys.flatMap(({ applied }) => applied)).toHaveLength(2);
    const loads = await Promise.all(worlds.map(({ load }) => load()));
    expect(loads.map(({ rowsWritten }) => rowsWritten).sort()).toEqual([0, 0, 14]);

    Object.assign(project.column("city"), {
      type: "NUMBER",
      from: "length(city)",
      using: "length(value)",
      group: "size",
    });
    await project.migrate();
    const schema = await schemaOf(db);
    const report = await db.connect();
    const [pid] = await linesOf(
      report,
      "BEGIN; SET application_name = 'nightly report'; TABLE daana_dw.view_item_hist; SELECT pg_backend_pid()",
    );
    expect(await refusalOf(world.deploy())).toMatch(
      new RegExp(`session ${pid} .*nightly report.* holds daana_dw.view_item`),
    );
    expect(await schemaOf(db)).toEqual(schema);

    const retrying = world.deploy();
    const waiting = () =>
      db.lines("SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()");
    await expect.poll(waiting, { timeout: 30_000 }).toEqual(["1"]);
    // Holding a table while waiting for a view would deadlock with a reader that has the view and wants the table.
    const tablesHeld = `
    SELECT count(*) FROM pg_locks JOIN pg_class ON oid = relation
    WHERE mode = 'AccessExclusiveLock' AND relkind = 'r' AND pid IN (SELECT pid FROM pg_stat_activity WHERE datname = current_database())`;
    expect(await db.lines(tablesHeld)).toEqual(["0"]);
    await expect.poll(waiting, { timeout: 30_000 }).toEqual(["0"]);
    await linesOf(report, "COMMIT");
    expect((await retrying).applied).toHaveLength(1);
    await world.load();
    await world.rollback();
    expect(await schemaOf(db)).toEqual(schema);

    const leftovers = `
    SELECT current_setting('lock_timeout'), (SELECT count(*) FROM pg_proc WHERE pronamespace = pg_my_temp_schema()),
      (SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid())`;
    for (const session of sessions) expect(await linesOf(session, leftovers)).toEqual(["0|0|0"]);
  },
);

describe.skipIf(!hasServer || !serverBinaries())("a first deploy of many entities", () => {
  function manyEntities(count: number) {
    const ids = Array.from({ length: count }, (_, n) => `E${n}`);
    return projectOf({
      entities: ids.map((id) => ({ id, table: "s.t", key: "id", columns: [{ id: "a", type: "STRING", from: "a" }] })),
      relationships: ids.map((source, n) => ({ name: "R", source, target: ids.at(n - 1), from: "a" })),
    });
  }

  async function deployOn(settings, project) {
    const server = await startServer({ settings: { fsync: "off", ...settings } });
    onTestFinished(server.stop);
    const db = await freshDatabase(server.url);
    return { db, deployed: worldOf(project, db).deploy({ frozen: false }) };
  }

  test("names the setting that it needs when the server runs out of locks", async () => {
    const project = manyEntities(200);
    const { db, deployed } = await deployOn({ max_locks_per_transaction: 10 }, project);
    const [, needed] = /max_locks_per_transaction = (\d+)/.exec(await refusalOf(deployed));
    expect(await db.lines("SELECT to_regnamespace('daana_dw')")).toEqual(["NULL"]);
    // 200 entities take some 7,900 locks, and the setting is for each of 100 connections.
    expect(Number(needed)).toBeGreaterThan(79);
  });

  test("fits 200 in the locks of a server with default settings", async () => {
    const { deployed } = await deployOn({}, manyEntities(200));
    expect((await deployed).applied).toHaveLength(2);
  });
});
