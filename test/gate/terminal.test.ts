import { describe, expect, it } from "vitest";
import { runLoad } from "../../src/postgres/load.ts";
import { freshDatabase, hasServer } from "../support/database.ts";
import { ownFile, scratchProject } from "../support/project.ts";
import { APPROVED, adding, approvals, deployTree, fingerprint, firstVersion, SOURCE } from "./shop.ts";

describe.skipIf(!hasServer)("from a terminal, a gated warehouse", () => {
  async function start() {
    const db = await freshDatabase();
    const v1 = await firstVersion();
    await db.lines(SOURCE);
    await deployTree(db.target, v1, { pipeline: APPROVED });
    await runLoad(db.target);
    const project = scratchProject(await adding(v1, "city"));
    project.env.DMDL_DATABASE_URL = db.url;
    const refused = async (command: string) => {
      const before = await fingerprint(db);
      const { status, stderr } = await project.dmdl(...command.split(" "));
      expect([status, await fingerprint(db)]).toEqual([1, before]);
      return { stderr, hash: /Plan hash: (\w+)/.exec(stderr)[1] };
    };
    return { db, project, refused };
  }

  it("shows the plan of each operation, and carries it out for that plan's hash", async () => {
    const { db, project, refused } = await start();
    const plans = {
      "erase ITEM k-4711": "Erase 1 of ITEM's instances",
      undo: "Undo run 1",
      deploy: "Apply 0002_city",
      rollback: "Roll back 0002_city",
    };
    for (const [command, plan] of Object.entries(plans)) {
      const { stderr, hash } = await refused(command);
      expect(stderr).toContain(plan);
      expect((await project.dmdl(...command.split(" "), "--plan-hash", hash)).status).toBe(0);
    }
    expect(await approvals(db)).toEqual(
      ["erase|ITEM", "undo|run 1", "deploy|0002_city", "rollback|0002_city"].map((row) => `${row}|plan-hash|NULL|NULL`),
    );

    const docs = ownFile("docs/production.md");
    expect(await db.lines(/^SELECT recorded_at[^;]+/m.exec(docs)[0])).toHaveLength(6);
    await db.lines(/`(UPDATE daana_metadata.*?)`/.exec(docs)[1]);
    expect((await project.dmdl("deploy")).status).toBe(0);
  });

  it("refuses a hash for other keys, for other options, or from before the last load", async () => {
    const { db, refused } = await start();
    await refused(`erase ITEM k-4712 --plan-hash ${(await refused("erase ITEM k-4711")).hash}`);
    const { hash } = await refused("rollback");
    await refused(`rollback --discard-data --plan-hash ${hash}`);
    await runLoad(db.target);
    expect((await refused(`rollback --plan-hash ${hash}`)).stderr).toContain("is not the hash of this plan");
  });
});
