import { describe, expect, it } from "vitest";
import { handWrittenSql } from "../../src/migrations/chain/write.ts";
import { refusalOf, worldOf } from "../migrations/world.ts";
import { freshDatabase } from "../support/database.ts";
import { running, shopWithMarts } from "./shop.ts";

const GRANTS = `SELECT table_name, column_name FROM information_schema.column_privileges
  WHERE grantee = 'PUBLIC' AND table_schema = 'daana_dw' ORDER BY 1, 2`;
const INDEXES = "SELECT indexname FROM pg_indexes WHERE tablename = 'per_owner' ORDER BY 1";
const OID = "SELECT 'daana_dw.per_owner'::regclass::oid";

describe("a mart", () => {
  it("is rebuilt around changes to what it reads, up and down, and keeps its rows, grants and indexes", async () => {
    const world = await running();
    const { db, rows } = world;
    await db.query(`GRANT SELECT ON daana_dw.busy TO PUBLIC; GRANT SELECT (items) ON daana_dw.per_owner TO PUBLIC;
      CREATE UNIQUE INDEX by_owner ON daana_dw.per_owner (owner_key); CREATE INDEX by_half ON daana_dw.per_owner ((dearest / 2))`);
    const [grants, oid] = [await db.lines(GRANTS), await db.lines(OID)];
    expect(await world.faults()).toEqual([]);

    world.entity("OWNER").columns.push({ id: "nick", type: "STRING", from: "name" });
    await world.release();
    expect([await rows("names"), await db.lines(OID)]).toEqual([["a|Ann|NULL", "b|Bo|NULL"], oid]);

    Object.assign(world.column("amount"), { type: "STRING", using: "'#' || value" });
    world.column("currency").group = undefined;
    await world.release();
    expect([await rows("per_owner"), await rows("busy")]).toEqual([["b|2|#20"], ["b"]]);
    expect([await db.lines(GRANTS), await db.lines(INDEXES), await world.faults()]).toEqual([grants, ["by_owner"], []]);

    const replay = worldOf(world, await freshDatabase());
    await replay.deploy();
    expect(await replay.db.lines("TABLE daana_dw.busy")).toEqual([]);
    expect(handWrittenSql((await world.history()).chain)).toBeUndefined();

    await world.rollback();
    await world.rollback();
    expect([await rows("per_owner"), await rows("names")]).toEqual([["b|2|20"], ["a|Ann", "b|Bo"]]);
    expect([await db.lines(GRANTS), (await world.status()).drift]).toEqual([grants, []]);
  });

  it("changes its SQL and its kind, follows a rebuild, and goes without a trace, in schemas of any name", async () => {
    const world = await running(shopWithMarts(), { target: "dw", stage: "work", metadata: "meta" });
    const { db, rows } = world;
    const kinds = () =>
      db.lines(
        "SELECT relname, relkind, obj_description(oid) FROM pg_class WHERE relname IN ('busy', 'per_owner') ORDER BY 1",
      );
    Object.assign(world.mart("busy"), {
      sql: "select 'it''s\n-- Down Migration\n$$' as text from per_owner",
      materialized: true,
    });
    Object.assign(world.mart("per_owner"), { materialized: false });
    world.mart("names").definition = "Who they are";
    const { changes } = await world.migrate();
    expect(changes.map(({ summary }) => summary)).toEqual([
      "Keep mart per_owner as a view",
      "Change the SQL of mart busy",
      "Keep mart busy as a table",
      "Describe mart names anew",
    ]);
    await world.deploy();
    expect([await kinds(), await rows("busy")]).toEqual([
      ["busy|r|d", "per_owner|v|d"],
      ["it's\n-- Down Migration\n$$"],
    ]);
    expect(await db.lines("SELECT obj_description('dw.names'::regclass)")).toEqual(["Who they are"]);

    await world.release({ rebuild: ["OWNER"] });
    expect(await rows("names")).toEqual([]);
    await world.rollback();
    expect(await rows("names")).toHaveLength(2);

    world.model.marts = undefined;
    await world.release();
    expect([await kinds(), await db.lines("SELECT to_regclass('meta.marts')")]).toEqual([[], ["NULL"]]);
    await world.rollback();
    expect([await kinds(), (await world.status()).drift]).toEqual([["busy|r|d", "per_owner|v|d"], []]);
  });

  it("takes nothing of the user's along, and is watched for drift", async () => {
    const world = await running();
    const { db } = world;
    world.mart("names").sql = "select name from view_owner";
    world.model.marts.push({ id: "theirs", sql: "select 1 as n", materialized: true });
    await world.migrate();
    await db.query(
      "ALTER TABLE daana_dw.names ENABLE ROW LEVEL SECURITY; CREATE TABLE daana_dw.theirs AS SELECT 7 AS n",
    );
    expect(await refusalOf(world.deploy())).toContain("would drop the row-level security");
    await db.query("ALTER TABLE daana_dw.names DISABLE ROW LEVEL SECURITY");
    expect(await refusalOf(world.deploy())).toContain("never takes over");
    await db.query(`ALTER TABLE daana_dw.theirs RENAME TO own; ALTER TABLE daana_dw.names ADD note text;
      CREATE OR REPLACE VIEW daana_dw.busy AS SELECT owner_key FROM daana_dw.per_owner`);
    expect(await refusalOf(world.deploy())).toContain("changed by hand");
    expect(await world.faults()).toEqual(["daana_dw.busy was changed by hand", "daana_dw.names was changed by hand"]);
  });

  it("needs no migration for comments or line ends", async () => {
    const world = await running();
    world.mart("per_owner").sql = world.mart("per_owner").sql.replaceAll("\n", " -- why\r\n");
    world.model.marts.reverse();
    expect((await world.migrate()).written).toEqual([]);
  });
});
