// The repairs as people run them: from the built CLI, on a gated warehouse and on those of earlier releases.
import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { explain } from "../../src/commands/data/explain.ts";
import { mend } from "../../src/commands/data/mend.ts";
import { undo } from "../../src/commands/data/undo.ts";
import { runLoad } from "../../src/postgres/load.ts";
import { APPROVED, approvals, deployTree, fingerprint, firstVersion, generated, SOURCE } from "../gate/shop.ts";
import { projectOf, worldOf } from "../migrations/world.ts";
import { freshDatabase, hasServer } from "../support/database.ts";
import { ROOT, scratchProject } from "../support/project.ts";

describe.skipIf(!hasServer)("on a gated warehouse", () => {
  async function start() {
    const db = await freshDatabase();
    const {
      "model.yaml": model,
      "workflow.yaml": workflow,
      "connections.yaml": connections,
      ...rest
    } = await firstVersion();
    const mapping = rest["item.yaml"]
      .replace("[id]", "[id, color]")
      .replace("    tables:", "    allow_multiple_identifiers: true\n$&");
    const tree = await generated({
      "model.yaml": model,
      "workflow.yaml": workflow,
      "connections.yaml": connections,
      "item.yaml": mapping,
    });
    await db.lines(SOURCE);
    const approval = { kind: "review", approver: "alice", pullRequest: 12 };
    await deployTree(db.target, tree, {
      pipeline: { ...APPROVED, prove: async ({ operation }) => operation.pending.map(() => approval) },
    });
    await runLoad(db.target);
    await db.lines("UPDATE s.items SET label = 'JUNK'");
    await runLoad(db.target);
    const project = scratchProject(tree);
    project.env.DMDL_DATABASE_URL = db.url;
    return { db, dmdl: (command: string) => project.dmdl(...command.split(" ")) };
  }

  it("each command needs its own plan's hash, prints no key, and is in the logs", async () => {
    const { db, dmdl } = await start();
    const before = await fingerprint(db);
    const rehearsed = await dmdl("retract ITEM red --runs 2 --dry-run --format json");
    expect(JSON.parse(rehearsed.stdout)).toMatchObject({ dryRun: true, changed: [{ instances: 1, withdrawn: 1 }] });
    expect(await fingerprint(db)).toEqual(before);

    const plans = {
      "retract ITEM k-4711 --runs 2": "Retract what run 2 observed of 1 instance of ITEM",
      "identity merge ITEM k-4712 --into k-4711": "Merge two instances of ITEM",
      "identity release ITEM blue": "Release an alias of ITEM",
    };
    for (const [command, plan] of Object.entries(plans)) {
      const { status, stderr } = await dmdl(command);
      expect([status, stderr]).toEqual([1, expect.stringContaining(plan)]);
      const planHash = /Plan hash: (\w+)/.exec(stderr)[1];
      const other = { kind: "retract", entity: "ITEM", runs: { first: "2", last: "2" }, keys: ["k-4712"] } as const;
      await expect(mend(db.target, other, { planHash })).rejects.toThrow("is not the hash of this plan");
      const done = await dmdl(`${command} --plan-hash ${planHash}`);
      expect(done.status, done.output).toBe(0);
      expect(stderr + done.output).not.toMatch(/k-47|blue/);
    }
    expect((await approvals(db)).map((row) => row.split("|")[0])).toEqual(["retract", "merge", "release"]);
    expect((await dmdl("status")).stdout).toMatch(
      /by a release of an alias of ITEM.*by a merge in ITEM.*by a retraction from ITEM/s,
    );

    const { key, attributes } = JSON.parse((await dmdl("explain ITEM k-4712 label --format json")).stdout);
    expect(key).toBe("k-4711");
    expect(attributes[0].versions[0]).toMatchObject({
      value: "Lamp",
      source: {
        table: "s.items",
        expression: "label",
        clock: "the load time",
        run: "1",
        pullRequest: 12,
        approver: "alice",
      },
    });
    expect(attributes[0].lost.map(({ value, reason }) => `${value} ${reason}`).sort()).toEqual([
      "Desk merged",
      "JUNK merged",
      "JUNK retracted",
    ]);
  });
});

it.for(readdirSync(`${ROOT}/test/fixtures/formats`))(
  "%s is mended and explained as it is, and a repair upgrades it",
  async (name) => {
    const world = worldOf(projectOf(), await freshDatabase());
    const { db, target } = world;
    world.copy(`test/fixtures/formats/${name}`);
    await db.query(`${world.read("warehouse.sql")}; RESET ALL`);
    const cities = () => db.lines("SELECT city FROM daana_dw.view_item_hist WHERE item_key = '1' ORDER BY eff_tmstp");
    const before = await cities();

    await mend(target, { kind: "retract", entity: "ITEM", runs: { first: "2", last: "2" } });
    expect(await cities()).toEqual(before.filter((city) => city !== "Lyon"));
    const { attributes } = await explain(target, { entity: "ITEM", key: "1", attribute: "city" });
    expect(attributes[0].lost).toMatchObject([
      { value: "Lyon", reason: "retracted", source: { run: "2", expression: "city" } },
    ]);
    await undo(target);
    expect(await cities()).toEqual(before);

    world.edit(
      "mappings/item.yaml",
      "transformation_expression: city",
      "transformation_expression: upper(city)\n            repair_using: upper(value)",
    );
    await world.generate({ accept: ["repair:ITEM.city"] });
    await world.deploy();
    expect(await cities()).toEqual(before.map((city) => city.toUpperCase()));
    await world.rollback();
    expect(await cities()).toEqual(before);
  },
);
