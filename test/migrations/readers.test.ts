// A report whose snapshot is older than a deploy or a rollback gets the rows of that snapshot, or an error.
import { describe, expect, test } from "vitest";
import { hasServer, isCluster, linesOf } from "../support/database.ts";
import { loadedShop } from "./world.ts";

const READS = [
  "view_item",
  "view_item_hist",
  "view_item_with_rel",
  "f_item('2024-02-15')",
  "view_owner",
  "view_item_owned_by_owner",
  "v_item_desc WHERE name LIKE 'ITEM%'",
  "item_desc",
  "item_owner_x",
].map((from) => `SELECT count(*) FROM daana_dw.${from}`);

const toNumber = (column) => Object.assign(column, { type: "NUMBER", from: "4", using: "length(value)" });

/** Gives the relations whose reads fail. Every other read must count what it counted before. */
async function readAcross(db, change): Promise<string[]> {
  const before = [];
  for (const read of READS) before.push(await db.lines(read));
  const report = await db.connect();
  await linesOf(report, "BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1; SAVEPOINT start");
  await change();
  const failed = [];
  for (const [index, read] of READS.entries()) {
    const outcome = await linesOf(report, read).catch((error) => error);
    await linesOf(report, "ROLLBACK TO start");
    if (outcome.code === "40001") failed.push(/daana_dw\.(\w+)/.exec(read)[1]);
    else expect(outcome, read).toEqual(before[index]);
  }
  await linesOf(report, "ROLLBACK");
  return failed;
}

// The nodes of a cluster share no snapshot. test/cluster/readers.test.ts has what holds there.
describe.skipIf(!hasServer || isCluster)("an older snapshot", () => {
  test.for([
    {
      name: "a retype",
      edit: (w) => toNumber(w.column("city")),
      fails: ["view_item", "view_item_hist", "view_item_with_rel", "f_item"],
    },
    {
      name: "a retype of a target",
      edit: (w) => toNumber(w.column("name")),
      fails: ["view_item_with_rel", "view_owner"],
    },
    {
      name: "a regroup",
      edit: (w) => ["amount", "currency"].map((id) => Object.assign(w.column(id), { group: undefined })),
    },
    { name: "a rebuild", options: { rebuild: ["ITEM"] } },
    { name: "a purge", first: (w) => w.entity("ITEM").columns.shift(), options: { purge: ["ITEM.label"] } },
  ])("is never shown an empty table by $name, or by its rollback", async ({ first, edit, options, fails = [] }) => {
    const world = await loadedShop();
    first?.(world);
    await world.migrate();
    await world.deploy();
    edit?.(world);
    await world.migrate(options);
    expect(await readAcross(world.db, world.deploy)).toEqual(fails);
    expect(await readAcross(world.db, world.rollback)).toEqual(fails);
  });

  test("fails a plan that was made earlier, while a query that waits for the deploy gets the new rows", async () => {
    const world = await loadedShop();
    const { db } = world;
    toNumber(world.column("city"));
    await world.migrate();
    await world.deploy();
    const [report, waiter] = [await db.connect(), await db.connect()];
    await linesOf(report, "PREPARE report AS SELECT count(*) FROM daana_dw.view_item; EXECUTE report");
    await linesOf(report, "BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1");

    await db.query("BEGIN; ALTER TABLE daana_stage.item_current ADD COLUMN rewriting float DEFAULT random()");
    const waiting = linesOf(waiter, "SELECT count(*) FROM daana_dw.view_item");
    const waiters =
      "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()";
    await expect.poll(() => db.admin(waiters), { timeout: 30_000 }).toEqual(["1"]);
    await db.query("COMMIT");
    expect(await waiting).toEqual(["2"]);
    await expect(linesOf(report, "EXECUTE report")).rejects.toThrow("item_current was rewritten");
  });

  test("is looked for when a query is planned, and needs no grant but that on the view", async () => {
    const world = await loadedShop();
    const { db } = world;
    for (const read of READS) expect((await db.lines(`EXPLAIN ${read}`)).join()).not.toMatch(/whole|One-Time/);
    await db.query("GRANT USAGE ON SCHEMA daana_dw TO pg_monitor; GRANT SELECT ON daana_dw.view_item TO pg_monitor");
    expect(await db.admin(`SET ROLE pg_monitor; ${READS[0]}`)).toEqual(["2"]);
  });
});
