import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, onTestFinished } from "vitest";
import { query } from "../../src/commands/data/query.ts";
import { readProfiles } from "../../src/language/syntax/connections.ts";
import { parseFile } from "../../src/language/yaml/parse.ts";
import { install } from "../../src/postgres/migrate.ts";
import { takeTurn } from "../../src/postgres/queue.ts";
import { withTarget } from "../../src/postgres/target.ts";
import { begin, transaction } from "../../src/postgres/transaction.ts";
import { parseStatement } from "../../src/sql/statement.ts";
import { connectTo, freshDatabase, hasServer, linesOf } from "../support/database.ts";
import { listen } from "../support/listen.ts";

describe.skipIf(!hasServer)("a connection that is lost at the commit", () => {
  /** Inserts a row through a relay that cuts the session `before` or `after` the server gets the COMMIT. */
  async function insertThrough(cut, { meanwhile = async (_) => {}, connections = 2 } = {}) {
    const db = await freshDatabase();
    await db.query("CREATE TABLE t (n int)");
    const { hostname, port } = new URL(db.url);
    const relay = createServer((client) => {
      client.on("error", () => {});
      if (connections-- <= 0) return client.destroy();
      const server = connect(Number(port), hostname).on("error", () => {});
      server.pipe(client);
      client.on("end", () => server.end());
      client.on("data", async (bytes) => {
        if (!bytes.includes("COMMIT\0")) return server.write(bytes);
        server.unpipe(client).resume();
        server.end(cut === "after" ? bytes : "");
        await meanwhile(db);
        client.destroy();
      });
    });
    const host = await listen(relay);
    const session = await connectTo(Object.assign(new URL(db.url), { host, search: "sslmode=disable" }).href);
    onTestFinished(session.close);
    const work = () => linesOf(session, "INSERT INTO t VALUES (1) RETURNING n");
    const outcome = await transaction(session, { afterLostCommit: "Look." }, work).catch((error) => error);
    return { outcome, session, saved: () => db.lines("TABLE t") };
  }

  it("is no failure if the work was saved, and the command carries on", async () => {
    const { outcome, session } = await insertThrough("after");
    expect(outcome).toEqual(["1"]);
    expect(await linesOf(session, "TABLE t")).toEqual(["1"]);
  });

  it("says so if nothing was saved", async () => {
    const { outcome, saved } = await insertThrough("before");
    expect(outcome).toMatchObject({ code: "08006", message: expect.stringContaining("nothing was saved") });
    expect(await saved()).toEqual([]);
  });

  it("gives the command's own advice if the server is out of reach", async () => {
    const { outcome } = await insertThrough("after", { connections: 1 });
    expect(outcome).toMatchObject({ code: "08007", fields: { hint: "Look." } });
  });

  it("does not trust the id once the server shows signs of a crash", async () => {
    const meanwhile = (db) => db.admin("SELECT pg_stat_reset_shared('bgwriter')");
    expect((await insertThrough("after", { meanwhile })).outcome).toMatchObject({ code: "08007" });
  });
});

describe.skipIf(!hasServer)("waiting for a turn", () => {
  it.each([
    ["the queue", (target) => transaction(target.database, {}, () => takeTurn(target))],
    ["another deploy's install", install],
  ])("outlasts the role's time limits at %s", async (_, wait) => {
    const db = await freshDatabase();
    await install(db.target);
    const limits = await db.lines("SELECT name FROM pg_settings WHERE name ~ '^(statement|lock|transaction)_timeout'");
    for (const name of limits) await db.admin(`ALTER ROLE ${db.name} SET ${name} = 600`);
    const database = await db.connect();
    await db.query("BEGIN; LOCK daana_metadata.queue");
    await db.query("SELECT pg_advisory_xact_lock(hashtextextended('dmdl daana_metadata', 0))");
    await Promise.all([wait({ ...db.target, database }), sleep(900).then(() => db.query("COMMIT"))]);

    await begin(database, {});
    await takeTurn({ ...db.target, database });
    for (const name of limits.filter((name) => name !== "lock_timeout")) {
      expect(await linesOf(database, `SHOW ${name}`)).toEqual(["600ms"]);
    }
  });
});

describe("row_security", () => {
  const profilesFile = (fields) => parseFile("connections", "connections.yaml", `connections:\n${fields}`);

  it.each([
    ...["on", "ON", "true", "True", "'TRUE'"].map((value) => [value, true]),
    ...["off", "Off", "false", ""].map((value) => [value, false]),
  ])("reads %j", (value, expected) => {
    const file = profilesFile(`  dev:\n    type: postgresql\n    row_security: ${value}`);
    expect([file.violations, readProfiles(file).byName.get("dev").rowSecurity]).toEqual([[], expected]);
  });

  it("refuses any other word", () => {
    expect(profilesFile("  dev: {type: postgresql, row_security: maybe}").violations).toHaveLength(1);
  });

  it.skipIf(!hasServer)("is each profile's own, under a replacing URL too, and leaves queries alone", async () => {
    const db = await freshDatabase();
    await db.query(`
      CREATE TABLE t AS SELECT generate_series(1, 3) n; CREATE POLICY few ON t USING (n = 1);
      ALTER TABLE t ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY; CREATE VIEW v AS TABLE t`);
    const profiles = readProfiles(
      profilesFile(`
        strict: {type: postgresql, url: "${db.url}"}
        partial: {type: postgresql, url: "${db.url}", row_security: on}`),
    );
    const read = (database) =>
      transaction(database, {}, () => linesOf(database, "TABLE v")).catch((error) => error.publicMessage);
    const seen = {};
    for (const [connection, other] of [
      ["strict", "partial"],
      ["partial", "strict"],
    ]) {
      await withTarget(profiles, { folder: ".", connection, databaseUrl: db.url }, async (target) => {
        const source = await target.openSource(other);
        seen[connection] = [await read(target.database), await read(source)];
        await source.close();
        await query(target.database, await parseStatement("TABLE v"), {}, async (batches) => {
          for await (const { rows } of batches) seen[connection].push(...rows);
        });
      });
    }
    const refused = 'query would be affected by row-level security policy for table "t"';
    expect(seen).toEqual({ strict: [refused, ["1"], ["1"]], partial: [["1"], refused, ["1"]] });
  });
});
