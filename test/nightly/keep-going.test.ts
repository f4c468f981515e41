import { describe, expect, it } from "vitest";
import { undo } from "../../src/commands/data/undo.ts";
import { Refusal } from "../../src/diagnostics/refusal.ts";
import { runLoad } from "../../src/postgres/load.ts";
import { renderLoad } from "../../src/report/load.ts";
import { renderRefusal } from "../../src/report/refusal.ts";
import { renderStatus } from "../../src/report/status.ts";
import { rowsOf } from "../migrations/snapshots.ts";
import { hasServer } from "../support/database.ts";
import { connectionsFile } from "../support/project.ts";
import { running, shopWithMarts } from "./shop.ts";

const KEEP_GOING = { keepGoing: true };
const NEW_OWNER = "INSERT INTO s.owners VALUES ('c', '2024-02-01', 'Cy')";
const shown = (refusal) => renderRefusal(refusal, { showData: false, displayPath: String });
const left = ({ summary }) => summary.unloaded.map(({ id, because }) => (because ? `${id} < ${because}` : id));

/** Adds entities that read s.owners and have nothing to do with the rest. */
function withMore(model, ...ids) {
  for (const id of ids) {
    model.entities.push({
      id,
      table: "s.owners",
      key: "id",
      columns: [{ id: `${id}_size`, type: "NUMBER", from: "1" }],
    });
  }
  return model;
}

describe("a load that fails", () => {
  it("reports every table that cannot be read, each on its line, and counts against every entity", async () => {
    const model = withMore(shopWithMarts(), "FAR", "FURTHER", "SOUND");
    const world = await running(model);
    for (const id of ["FAR", "FURTHER"]) world.entity(id).settings = { connection: "far" };
    world.save();
    world.edit("connections.yaml", "  dev:", "  far: {type: postgresql, url: '${FAR}'}\n  dev:");
    await world.deploy({ frozen: false });
    await world.db.query("ALTER TABLE s.owners RENAME name TO called; ALTER TABLE s.items RENAME TO things");
    const asked = [];
    world.target.openSource = (profile) => Promise.reject(new Refusal(`${asked.push(profile)} refused`));

    expect(shown(await world.attempt()).match(/^mappings\S+ error: .{20}/gm)).toEqual([
      expect.stringMatching(/far.yaml.*Table 's.owners'/),
      expect.stringMatching(/further.yaml.*Table 's.owners'/),
      expect.stringMatching(/item.yaml.*Table 's.items'/),
      expect.stringMatching(/owner.yaml.*In s.owners/),
    ]);
    expect(asked).toEqual(["far"]);
    expect(await world.faults()).toContain("SOUND was held back, because FAR failed in run 2");
    expect(left(await world.attempt(KEEP_GOING)).slice(0, 4)).toEqual(["FAR", "FURTHER", "ITEM", "OWNER"]);
    expect((await world.faults()).join()).not.toContain("SOUND");
  });

  it("counts against every entity once it has been killed", async () => {
    const world = await running();
    await world.db.query(`UPDATE daana_metadata.runs SET finished_at = finished_at - interval '1 hour';
      INSERT INTO daana_metadata.runs (status, started_at) VALUES ('started', now())`);
    expect(await world.faults()).toEqual([]);
    await world.db.query("UPDATE daana_metadata.runs SET started_at = started_at - interval '5 minutes'");
    expect(await world.faults()).toEqual(["ITEM failed in run 2", "OWNER failed in run 2"]);
  });
});

describe("a load that keeps going", () => {
  it("leaves what failed exactly as it was, with its marts, and catches up afterwards", async () => {
    const model = withMore(shopWithMarts(), "ONE", "TWO");
    for (const entity of model.entities.slice(1)) entity.columns[0].tests = [{ expression: `${entity.id}_key <> 'c'` }];
    const world = await running(model);
    const ofOwners = async () =>
      (await rowsOf(world.db)).filter((row) => /^\S*\b(view_)?(owner|one|two)[\w]*\b/.test(row));
    const before = await ofOwners();
    expect(before.length).toBeGreaterThan(10);
    await world.db.query(NEW_OWNER);
    await world.addItem(3, "a");

    const restarts = [];
    const failure = await world.attempt({ ...KEEP_GOING, onRetry: (reason) => restarts.push(reason) });
    expect(restarts).toHaveLength(2);
    expect(left(failure)).toEqual(["ONE", "OWNER", "TWO", "per_owner < OWNER", "busy < OWNER", "names < OWNER"]);
    expect(renderLoad(failure.summary)).toMatch(/Mart busy was held back, because OWNER failed.*✗/s);
    expect([await ofOwners(), await world.rows("per_owner")]).toEqual([before, ["b|2|20"]]);
    expect(await world.rows("view_item")).toHaveLength(3);
    expect(renderStatus(await world.status())).toMatch(/2 .* partial +ONE.ONE_size would fail/);

    await world.load({ exclude: ["OWNER", "ONE", "TWO"] });
    expect(await world.rows("per_owner")).toEqual(["a|1|NULL", "b|2|20"]);
    expect(await world.faults()).toEqual([
      ...["ONE", "OWNER", "TWO"].map((id) => `${id} failed in run 2`),
      "Mart names was held back, because OWNER failed in run 2",
    ]);
    await world.db.query("DELETE FROM s.owners WHERE id = 'c'");
    await world.load(KEEP_GOING);
    expect(await world.faults()).toEqual([]);
    await undo(world.target, { to: "1" });
    expect(await world.rows("view_item")).toHaveLength(2);
  });

  it("holds back those that resolve keys through what failed, and the aliases that it had found", async () => {
    const world = await running(withMore({ ...shopWithMarts(), marts: undefined }, "SOUND"));
    world.column("name").tests = [{ accepted_values: ["Ann", "Bo"] }];
    world.save();
    world.edit("mappings/owner.yaml", "    tables:", "    allow_multiple_identifiers: true\n    tables:");
    world.edit("mappings/owner.yaml", "- id\n", "- id\n          - name\n");
    await world.generate({ accept: ["rekey:OWNER"] });
    await world.deploy();
    await world.load();
    const aliases = await world.rows("owner_idfr");
    await world.db.query(NEW_OWNER);
    await world.addItem(3, "Cy");
    expect(left(await world.attempt(KEEP_GOING))).toEqual(["OWNER", "ITEM < OWNER"]);
    expect([await world.rows("owner_idfr"), (await world.rows("view_item")).length]).toEqual([aliases, 2]);
    expect(await world.rows("view_sound")).toHaveLength(3);
  });

  it("keeps the rows that break a mart's test out of the views too", async () => {
    const world = await running(withMore(shopWithMarts(), "SOUND"));
    await world.addItem(3, undefined);
    expect(left(await world.attempt(KEEP_GOING))).toEqual(["per_owner", "ITEM < per_owner", "busy < per_owner"]);
    expect(await world.rows("view_item")).toHaveLength(2);
  });

  it.skipIf(!hasServer)(
    "gets past a foreign table that is out of reach, and one that passes the time limit",
    async () => {
      const world = await running(withMore(shopWithMarts(), "SOUND"));
      world.entity("OWNER").table = "s.far";
      world.entity("ITEM").settings = { where: "(select pg_sleep(60)) is not null" };
      await world.db.admin(`CREATE EXTENSION file_fdw; CREATE SERVER files FOREIGN DATA WRAPPER file_fdw;
      CREATE FOREIGN TABLE s.far (id text, at timestamp, name text) SERVER files OPTIONS (filename 'gone.csv');
      GRANT SELECT ON s.far TO PUBLIC`);
      await world.release();
      await world.db.admin(`ALTER ROLE ${world.db.name} SET statement_timeout = '2s'`);
      const failure = await runLoad({ ...world.target, database: await world.db.connect() }, KEEP_GOING).catch(
        (error) => error,
      );
      expect(shown(failure)).toMatch(/OWNER cannot be loaded from s.far.*ITEM cannot be loaded from s.items/s);
      expect(failure.summary.entities).toMatchObject([{ entity: "SOUND" }]);
    },
  );

  it.skipIf(!hasServer)("stops at a signal, and commits nothing", async () => {
    const world = await running();
    world.entity("ITEM").settings = { where: "(select pg_sleep(60)) is not null" };
    await world.release();
    world.write({ "connections.yaml": connectionsFile({ dev: world.db }) });
    await world.db.query(NEW_OWNER);
    const load = world.dmdl("execute", "--keep-going");
    const sleeping =
      "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()";
    await expect.poll(() => world.db.lines(sleeping), { timeout: 60_000 }).not.toEqual(["0"]);
    load.child.kill("SIGINT");
    expect(await load).toMatchObject({ status: 1, stderr: expect.stringContaining("Cancelled by a signal") });
    expect(await world.rows("view_owner")).toHaveLength(2);
  });

  it.skipIf(!hasServer)("ends with status 1, as does status --check, and prints one document as JSON", async () => {
    const world = await running();
    world.write({ "connections.yaml": connectionsFile({ dev: world.db }) });
    await world.db.query(`${NEW_OWNER}; DROP TABLE s.items`);
    const { status, stdout } = await world.dmdl("execute", "--keep-going", "--format", "json");
    expect([status, JSON.parse(stdout)]).toMatchObject([
      1,
      {
        entities: [{ entity: "OWNER" }],
        unloaded: { 0: { id: "ITEM" } },
        error: { at: expect.stringContaining("item.yaml") },
      },
    ]);
    const [plain, checked] = [await world.dmdl("status"), await world.dmdl("status", "--check")];
    expect([plain.status, checked.status, checked.stderr]).toEqual([
      0,
      1,
      expect.stringContaining("ITEM failed in run 2"),
    ]);
    expect((await world.dmdl("execute", "--exclude", "ITEMS")).stderr).toContain("Did you mean: ITEM");
  });
});
