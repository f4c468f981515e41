import { expect, it } from "vitest";
import { seed } from "../../src/commands/data/seed.ts";
import { readSeeds } from "../../src/workspace/seeds.ts";
import { freshDatabase } from "../support/database.ts";
import { scratchProject } from "../support/project.ts";

async function setUp() {
  const db = await freshDatabase();
  const fill = async (files) => seed(db.target, await readSeeds(scratchProject(files).folder, {}));
  return { db, fill };
}

it("replaces the rows and follows the file's columns, keeping what was built on the table", async () => {
  const { db, fill } = await setUp();
  await fill({ "seeds/Raw/Order Lines.csv": "id,qty,price,old\n1,2,3.5,x\n2,2,1,y\n" });
  await db.query("CREATE VIEW totals AS SELECT sum(price) FROM raw.order_lines");
  const tricky = "\\N\t\\.\r\n'); --";
  await fill({ "seeds/raw/order_lines.csv": `select,id,price,qty\n"${tricky}",007,,4\n` });
  expect(await db.query("SELECT * FROM raw.order_lines, totals")).toEqual([
    { id: "007", qty: "4", price: null, select: tricky, sum: null },
  ]);
});

it("changes nothing when one table is not its own", async () => {
  const { db, fill } = await setUp();
  await db.query("CREATE SCHEMA raw; CREATE TABLE raw.b AS SELECT 'precious' AS x");
  await expect(fill({ "seeds/raw/a.csv": "x\n1\n", "seeds/raw/b.csv": "x\n1\n" })).rejects.toThrow("did not create");
  expect(await db.lines("SELECT x, to_regclass('raw.a') FROM raw.b")).toEqual(["precious|NULL"]);
});
