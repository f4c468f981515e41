import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { transaction } from "../../src/postgres/transaction.ts";
import { sql } from "../../src/sql/fragment.ts";
import { createDatabase, freshDatabase, hasServer, linesOf, type TestDatabase } from "../support/database.ts";

for (const kind of ["server", "embedded"]) {
  describe.skipIf(kind === "server" && !hasServer)(`a session (${kind})`, () => {
    let db: TestDatabase;
    beforeAll(async () => {
      db = await createDatabase(kind === "server" ? undefined : "");
    });
    afterAll(() => db.drop());

    it("parses only what loses nothing", async () => {
      const rows = await db.query(`
        SELECT 0; SELECT true a, 1 b, 9007199254740993 c, 1.10 d, timestamp '2024-01-02 03:04:05.000006' e,
          '{"k": [1]}'::jsonb f, ARRAY['x,y', NULL] g, ARRAY['n'::name] h, ARRAY[1::bigint] i, NULL::int j`);
      expect(rows).toEqual([
        {
          ...{ a: true, b: 1, c: "9007199254740993", d: "1.10", e: "2024-01-02 03:04:05.000006" },
          ...{ f: { k: [1] }, g: ["x,y", null], h: ["n"], i: "{1}", j: null },
        },
      ]);
    });

    it("throws the server's code and position", async () => {
      await expect(db.query("SELECT nothing")).rejects.toMatchObject({ code: "42703", fields: { position: 8 } });
    });

    it("copies in and out, and survives a failure on either side", async () => {
      await db.query("CREATE TABLE copied (n int, t text)");
      const copy = (rows) => db.database.copyIn(sql`copied (n, t)`, rows);
      expect(await copy(Readable.from([Buffer.from("1\tÅ\n2\t\\N\n")]))).toBe(2);
      await expect(copy(Readable.from([Buffer.from("x\ty\n")]))).rejects.toMatchObject({ code: "22P02" });
      async function* broken() {
        yield Buffer.from("3\tz\n");
        throw new Error("the source broke");
      }
      await expect(copy(broken())).rejects.toThrow("the source broke");
      await expect(
        text(db.database.copyOut(sql`COPY (SELECT 1 / (n - 2) FROM copied) TO STDOUT`)),
      ).rejects.toMatchObject({ code: "22012" });
      expect(await text(db.database.copyOut(sql`COPY copied TO STDOUT`))).toBe("1\tÅ\n2\t\\N\n");
    });

    it("pins the settings for the transaction alone", async () => {
      await db.query("SET TimeZone = 'Asia/Tokyo'; SET DateStyle = 'German'; SET extra_float_digits = -5");
      const values = "SELECT timestamptz '2024-02-01 00:00Z', 0.1::float8 + 0.2";
      expect(await transaction(db.database, {}, () => db.lines(values))).toEqual([
        "2024-02-01 00:00:00+00|0.30000000000000004",
      ]);
      expect(await db.lines(values)).toEqual(["01.02.2024 09:00:00 JST|0.3"]);
    });

    it("saves nothing after a throw, a swallowed error or a discard", async () => {
      await db.query("CREATE TABLE kept (n int)");
      const insertThen = (options, next) =>
        transaction(db.database, options, () => db.query("INSERT INTO kept VALUES (1)").then(next));
      await expect(insertThen({}, () => Promise.reject(new Error("no")))).rejects.toThrow("no");
      await expect(insertThen({}, () => db.query("SELECT 1 / 0").catch(() => {}))).rejects.toThrow("Nothing was saved");
      await expect(insertThen({ readOnly: true }, () => {})).rejects.toMatchObject({ code: "25006" });
      await insertThen({ discard: true }, () => {});
      await insertThen({}, () => {});
      expect(await db.lines("SELECT count(*) FROM kept")).toEqual(["1"]);
    });
  });
}

describe.skipIf(!hasServer)("a session among others", () => {
  it("takes no snapshot before the work starts", async () => {
    const db = await freshDatabase();
    const other = await db.connect();
    await db.query("CREATE TABLE t (n int)");
    const seen = await transaction(db.database, { isolation: "repeatable read" }, async () => {
      await linesOf(other, "INSERT INTO t VALUES (1)");
      const first = await db.lines("SELECT count(*) FROM t");
      await linesOf(other, "INSERT INTO t VALUES (2)");
      return [...first, ...(await db.lines("SELECT count(*) FROM t"))];
    });
    expect(seen).toEqual(["1", "1"]);
  });

  it("can be closed after a reader has left a copy halfway", async () => {
    const db = await freshDatabase();
    for await (const _ of db.database.copyOut(sql`COPY (SELECT generate_series(1, 100000000)) TO STDOUT`)) break;
    await expect(db.query("SELECT 1")).rejects.toMatchObject({ code: "08006" });
  });
});
