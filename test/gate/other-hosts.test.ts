// Azure, Bitbucket and plain jobs, started as their starter pipelines start them.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter } from "node:path";
import { describe, expect, it } from "vitest";
import { parse, parseAllDocuments } from "yaml";
import { isGated } from "../../src/postgres/approvals.ts";
import { starterFiles } from "../../src/workspace/ci-starters.ts";
import { Origin } from "../fake-github/origin.ts";
import { freshDatabase, hasServer } from "../support/database.ts";
import { CLI, ownFile, run, runCli, scratchProject } from "../support/project.ts";
import { findProgram } from "../support/server.ts";
import { reportsIn } from "./hosts.ts";
import { adding, approvals, fingerprint, firstVersion, SOURCE } from "./shop.ts";

/** A full clone, with a commit on `main` for each tree. */
function cloneOf(...trees) {
  const origin = new Origin();
  for (const tree of trees) origin.commit("main", tree);
  const cwd = origin.newFolder();
  origin.git(["clone", "--quiet", origin.folder, "."], { cwd });
  return { cwd, origin };
}

/** Runs a pipeline's script, with an `npx` that starts this build. */
function script(lines: string[], cwd: string, env) {
  const tools = scratchProject({ npx: `#!/bin/sh\nshift 4\nexec "${process.execPath}" "${CLI}" "$@"\n` });
  execFileSync("chmod", ["+x", tools.path("npx")]);
  return run("sh", ["-ec", lines.join("\n")], {
    cwd,
    env: { PATH: tools.folder + delimiter + process.env.PATH, ...env },
  });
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
  const template = parse(starterFiles("azure")[".azure/dmdl-steps.yml"]);
  const step = template.steps.at(-1);
  function azure(cwd: string, variables, given = {}) {
    const parameters = { ...Object.fromEntries(template.parameters.map((one) => [one.name, one.default])), ...given };
    const env = Object.entries(step.env)
      .filter(([name]) => name.startsWith("DMDL_"))
      .map(([name, value]) => [name, value.replace(/\$\{\{ parameters\.(\w+) \}\}/, (_, key) => parameters[key])]);
    return script([step.bash], cwd, {
      TF_BUILD: "True",
      AGENT_TEMPDIRECTORY: scratchProject().folder,
      BUILD_SOURCESDIRECTORY: cwd,
      BUILD_REASON: "IndividualCI",
      BUILD_REQUESTEDFOR: "author",
      BUILD_SOURCEBRANCH: "refs/heads/main",
      ...Object.fromEntries(env),
      ...variables,
    });
  }

  it("shows findings and a summary through logging commands, which a project cannot forge", async () => {
    const v1 = await firstVersion();
    const { cwd } = cloneOf(v1, withFault(v1));
    const { status, output } = await azure(cwd, { BUILD_REASON: "Manual", BUILD_SOURCEBRANCH: "refs/pull/7/merge" });
    expect(status).toBe(1);
    expect(output).toMatch(
      /^##vso\[task.logissue type=error;code=[\w-]+;sourcepath=item.yaml;linenumber=9;.*100%AZP25/m,
    );
    expect(output).not.toContain("##vso[task.complete");
    expect(readFileSync(/##vso\[task.uploadsummary\](.*)/.exec(output)[1], "utf8")).toContain("item.yaml");
  });

  it.skipIf(!hasServer)("deploys with the hash that the plan stage gave, and not without", async () => {
    const db = await warehouse();
    const { cwd } = cloneOf(await firstVersion());
    const env = { DMDL_DATABASE_URL: db.url };
    const { output } = await azure(cwd, env, { mode: "plan" });
    const [, planHash] = /##vso\[task.setvariable variable=plan_hash;isOutput=true;\](\w+)/.exec(output);
    expect((await azure(cwd, env, { mode: "deploy" })).status).toBe(1);
    expect(await fingerprint(db)).toEqual([]);
    expect((await azure(cwd, env, { mode: "deploy", planHash })).status).toBe(0);
    expect(await approvals(db)).toEqual(
      ["0000_install", "0001_start"].map((name) => `deploy|${name}|plan-hash|author|NULL`),
    );
  });
});

describe("Bitbucket Pipelines", () => {
  const { pipelines } = parse(starterFiles("bitbucket")["bitbucket-pipelines.yml"]);
  const bitbucket = ({ step }, cwd: string, env) =>
    script(step.script, cwd, {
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

  it.skipIf(!hasServer)("plans, deploys in the manual step, loads, and plans an undo", async () => {
    const db = await warehouse();
    const { cwd } = cloneOf(await firstVersion());
    const env = { DMDL_DATABASE_URL: db.url };
    for (const step of [...pipelines.branches.main, ...pipelines.custom.load]) {
      const { status, output } = await bitbucket(step, cwd, env);
      expect(status, output).toBe(0);
    }
    const undo = await bitbucket(pipelines.custom.recover[1], cwd, { ...env, DMDL_MODE: "undo" });
    expect([undo.status, undo.output]).toEqual([1, expect.stringContaining("Undo run 2")]);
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

  it.each(["gitlab", "azure", "bitbucket"])("on %s install this version", (system) => {
    const { name, version } = JSON.parse(ownFile("package.json"));
    expect(Object.values(starterFiles(system)).join()).toContain(`${name}@${version}`);
  });

  it("on GitLab use each of the component's inputs, and set only variables that `dmdl ci` reads", () => {
    const text = starterFiles("gitlab")[".gitlab/dmdl.yml"];
    const [{ spec }, jobs] = parseAllDocuments(text).map((document) => document.toJS());
    const used = [...text.matchAll(/\$\[\[ inputs\.([\w-]+) \]\]/g)].map(([, name]) => name);
    expect(new Set(used)).toEqual(new Set(Object.keys(spec.inputs)));
    const known = ["package", ...Object.keys(parse(ownFile("action.yml")).inputs)];
    for (const variable of Object.keys(Object.values(jobs)[0].variables)) {
      expect(known).toContain(variable.slice("DMDL_".length).toLowerCase().replaceAll("_", "-"));
    }
  });
});
