import { describe, expect, it } from "vitest";
import { hasServer } from "../support/database.ts";
import { loadedClub, ZELDA } from "./club.ts";

const WITH_ALIASES = { key: ["id", "email"], aliases: true };
const moves = (name, email) => `UPDATE people SET email = '${email}' WHERE name = '${name}'`;

describe.skipIf(!hasServer)("an erasure of an instance with aliases", () => {
  it("bars each, and marks those that were given up", async () => {
    const club = await loadedClub(WITH_ALIASES);
    await club.source.query(moves("Zelda", "zelda@example.org"));
    await club.load();
    await club.erase(["zelda@example.com"]);
    expect(await club.mentions(ZELDA)).toEqual([]);
    const bars = [await club.bar("k-4711"), await club.bar("zelda@example.com"), await club.bar("zelda@example.org")];
    const [hash] = await club.db.lines("SELECT encode(sha256(salt || 'k-4711'), 'hex') FROM daana_metadata.erasures");
    expect(bars.map(({ instance, givenUp }) => [instance, givenUp])).toEqual([
      [hash, undefined],
      [hash, true],
      [hash, undefined],
    ]);
    await club.erase(["zelda@example.com"]);
    expect(await club.bar("zelda@example.com")).toEqual(bars[1]);
  });

  it.for([
    ["keeps the aliases", {}],
    ["keeps one of them as the key", { key: ["email"], aliases: false }],
  ])("finds former ones in the archive of a rebuild that %s, with no source row", async ([, changes]) => {
    const club = await loadedClub(WITH_ALIASES);
    await club.source.query(moves("Zelda", "zelda@example.org"));
    await club.load();
    await club.migrate(changes, { accept: changes.key && ["rekey:PERSON"], rebuild: ["PERSON"] });
    await club.load();
    await club.source.query("TRUNCATE people");
    await club.erase(["zelda@example.org"]);
    expect(await club.mentions(ZELDA)).toEqual([]);
    expect(await club.bar("zelda@example.com")).toMatchObject({ givenUp: true });
  });

  it.for([
    ["k-4711", "Zelda", ["Ann", "Bo"]],
    ["shared", "Bo", ["Ann", "Zelda"]],
  ])("keeps apart two who had one alias before and after a rebuild, erasing %s", async ([key, name, others]) => {
    const club = await loadedClub({ ...WITH_ALIASES, prepare: moves("Zelda", "shared") });
    await club.source.query(`${moves("Zelda", "zelda@example.org")}; ${moves("Bo", "shared")}`);
    await club.migrate({}, { rebuild: ["PERSON"] });
    await club.load();
    await club.erase([key]);
    expect([await club.mentions(new RegExp(`\\b${name}\\b`)), await club.names()]).toEqual([[], others]);
    expect((await club.bar("shared")) !== undefined).toBe(name === "Bo");
    await club.rollback();
    expect(await club.names()).toEqual(others);
  });

  it.for([
    ["k-4711", ["Ann", "Bo"], ["k-2"]],
    ["shared", ["Ann", "Zelda"], []],
  ])("gives an alias that was taken over to its new instance, erasing %s", async ([key, others, owners]) => {
    const club = await loadedClub({ ...WITH_ALIASES, prepare: moves("Zelda", "shared") });
    await club.db.query(`
      INSERT INTO daana_dw.person_idfr (person_idfr, person_key, row_st, eff_tmstp, ver_tmstp, data_key)
      SELECT 'shared', key, state, eff_tmstp, ver_tmstp + interval '1 microsecond', data_key
      FROM daana_dw.person_idfr, (VALUES ('k-4711', 'N'), ('k-2', 'Y')) taken (key, state) WHERE person_idfr = 'shared'`);
    await club.erase([key]);
    expect(await club.names()).toEqual(others);
    const holders = "SELECT person_key FROM daana_dw.person_idfr WHERE person_idfr = 'shared' GROUP BY 1";
    expect(await club.db.lines(`${holders} HAVING bool_and(row_st = 'Y')`)).toEqual(owners);
    expect((await club.bar("shared")) !== undefined).toBe(key === "shared");
  });
});
