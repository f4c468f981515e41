import { describe, expect, it } from "vitest";
import { hasServer } from "../support/database.ts";
import { loadedClub, ZELDA } from "./club.ts";

const BY_EMAIL = { key: ["email"] };
const ZELDA_LEAVES = "DELETE FROM people WHERE name = 'Zelda'";

describe.skipIf(!hasServer)("an erasure after a change of key", () => {
  it.for([
    ["the current key", "zelda@example.com", {}],
    ["the former key", "k-4711", {}],
    ["the current key, with the source in another database", "zelda@example.com", { isRemote: true }],
  ])("reaches every archive and link by %s", async ([, key, options]) => {
    const club = await loadedClub({ ...options, attributes: [{ id: "name" }, { id: "number" }] });
    await club.migrate(
      { attributes: [{ id: "name" }, { id: "number", type: "NUMBER" }] },
      { accept: ["retype:PERSON.number"] },
    );
    await club.rekey(BY_EMAIL, ["CARD", "PERSON"]);
    expect(await club.erase([key])).toMatchObject({ instances: 1 });
    expect(await club.mentions(ZELDA)).toEqual([]);

    const [former, current] = [await club.bar("k-4711"), await club.bar("zelda@example.com")];
    expect([former, current].map((bar) => Object.values(bar))).toEqual([
      [{ kind: "composite", parts: ["id"] }, current.instance],
      [{ kind: "composite", parts: ["email"] }, expect.stringMatching(/^[0-9a-f]{64}$/)],
    ]);
    await club.rollback();
    expect(await club.names()).toEqual(["Ann", "Bo"]);
    await club.load({ full: true });
    expect(await club.mentions(ZELDA)).toEqual([]);
    expect(await club.db.lines("SELECT card_key, name FROM daana_dw.view_card_with_rel ORDER BY 1")).toEqual([
      "c1|Ann",
      "c2|NULL",
    ]);
  });

  it("takes the new key before anything is loaded under it, and after the entity is renamed", async () => {
    const club = await loadedClub();
    await club.migrate(BY_EMAIL, { accept: ["rekey:PERSON"] });
    await club.migrate({}, { rebuild: ["PERSON"] });
    await club.migrate({ person: "MEMBER" }, { accept: ["rename:MEMBER"] });
    await club.erase(["zelda@example.com"]);
    await club.load();
    expect([await club.mentions(ZELDA), await club.names()]).toEqual([[], ["Ann", "Bo"]]);
  });

  it("leaves alone whoever had the key before, and whoever has the former key now", async () => {
    const prepare = "UPDATE people SET id = CASE name WHEN 'Ann' THEN '4711' WHEN 'Zelda' THEN '1' ELSE '2' END";
    const club = await loadedClub({ prepare });
    await club.rekey({ key: ["number"] });
    await club.erase(["4711"]);
    expect(await club.erase(["4711"])).toMatchObject({ instances: 0, alreadyErased: 1 });
    await club.source.query("UPDATE people SET name = 'Anna' WHERE name = 'Ann'");
    await club.load();
    expect([await club.mentions(/Zelda/), await club.names()]).toEqual([[], ["Anna", "Bo"]]);
    await club.rollback();
    expect(await club.names()).toEqual(["Ann", "Bo"]);
  });

  it("does not bar a former key that someone else shared", async () => {
    const club = await loadedClub({ prepare: "INSERT INTO people VALUES ('k-4711', 'yan@example.com', 'Zelda')" });
    await club.source.query("UPDATE people SET name = 'Yan' WHERE email LIKE 'yan%'");
    await club.rekey(BY_EMAIL);
    await club.erase(["zelda@example.com"]);
    await club.source.query("UPDATE people SET name = 'Yann' WHERE name = 'Yan'");
    await club.load();
    expect([await club.mentions(/zeld/i), await club.names()]).toEqual([[], ["Ann", "Bo", "Yann"]]);
  });

  it.for([
    ["the source row is gone", ZELDA_LEAVES],
    ["the old column is gone", "ALTER TABLE people DROP id"],
    ["the old column was edited", "UPDATE people SET id = 'blank' WHERE name = 'Zelda'"],
    ["the old column was emptied", "UPDATE people SET id = NULL WHERE name = 'Zelda'"],
    ["the new key was edited", "UPDATE people SET email = 'blank' WHERE name = 'Zelda'"],
  ])("refuses when %s, until the former key is given too", async ([, change]) => {
    const club = await loadedClub();
    await club.rekey(BY_EMAIL);
    await club.source.query(change);
    const said = await club.refusal(["zelda@example.com"]);
    expect(said).toMatch(/person_\w+\$0002.*\n.*former key/);
    expect(said).not.toMatch(ZELDA);
    await club.erase(["zelda@example.com", "k-4711"]);
    expect(await club.mentions(ZELDA)).toEqual([]);
    expect((await club.bar("k-4711")).instance).toBe((await club.bar("zelda@example.com")).instance);
  });

  it("refuses the former key alone, and one former key for two, and succeeds once the archive is dropped", async () => {
    const club = await loadedClub({ link: undefined });
    await club.rekey(BY_EMAIL);
    await club.source.query("DROP TABLE people");
    expect(await club.refusal(["k-4711"])).toContain("current key");
    const said = await club.refusal(["zelda@example.com", "bo@example.com", "k-4711"]);
    await club.db.query(/DROP TABLE .*/.exec(said)[0]);
    await club.erase(["zelda@example.com"]);
    expect(await club.mentions(ZELDA)).toEqual([]);
  });

  it("takes a key twice when it is spelled as before", async () => {
    const club = await loadedClub();
    await club.source.query("ALTER TABLE people RENAME id TO person_id");
    await club.rekey({ key: ["person_id"] });
    await club.refusal(["k-4711"]);
    await club.erase(["k-4711", "k-4711"]);
    expect(await club.mentions(ZELDA)).toEqual([]);
  });

  it("does not refuse for someone who cannot be in the archive", async () => {
    const club = await loadedClub();
    await club.rekey(BY_EMAIL);
    await club.source.query("INSERT INTO people VALUES ('k-8', 'gone', 'Gone'), (NULL, 'late', 'Late')");
    await club.load();
    // Everyone in the archive is accounted for.
    await club.source.query("DELETE FROM people WHERE name = 'Gone'");
    await club.erase(["gone"]);
    // Someone there is not, but this row came after the rebuild.
    await club.source.query(ZELDA_LEAVES);
    await club.erase(["late"]);
    expect(await club.names()).toEqual(["Ann", "Bo", "Zelda"]);
  });

  it("refuses when one of two tables has lost its row", async () => {
    const prepare = "CREATE TABLE logins AS SELECT 'login-' || number AS login, email, nick FROM people";
    const logins = (key) => [
      { table: "public.logins", primary_keys: [key], attributes: [{ id: "name", transformation_expression: "nick" }] },
    ];
    const club = await loadedClub({ prepare, ...BY_EMAIL, moreTables: logins("login"), link: undefined });
    await club.rekey({ moreTables: logins("email") });
    await club.source.query("DELETE FROM logins WHERE nick = 'Zeldie'");
    await club.refusal(["zelda@example.com"]);
    await club.erase(["zelda@example.com", "login-4711"]);
    expect(await club.mentions(ZELDA)).toEqual([]);
  });

  it("reaches the archive of a rollback whose keys are no longer known, or refuses", async () => {
    const club = await loadedClub();
    await club.rekey(BY_EMAIL);
    await club.migrate({ attributes: [{ id: "name" }, { id: "nick" }] });
    await club.load();
    await club.rollback({ discardData: false });
    await club.rollback();
    expect(await club.refusal(["k-4711"])).toContain("person$nick$0003");
    await club.erase(["k-4711", "zelda@example.com"]);
    expect(await club.mentions(ZELDA)).toEqual([]);
  });
});

describe.skipIf(!hasServer)("an erasure after a rebuild", () => {
  it("knows a key that only the archive holds", async () => {
    const club = await loadedClub({ link: undefined });
    await club.source.query(ZELDA_LEAVES);
    await club.migrate({}, { rebuild: ["PERSON"] });
    await club.load();
    expect(await club.erase(["k-4711"])).toMatchObject({ instances: 1, unknown: 0 });
    expect(await club.mentions(ZELDA)).toEqual([]);
  });

  it.for([{}, { cardinality: "many" }])("leaves archived links as it leaves live ones, with %j", async (link) => {
    const linksAfter = async (isArchived) => {
      const club = await loadedClub({ link });
      if (isArchived) await club.migrate({}, { rebuild: ["CARD"] });
      await club.erase(["k-4711"]);
      if (isArchived) await club.rollback();
      return club.mentions(/^card_/);
    };
    const live = await linksAfter(false);
    expect(live.join()).toContain("k-1");
    expect(await linksAfter(true)).toEqual(live);
  });
});
