import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { asRefusal } from "../../src/commands/failure.ts";
import { Refusal } from "../../src/diagnostics/refusal.ts";
import { ServerError } from "../../src/postgres/database.ts";
import { harmless, withoutRunnerCommands } from "../../src/report/harmless.ts";
import { renderRefusal } from "../../src/report/refusal.ts";
import { freshDatabase, hasServer, PASSWORD } from "../support/database.ts";
import { pgbouncer, startPooler } from "../support/pooler.ts";
import { connectionsFile, runCli, scratchProject } from "../support/project.ts";

describe("failures", () => {
  const shown = (error, showData) => renderRefusal(asRefusal(error), { showData, displayPath: String });

  it("show rows in a terminal, and the query that finds them in CI", () => {
    const refusal = new Refusal("2 rows tie", { sample: "Keys: 17", query: "SELECT id", help: "Add a tie_breaker." });
    expect(shown(refusal, true)).toBe("error: 2 rows tie\n  Keys: 17\n  help: Add a tie_breaker.");
    expect(shown(refusal, false)).toMatch(/^(?!.*17).*SELECT id/s);
  });

  it("keep the values that a server quotes out of CI", () => {
    const error = new ServerError('invalid input syntax for type numeric: "private"', "22P02", { detail: "private" });
    expect(shown(error, true)).toContain("private");
    expect(shown(error, false)).toBe("error: PostgreSQL refused a statement (SQLSTATE 22P02)");
  });

  it("cannot steer a terminal or a runner", () => {
    expect(harmless("a\x1b[2J\rb\u202e\x9b\r\n\tc")).toBe("a\\u001b[2J\\u000db\\u202e\\u009b\n\tc");
    expect(withoutRunnerCommands("a::text\n ::error::x ##vso[y] ##[z]")).toBe(
      "a::text\n :\\u003aerror::x ##vso\\u005by] ##\\u005bz]",
    );
  });
});

describe("the command line", () => {
  it.each([
    [["--version"], 0],
    [["sede"], 2],
    [["query"], 2],
    [["query", "select 1", "--format", "parquet"], 2],
    [["seed", "--url=postgres://u:hush@h/d"], 2],
  ])("%j exits with %i", async (args, status) => {
    expect(await runCli(args)).toMatchObject({ status, output: expect.not.stringContaining("hush") });
  });

  it("places a refusal relative to the current folder, as text or JSON", async () => {
    const project = scratchProject({ "dw/seeds/s/t.csv": "a,b\n1,2,3\n" });
    expect(await project.dmdl("seed", "dw")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/^dw\/seeds\/s\/t.csv:2:1: error: .*\n {2}help: .*\n$/),
    });
    const { stdout } = await project.dmdl("--no-tui", "seed", "dw", "--format", "json");
    expect(JSON.parse(stdout).error.at).toBe("dw/seeds/s/t.csv:2:1");
  });

  it.skipIf(!hasServer)("takes Daana's spellings of the options, and prints no password", async () => {
    const db = await freshDatabase();
    const project = scratchProject({ "c.yaml": connectionsFile({ dev: { url: `${db.url}_absent` }, prod: db }) });
    const query = (profile) =>
      project.dmdl("query", "select 7 n", "--connection-profiles", "c.yaml", "--profile", profile, "--no-tui");
    expect((await query("prod")).output).toBe("n\n-\n7\n(1 row)\n");
    const { status, output } = await query("dev");
    expect([status, output]).toEqual([1, expect.stringContaining("does not exist")]);
    for (const secret of [PASSWORD, encodeURIComponent(PASSWORD)]) expect(output).not.toContain(secret);
  });
});

describe.skipIf(!hasServer)("a long statement", () => {
  it.for([
    ["SIGINT", "directly", 1, "error: Cancelled by a signal\n"],
    ["SIGTERM", "directly", 1, "error: Cancelled by a signal\n"],
    ["SIGINT", "by PgBouncer", 1, "error: Cancelled by a signal\n"],
    ["SIGKILL", "directly", null, ""],
  ])("stops and frees its lock after %s, connected %s", async ([signal, route, status, stderr], { skip }) => {
    skip(route !== "directly" && !pgbouncer);
    const db = await freshDatabase();
    const project = scratchProject();
    project.env.DMDL_DATABASE_URL = route === "directly" ? db.url : await startPooler(db);
    const running = project.dmdl("query", "select pg_advisory_xact_lock(1), pg_sleep(600)");
    const sleepers = () =>
      db.lines("SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND usename = user");
    await expect.poll(sleepers, { timeout: 60_000 }).toEqual(["1"]);
    running.child.kill(signal);
    expect(await running).toMatchObject({ status, stderr });
    await db.query("SET lock_timeout = '30s'; SELECT pg_advisory_xact_lock(1)");
    expect(await sleepers()).toEqual(["0"]);
  });

  it("fails the next statement when a signal falls between two, and then works again", async () => {
    const { database, query } = await freshDatabase();
    database.interrupt();
    await query("ROLLBACK");
    await expect(query("SELECT 1")).rejects.toMatchObject({ code: "57014" });
    expect(await query("SELECT 1 n")).toEqual([{ n: 1 }]);
  });
});

it("lets processes take turns on one embedded database, also after a killed one", async () => {
  const project = scratchProject({ "connections.yaml": "connections: {dev: {type: embedded, path: db}}" });
  const write = (statement) => project.dmdl("query", "--write", statement, "--format", "csv");
  const killed = write("create table t (n int)");
  await expect.poll(() => existsSync(project.path("db/pgdata.new")), { timeout: 60_000, interval: 10 }).toBe(true);
  killed.child.kill("SIGKILL");
  await killed;
  const both = await Promise.all([write("create table t (n int)"), write("create table t (n int)")]);
  expect(both.map(({ stderr }) => stderr).sort()).toEqual(["", 'error: relation "t" already exists\n']);

  // A statement that takes longer than a lock lasts without being refreshed.
  const slow = write("insert into t select 1 from pg_sleep(7)");
  await expect.poll(() => existsSync(project.path("db/pgdata.lock")), { timeout: 60_000, interval: 10 }).toBe(true);
  expect((await write("select count(*) from t")).stdout).toBe("count\n1\n");
  expect((await slow).status).toBe(0);
});

it.skipIf(!hasServer)("prints no values from any command that fails in a CI job", async () => {
  const db = await freshDatabase();
  const project = scratchProject({ "connections.yaml": connectionsFile({ dev: db }), "seeds/s/t.csv": "a\nzelda\n" });
  await project.dmdl("seed");
  await db.query("ALTER TABLE s.t ADD CHECK (a = '') NOT VALID");
  expect((await project.dmdl("seed")).stderr).toContain("zelda");
  project.env.GITLAB_CI = "true";
  expect((await project.dmdl("seed")).stderr).toBe("error: PostgreSQL refused a statement (SQLSTATE 23514)\n");
});
