// Azure, Bitbucket and plain jobs, started as their starter pipelines start them.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse, parseAllDocuments } from "yaml";
import { isGated } from "../../src/postgres/approvals.ts";
import { starterFiles } from "../../src/workspace/ci-starters.ts";
import { startAzure } from "../fake-azure/azure.ts";
import { Origin } from "../fake-github/origin.ts";
import { freshDatabase, hasServer } from "../support/database.ts";
import { runScript } from "../support/pipeline-script.ts";
import { ownFile, run, runCli, scratchProject } from "../support/project.ts";
import { findProgram } from "../support/server.ts";
import { reportsIn } from "./hosts.ts";
import { adding, approvals, fingerprint, firstDeploy, firstVersion, SOURCE } from "./shop.ts";

/** A full clone, with a commit on `main` for each tree. */
function cloneOf(...trees) {
  const origin = new Origin();
  for (const tree of trees) origin.commit("main", tree);
  const cwd = origin.newFolder();
  origin.git(["clone", "--quiet", origin.folder, "."], { cwd });
  return { cwd, origin };
}

async function warehouse() {
  const db = await freshDatabase();
  await db.lines(SOURCE);
  return db;
}

const withFault = (tree) => ({
  ...tree,
  "item.yaml": tree["item.yaml"].replace("id: label", 'id: "100%];\\n##vso[task.complete]<x>"'),
});

describe("Azure Pipelines", () => {
  it("shows findings and a summary through logging commands, which a project cannot forge", async () => {
    const v1 = await firstVersion();
    const { cwd } = cloneOf(v1, withFault(v1));
    const { status, output } = await (await startAzure(cwd)).run(
      {},
      { BUILD_REASON: "Manual", BUILD_SOURCEBRANCH: "refs/pull/7/merge" },
    );
    expect(status).toBe(1);
    expect(output).toMatch(
      /^##vso\[task.logissue type=error;code=[\w-]+;sourcepath=item.yaml;linenumber=9;.*100%AZP25/m,
    );
    expect(output).not.toContain("##vso[task.complete");
    expect(readFileSync(/##vso\[task.uploadsummary\](.*)/.exec(output)[1], "utf8")).toContain("item.yaml");
  });

  async function planned() {
    const db = await warehouse();
    const azure = await startAzure(cloneOf(await firstVersion()).cwd);
    const start = (parameters, variables = {}) => azure.run(parameters, { DMDL_DATABASE_URL: db.url, ...variables });
    const { outputs, exported } = await start({ mode: "plan" });
    const { approvedHash } = parse(starterFiles("azure")["azure-pipelines.yml"]).stages[2].jobs[0].variables;
    return { ...azure, db, start, exported, planHash: outputs[/outputs\['(.*)'\]/.exec(approvedHash)[1]] };
  }

  it.skipIf(!hasServer)("deploys the plan that a second person approved, and records that person", async () => {
    const { db, start, approved, planHash } = await planned();
    const refusal = async (parameters = {}) => (await start({ mode: "deploy", planHash, ...parameters })).output;
    approved.staging = "admin";
    expect(await refusal()).toContain("has no required reviewers");
    approved.deploy = "author";
    expect(await refusal()).toContain("nobody but author, who started it");
    approved.deploy = "test";
    expect(await refusal()).toContain("test@example.com approved this run and also wrote 0000_install");
    approved.deploy = "writer";
    expect(await refusal({ planHash: "0123456789abcdef" })).toContain("another plan's hash");
    expect(await fingerprint(db)).toEqual([]);
    expect((await start({ mode: "deploy", planHash })).status).toBe(0);
    expect((await start({ mode: "undo", planHash: " " }, { BUILD_REASON: "Manual" })).status).toBe(0);
    expect(await approvals(db)).toEqual([
      ...firstDeploy("environment|writer@example.com|NULL"),
      "undo|run 1|environment|writer@example.com|NULL",
    ]);
  });

  it.skipIf(!hasServer)("takes a plan hash only behind an approval, and hands no output on as a setting", async () => {
    const { db, start, approved, planHash, exported } = await planned();
    expect(Object.keys(exported).filter((name) => name.startsWith("DMDL_"))).toEqual([]);
    const alone = { mode: "deploy", proofs: "environment,plan-hash", planHash };
    expect((await start(alone)).output).toContain("nobody approved this stage");
    expect(await start({ ...alone, mode: "doctor" })).toMatchObject({
      status: 1,
      output: expect.stringContaining("no approval check"),
    });
    approved.deploy = "author";
    expect((await start({ ...alone, mode: "doctor" })).status).toBe(0);
    expect((await start(alone)).status).toBe(0);
    expect(await approvals(db)).toEqual([...firstDeploy("plan-hash|author|NULL")]);
  });
});

describe("Bitbucket Pipelines", () => {
  const { pipelines } = parse(starterFiles("bitbucket")["bitbucket-pipelines.yml"]);
  const bitbucket = ({ step }, cwd: string, env) =>
    runScript(step.script, cwd, {
      BITBUCKET_BUILD_NUMBER: "1",
      BITBUCKET_BRANCH: "main",
      BITBUCKET_CLONE_DIR: cwd,
      ...env,
    });

  it("writes a pull request's findings as JUnit", async () => {
    const v1 = await firstVersion();
    const { cwd, origin } = cloneOf(v1, withFault(v1));
    const env = { BITBUCKET_PR_ID: "7", BITBUCKET_PR_DESTINATION_COMMIT: origin.sha("main~").slice(0, 12) };
    expect((await bitbucket(pipelines["pull-requests"]["**"][0], cwd, env)).status).toBe(1);
    const report = readFileSync(`${cwd}/dmdl-reports/test-results/dmdl.xml`, "utf8");
    expect(report).toMatch(/file="item.yaml" line="9"><failure/);
    expect(report).not.toContain("<x>");
  });

  it("keeps the URL in one environment, whose steps queue", () => {
    const steps = [pipelines.branches.main, ...Object.values(pipelines.custom)]
      .flat()
      .flatMap(({ step }) => step ?? []);
    expect(new Set(steps.map((step) => `${step.deployment} ${step["concurrency-group"]}`))).toEqual(
      new Set(["production dmdl-production"]),
    );
    expect(pipelines["pull-requests"]["**"][0].step.deployment).toBeUndefined();
  });

  it.skipIf(!hasServer)("plans, deploys with that hash, loads, and plans a recovery", async () => {
    const db = await warehouse();
    const { cwd } = cloneOf(await firstVersion());
    const start = (steps, variables = {}) =>
      bitbucket(steps.at(-1), cwd, { DMDL_DATABASE_URL: db.url, BITBUCKET_STEP_TRIGGERER_UUID: "{1}", ...variables });
    const { doctor, deploy, load, recover } = pipelines.custom;
    expect(await start(doctor)).toMatchObject({
      status: 0,
      output: expect.stringContaining("1 thing to check by hand"),
    });
    const [, hash] = /Plan hash: (\w+)/.exec((await start(pipelines.branches.main)).output);
    expect((await start(deploy, { DMDL_GATE: "none" })).status).toBe(1);
    expect([(await start(deploy, { DMDL_PLAN_HASH: hash })).status, (await start(load)).status]).toEqual([0, 0]);
    expect(await approvals(db)).toEqual([...firstDeploy("plan-hash|{1}|NULL")]);
    for (const [mode, plan] of [
      ["undo", "Undo run 2"],
      ["mass-close", "closing every key"],
    ]) {
      expect(await start(recover, { DMDL_MODE: mode })).toMatchObject({
        status: 1,
        output: expect.stringContaining(plan),
      });
    }
  });
});

describe("any other system", () => {
  it("reviews against DMDL_BASE", async () => {
    const v1 = await firstVersion();
    const { cwd } = cloneOf(v1, await adding(v1, "city"));
    expect((await runCli(["ci"], { cwd, env: { DMDL_BASE: "HEAD~" } })).status).toBe(0);
    expect(reportsIn(cwd).outputs.migration).toBe("migrations/0002_city.sql");
  });

  it.skipIf(!hasServer)(
    "needs to be told the default branch, then takes a plan hash and marks the warehouse",
    async () => {
      const db = await warehouse();
      const { cwd } = cloneOf(await firstVersion());
      const ci = (args: string, env = { DMDL_DEFAULT_BRANCH: "main" }) =>
        runCli(["ci", ...args.split(" ")], { cwd, env: { DMDL_DATABASE_URL: db.url, ...env } });
      expect((await ci("--mode plan", {})).output).toContain("DMDL_DEFAULT_BRANCH");
      const [, hash] = /Plan hash: (\w+)/.exec((await ci("--mode plan")).output);
      expect((await ci(`--proofs plan-hash --plan-hash ${hash}`)).status).toBe(0);
      expect(await isGated(db.target)).toBe(true);
    },
  );
});

describe("the starter pipelines", () => {
  const workflows = starterFiles("github");

  it.skipIf(!findProgram("actionlint"))("pass actionlint", async () => {
    const { folder } = scratchProject(workflows);
    expect(await run("actionlint", Object.keys(workflows), { cwd: folder })).toMatchObject({ status: 0, output: "" });
  });

  it("are the ones in the docs, and give only inputs that the Action has", () => {
    const { inputs } = parse(ownFile("action.yml"));
    for (const [path, text] of Object.entries(workflows)) {
      if (!path.endsWith("deploy.yml")) expect(ownFile("docs/production.md")).toContain(text);
      const given = Object.values(parse(text).jobs)[0].steps.at(-1).with ?? {};
      expect(Object.keys(inputs)).toEqual(expect.arrayContaining(Object.keys(given)));
    }
  });

  it("on GitLab use each of the component's inputs, and set only variables that `dmdl ci` reads", () => {
    const text = starterFiles("gitlab")[".gitlab/dmdl.yml"];
    const { spec } = parseAllDocuments(text)[0].toJS();
    const used = [...text.matchAll(/\$\[\[ inputs\.([\w-]+) \]\]/g)].map(([, name]) => name);
    expect(new Set(used)).toEqual(new Set(Object.keys(spec.inputs)));
    const known = ["gitlab-token", ...Object.keys(parse(ownFile("action.yml")).inputs)];
    for (const [, variable] of text.matchAll(/DMDL_(\w+)/g))
      expect(known).toContain(variable.toLowerCase().replaceAll("_", "-"));
  });
});
