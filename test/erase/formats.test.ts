import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { erase } from "../../src/commands/data/erase.ts";
import { rowsOf } from "../migrations/snapshots.ts";
import { freshDatabase } from "../support/database.ts";
import { ownFile, ROOT } from "../support/project.ts";

const FIXTURES = "test/fixtures/formats";

it.for(readdirSync(`${ROOT}/${FIXTURES}`))("erases from %s and its archives with no upgrade", async (name) => {
  const db = await freshDatabase();
  await db.query(`${ownFile(`${FIXTURES}/${name}/warehouse.sql`)}; RESET ALL`);
  const mentions = async () => (await rowsOf(db)).filter((row) => /Desk|CHF|Ann|"a"/i.test(row));
  expect((await mentions()).join()).toContain("item$currency$");
  await erase(db.target, { entity: "ITEM", keys: ["2"] });
  await erase(db.target, { entity: "OWNER", keys: ["a"] });
  expect(await mentions()).toEqual([]);
  expect(await db.lines("SELECT item_key, name FROM daana_dw.view_item_with_rel")).toEqual(["1|Bo"]);
});
