import { expect, it } from "vitest";
import { withScratchSchemas } from "../../src/postgres/scratch.ts";
import { freshDatabase } from "../support/database.ts";

it("drops its schemas and those of dead runs, but not a running one's or the user's", async () => {
  const db = await freshDatabase();
  const schemas = () => db.lines("SELECT nspname FROM pg_namespace WHERE nspname LIKE 'dmdl%' ORDER BY oid");
  const now = Math.floor(Date.now() / 1000);
  await db.query(`CREATE SCHEMA dmdl_scratch_mine; CREATE SCHEMA dmdl_scratch_0_${now}_00000000_dw`);
  const run = withScratchSchemas(db.database, async (prefix) => {
    await db.query(`CREATE SCHEMA ${prefix}dw CREATE TABLE t (n int)`);
    await withScratchSchemas(db.database, async () => {});
    expect(await schemas()).toEqual(["dmdl_scratch_mine", `${prefix}dw`]);
    throw new Error("the work failed");
  });
  await expect(run).rejects.toThrow("the work failed");
  expect(await schemas()).toEqual(["dmdl_scratch_mine"]);
});
