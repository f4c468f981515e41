import { describe, expect, it } from "vitest";
import { hasServer } from "../support/database.ts";
import { loadedClub, ZELDA } from "./club.ts";

describe.skipIf(!hasServer)("dmdl erase", () => {
  it("refuses an unknown key by its position, and bars it only when told to", async () => {
    const club = await loadedClub();
    const before = await club.rows();
    const refused = await club.project.dmdl("erase", "PERSON", "k-4711", "k-4712");
    expect([refused.status, await club.rows()]).toEqual([1, before]);
    expect(refused.stderr).toMatch(/key number 2.*\n.*--bar-unknown/);
    expect(refused.output).not.toContain("k-47");

    const barred = await club.project.dmdl("erase", "PERSON", "k-4712", "--bar-unknown");
    expect(barred.stdout).toContain("only barred: 1 key");
    await club.source.query("INSERT INTO people (id, name) VALUES ('k-4712', 'Barred'), ('k-4713', 'Cy')");
    await club.load();
    expect(await club.names()).toEqual(["Ann", "Bo", "Cy", "Zelda"]);
    expect(await club.erase(["k-4712"])).toMatchObject({ instances: 0, alreadyErased: 1, unknown: 0 });
  });

  it("knows a key that a source has and no load has read yet", async () => {
    const club = await loadedClub();
    await club.source.query("INSERT INTO people (id, name) VALUES ('k-4712', 'Barred')");
    expect(await club.erase(["k-4712"])).toMatchObject({ instances: 0, unknown: 0 });
    await club.load();
    expect(await club.names()).toEqual(["Ann", "Bo", "Zelda"]);
  });

  it("knows a key that is only the target of a link", async () => {
    const club = await loadedClub({ prepare: "DELETE FROM people WHERE name = 'Zelda'" });
    expect(await club.erase(["k-4711"])).toMatchObject({ instances: 0, unknown: 0 });
    expect(await club.mentions(ZELDA)).toEqual([]);
  });

  it("reports in a dry run what then goes, with no plan hash and no key", async () => {
    const club = await loadedClub();
    await club.db.query("UPDATE daana_metadata.approvals SET gated = true");
    const before = await club.rows();
    const { stdout, status } = await club.project.dmdl("erase", "PERSON", "k-4711", "--dry-run");
    expect([status, await club.rows()]).toEqual([0, before]);
    expect(stdout).toMatch(/daana_dw.person_desc: 1 row\n.*would erase 1 instance of PERSON/s);
    expect(stdout).not.toMatch(ZELDA);

    const tried = await club.erase(["k-4711"], { dryRun: true });
    const [, planHash] = /Plan hash: (\w+)/.exec(await club.refusal(["k-4711"]));
    expect(await club.refusal(["k-4711"], { planHash, barUnknown: true })).toContain("not the hash of this plan");
    expect(await club.erase(["k-4711"], { planHash })).toEqual({ ...tried, dryRun: false });
  });
});
