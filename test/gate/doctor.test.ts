import { readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { freshDatabase, hasServer, PASSWORD } from "../support/database.ts";
import { onGitHub, onGitLab } from "./hosts.ts";
import { APPROVED, deployTree, fingerprint, firstVersion, SOURCE } from "./shop.ts";

async function start(on) {
  const db = await freshDatabase();
  await db.lines(SOURCE);
  const host = await on(db.url);
  const v1 = await firstVersion();
  host.forge.origin.commit("main", v1);
  async function doctor(inputs = {}, how = {}) {
    const given = { mode: "doctor", environment: "production", proofs: on === onGitHub ? "" : "review", ...inputs };
    const result = await host.run({ event: "manual", inputs: given, ...how });
    const { checks } = JSON.parse(readFileSync(result.outputs.report, "utf8"));
    const problems = checks
      .filter(({ status }) => status !== "ok")
      .map((one) => `${one.status} ${one.subject}: ${one.finding}`);
    return { ...result, checks, problems };
  }
  return { ...host, db, v1, doctor };
}

const like = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

describe.skipIf(!hasServer)("the doctor on GitHub", () => {
  it("passes the advised setup, and changes nothing", async () => {
    const { db, doctor } = await start(onGitHub);
    const { status, problems, summary, log, requests } = await doctor();
    expect([status, problems]).toEqual([0, []]);
    expect(summary).toContain("| ✅ Proof environment | Can work |");
    expect(log).not.toContain(encodeURIComponent(PASSWORD));
    expect(requests.filter((line) => !/^GET |graphql$/.test(line))).toEqual([]);
    expect(await fingerprint(db)).toEqual([]);
  });

  it("says which proofs a private repository's plan leaves", async () => {
    const { settings, doctor } = await start(onGitHub);
    Object.assign(settings, { plan: "team", protection: { classic: 1 } });
    expect(await doctor()).toMatchObject({
      status: 0,
      problems: like(/^unknown Branch main/, /^warning Proof environment: .* only on Enterprise/),
    });

    Object.assign(settings, { plan: "free", people: ["author", "reader"] });
    const open = [/Branch main: A change needs no approval/, /Environment production: It does not exist/];
    const refused = [/Proof review: .* only one person/, /Proof environment/];
    const stuck = await doctor();
    expect(stuck).toMatchObject({ status: 1, problems: like(...open, ...refused, /^error Gate: No proof/) });
    expect(stuck.said).toContain("or list plan-hash");
    expect(await doctor({ proofs: "plan-hash" })).toMatchObject({ status: 0, problems: like(...open) });
  });

  it("finds ways to the credential, a stopped schedule and missing permissions", async () => {
    const { github, settings, doctor } = await start(onGitHub);
    settings.lastPush = false;
    settings.environments.production.branches = ["main", "release/*"];
    settings.environments["production-load"].branches = undefined;
    settings.workflows[0].state = "disabled_inactivity";
    expect((await doctor()).problems).toEqual(
      like(
        /^error Branch main: .* after its approval/,
        /^error Schedule: .*dmdl-load/,
        /^error .*production: .* `release\/\*`/,
        /^error .*-load: Any branch/,
      ),
    );

    settings.lastPush = true;
    settings.repository.private = false;
    github.permissions = { contents: "read" };
    expect((await doctor()).problems).toEqual(
      like(
        /^error Token: It lacks `pull-requests: write` and `actions: read`/,
        /60 idle days/,
        /review/,
        /environment/,
        /Gate/,
      ),
    );
  });

  it("gives the statements that the role lacks, after which a deploy passes", async () => {
    const { db, v1, doctor, run } = await start(onGitHub);
    const role = `${db.name}_ci`;
    await db.admin(`CREATE ROLE ${role} LOGIN PASSWORD 'pw'; ALTER ROLE ${role} SET statement_timeout = '2min';
      REVOKE TEMPORARY ON DATABASE ${db.name} FROM PUBLIC; CREATE SCHEMA daana_dw; GRANT USAGE ON SCHEMA s TO ${role}`);
    onTestFinished(() => db.admin(`DROP OWNED BY ${role} CASCADE; DROP ROLE ${role}`));
    const inputs = { "database-url": Object.assign(new URL(db.url), { username: role, password: "pw" }).href };

    const { problems, checks } = await doctor(inputs);
    expect(problems).toEqual(like(/^error Database role/, /^warning .* after 2min/, /^error Sources: item.yaml:\d+/));
    for (const { advice } of checks.filter(({ subject }) => subject === "Database role")) {
      await db.admin(/`(.*)`/.exec(advice)[1]);
    }
    await db.admin(`GRANT SELECT ON s.items TO ${role}`);
    expect((await doctor(inputs)).problems).toEqual([]);
    expect((await run({ inputs: { ...inputs, gate: "none" } })).said).toBe("");
    await db.admin(`DROP SCHEMA daana_dw, daana_stage, daana_metadata CASCADE`);

    await deployTree(db.target, v1, { pipeline: APPROVED });
    expect((await doctor({ gate: "none" })).problems).toEqual(like(/^error Warehouse: This warehouse is gated/));
  });

  it("opens no warehouse from another branch, and reports a missing secret", async () => {
    const { forge, doctor } = await start(onGitHub);
    const { branch } = forge.open({});
    expect((await doctor({}, { branch })).problems).toEqual(like(/^error Warehouse: .* only the default branch/));
    expect((await doctor({ "database-url": "" })).problems).toEqual(like(/^error Warehouse: .* is empty/));
  });
});

describe.skipIf(!hasServer)("the doctor on GitLab", () => {
  it("names what a Reporter's token cannot see, and what a Maintainer's shows", async () => {
    const { gitlab, settings, doctor } = await start(onGitLab);
    expect(await doctor()).toMatchObject({
      status: 0,
      problems: like(/^unknown Pipeline variables/, /^unknown Variables/),
    });

    settings.approvals.disable_overriding_approvers_per_merge_request = false;
    expect((await doctor()).problems[0]).toMatch(/^error Branch main: An author can/);

    settings.token = { owner: "admin", scopes: ["read_api"], expires_at: "2020-01-01" };
    settings.variables = settings.variables.map((one) => ({ ...one, protected: !one.protected }));
    Object.assign(settings, {
      approvalsRequired: undefined,
      variablesRole: "developer",
      people: ["admin", "author", "robot"],
    });
    expect((await doctor()).problems).toEqual(
      like(
        /^error Token: It cannot post/,
        /^warning Token: It expires/,
        /^error Token: .* act as admin/,
        /^warning Branch main: A merge needs no approval/,
        /^error Pipeline variables: Any developer/,
        /^error Variables: Any branch can read/,
        /^error Variables: Reviews do not get/,
        /^warning Proof review: .* two people/,
        /^error Gate/,
      ),
    );
    expect(gitlab.api.requests.filter((line) => !line.startsWith("GET"))).toEqual([]);
  });

  it("reports a token that is missing, and still checks the warehouse", async () => {
    const { doctor } = await start(onGitLab);
    const { problems, checks } = await doctor({ "gitlab-token": "" });
    expect(problems[0]).toMatch(/^error API: .* DMDL_GITLAB_TOKEN is not set/);
    expect(checks.at(-1)).toMatchObject({ subject: "Sources", status: "ok" });
  });
});
