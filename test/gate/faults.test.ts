import { connect, createServer } from "node:net";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ci } from "../../src/commands/ci/ci.ts";
import { createDatabase, freshDatabase, hasServer, linesOf } from "../support/database.ts";
import { listen } from "../support/listen.ts";
import { ownFile, scratchProject } from "../support/project.ts";
import { serverBinaries, startServer } from "../support/server.ts";
import { adding, addingSql, applied, approvals, fingerprint, firstVersion, SOURCE } from "./shop.ts";

/** A CI job on the default branch, in this process. */
async function job(url: string, tree, mode = "deploy") {
  const { folder } = scratchProject(tree);
  const said = [];
  const outputs = {};
  const host = {
    event: { kind: "push", commit: "0", branch: "main", defaultBranch: "main", actor: "author", run: { id: "1" } },
    root: folder,
    outputFolder: folder,
    log() {},
    mask() {},
    summarize() {},
    annotate: (annotations) => said.push(...annotations.map(({ message }) => message)),
    setOutputs: (more) => Object.assign(outputs, more),
  };
  const passed = await ci(host, (name) => ({ mode, gate: "none", "database-url": url })[name]);
  return { passed, said: said.join("\n"), ...outputs };
}

const HISTORY = "SELECT item_key, val_str FROM daana_dw.item_desc ORDER BY 1, 2";
const LABELS = ["k-4711|Lamp", "k-4712|Desk"];
const WAIT = "SELECT pg_advisory_xact_lock(7)";

describe.skipIf(!serverBinaries())("a server that crashes", () => {
  it("in a deploy and then in a load loses nothing, and the same jobs then pass", async () => {
    const server = await startServer();
    onTestFinished(server.stop);
    const db = await createDatabase(server.url);
    const v1 = await firstVersion();
    const v3 = await addingSql(await adding(v1, "city"), `CREATE TABLE s.mart (); ${WAIT};`);
    await db.lines(SOURCE);
    await job(db.url, v1);

    async function crashing(mode: string) {
      const holder = await db.connect();
      await linesOf(holder, "SELECT pg_advisory_lock(7)");
      const running = job(db.url, v3, mode);
      const waiters = () => db.admin("SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted");
      await vi.waitFor(async () => expect(await waiters()).toEqual(["1"]), { timeout: 30_000 });
      server.restart("immediate");
      expect(await running).toMatchObject({ passed: false, said: expect.stringMatching(/connection/i) });
    }
    const asAdmin = { lines: db.admin };

    const before = await fingerprint(asAdmin);
    await crashing("migrate");
    expect(await fingerprint(asAdmin)).toEqual(before);
    expect(await job(db.url, v3, "migrate")).toMatchObject({ passed: true, applied: 2 });

    await db.admin(`
      CREATE FUNCTION s.wait() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock(7); RETURN NULL; END';
      CREATE TRIGGER wait AFTER INSERT ON daana_dw.item_desc EXECUTE FUNCTION s.wait()`);
    await crashing("execute");
    expect(await db.admin(HISTORY)).toEqual(LABELS);
    expect((await job(db.url, v3, "execute")).passed).toBe(true);
    expect(await db.admin(HISTORY)).toEqual(["k-4711|Lamp", "k-4711|Oslo", "k-4712|Bern", "k-4712|Desk"]);
    expect(await db.admin("SELECT status FROM daana_metadata.runs ORDER BY run")).toEqual([
      "succeeded",
      "started",
      "succeeded",
    ]);
  });
});

/** A way to the test's own database that breaks at the first COMMIT, before or after the server has taken it. */
async function breakingAtCommit(url: string, delivered: boolean): Promise<string> {
  const { hostname, port } = new URL(url);
  const relay = createServer((client) => {
    const server = connect(Number(port), hostname);
    let committing = false;
    const cut = () => [client.destroy(), server.destroy()];
    for (const socket of [client, server]) socket.on("error", cut).on("close", cut);
    server.on("data", (bytes) => (committing ? cut() : client.write(bytes)));
    client.on("data", (bytes) => {
      committing = bytes.subarray(5).toString() === "COMMIT\0";
      if (committing && !delivered) cut();
      else server.write(bytes);
    });
  });
  const host = await listen(relay);
  return Object.assign(new URL(url), { host, search: "sslmode=disable" }).href;
}

describe.skipIf(!hasServer)("on a real server", () => {
  it.each([true, false])("a connection lost at COMMIT (delivered: %s) applies nothing twice", async (delivered) => {
    const db = await freshDatabase();
    await db.lines(SOURCE);
    const tree = await addingSql(await firstVersion(), "CREATE TABLE s.mart AS SELECT 1;");
    const broken = await breakingAtCommit(db.url, delivered);
    const found = delivered ? { passed: true } : { passed: false, said: expect.stringContaining("nothing was saved") };

    expect(await job(broken, tree, "migrate")).toMatchObject(found);
    expect(await job(db.url, tree, "migrate")).toMatchObject({ passed: true, applied: delivered ? 0 : 3 });
    expect(await job(broken, tree, "execute")).toMatchObject(found);
    expect(await job(db.url, tree, "execute")).toMatchObject({ passed: true, "rows-written": delivered ? 0 : 4 });
    expect(await db.lines(HISTORY)).toEqual(LABELS);
    expect(await approvals(db)).toHaveLength(3);
  });

  it.each([
    ["an empty database", ["deploy"]],
    ["a warehouse", ["deploy", "execute"]],
  ])("twenty jobs at once on %s apply and load everything once", async (_, modes) => {
    const db = await freshDatabase();
    await db.lines(SOURCE);
    const versions = [await firstVersion()];
    for (const id of ["city", "color"]) versions.push(await adding(versions.at(-1), id));
    const first = modes.includes("execute") ? [await job(db.url, versions[0], "migrate")] : [];
    const started = Array.from({ length: 20 }, (_, n) => job(db.url, versions[n % 3], modes[n % modes.length]));
    const jobs = [...first, ...(await Promise.all(started))];

    expect(jobs.filter(({ passed }) => !passed)).toEqual([]);
    expect(jobs.reduce((sum, one) => sum + one.applied, 0)).toBe(4);
    expect(await applied(db)).toEqual(["0000_install", "0001_start", "0002_city", "0003_color"]);
    expect(await approvals(db)).toHaveLength(4);
    expect(await db.lines("SELECT count(*), count(DISTINCT val_str) FROM daana_dw.item_desc")).toEqual(["6|6"]);
  });

  it("the privileges in the docs are enough, and each is needed", async () => {
    const db = await freshDatabase();
    const role = `${db.name}_ci`;
    const [, documented] = /```sql\n(CREATE ROLE.*?)```/s.exec(ownFile("docs/production.md"));
    const grants = documented
      .replace(/\bdmdl\b/g, role)
      .replace(/\bwarehouse\b/g, db.name)
      .replace(/\bsales\b/g, "s");
    await db.lines(`${SOURCE} REVOKE ALL ON DATABASE ${db.name} FROM PUBLIC`);
    await db.admin(`REVOKE ALL ON SCHEMA public FROM PUBLIC; CREATE ROLE ${role} LOGIN PASSWORD 'change me'`);
    onTestFinished(() => db.admin(`DROP OWNED BY ${role} CASCADE; DROP ROLE ${role}`));
    const url = Object.assign(new URL(db.url), { username: role, password: "change me" }).href;
    const v1 = await firstVersion();
    const v2 = await adding(v1, "city");
    const [, ...statements] = grants.match(/^\w.*;/gm);
    const schemas = statements.filter((line) => line.startsWith("CREATE SCHEMA"));
    await db.admin(statements.filter((line) => !schemas.includes(line)).join("\n"));

    expect((await job(url, v1)).said).toMatch(/permission denied for database/);
    expect(await fingerprint(db)).toEqual([]);
    await db.admin(schemas.join("\n"));
    for (const grant of statements.filter((line) => line.startsWith("GRANT"))) {
      await db.admin(grant.replace("GRANT", "REVOKE").replace(" TO ", " FROM "));
      expect((await job(url, v1)).said, grant).toMatch(/permission denied|privilege/);
      await db.admin(grant);
    }
    expect(await db.admin(HISTORY)).toEqual([]);

    expect(await job(url, v2)).toMatchObject({ passed: true, applied: 1, said: "" });
    const project = scratchProject(v2);
    project.env.DMDL_DATABASE_URL = url;
    for (const command of ["erase ITEM k-4711", "undo", "rollback"]) {
      expect(await project.dmdl(...command.split(" "))).toMatchObject({ status: 0 });
    }
  });
});
